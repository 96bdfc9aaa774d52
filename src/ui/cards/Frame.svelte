<script lang="ts">
  import { hasContext, type Snippet } from "svelte";
  import { byId } from "../../rules/core/lists.ts";
  import { openProcedures } from "../../rules/core/procedures.ts";
  import { RULESETS } from "../../rules/rulesets.ts";
  import { lessonOf } from "../../story/cards/lesson.ts";
  import { getUi, STAGE } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Notices from "../parts/Notices.svelte";
  import RollForMe from "../parts/RollForMe.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import Undo from "../parts/Undo.svelte";

  const { host, listOf, live, nameOf, t } = getUi();

  interface Props {
    id: string;
    round?: number;
    /** The page of the rules for each stage. */
    rules: Record<string, string>;
    children: Snippet;
    /** Shows how things stand, and stays in sight with the controls. */
    standing?: Snippet;
    /** Shows this viewer's own controls. */
    controls: Snippet;
    more?: Snippet;
  }
  const { id, round, rules, children, standing, controls, more }: Props = $props();
  /** The stage has notices and an undo of its own. */
  const isOnStage = hasContext(STAGE);
  const procedure = $derived(byId(openProcedures(live.table), id));
  const title = $derived(procedure && t(`card.${procedure.kind}`));
  const stage = $derived(procedure?.stage);
  const stages = $derived(procedure ? RULESETS[procedure.ruleset].stages : []);
  const lesson = $derived(procedure ? lessonOf(live.table, procedure) : "");
  const waitsFor = $derived(procedure?.waitsFor ?? []);
  const others = $derived(waitsFor.filter((seat) => seat !== live.me && seat !== live.view.own));
  const mine = $derived(waitsFor.includes(live.me));
  const isAway = (seat: string): boolean => Boolean(byId(live.table.seats, seat)?.away);

  const accept = (event: DragEvent): void => event.preventDefault();

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    host.dropped(event);
  }
</script>

{#snippet teaching()}
  {#if procedure}
    <p class="ot-lesson">
      {t(`lesson.${lesson}`)}
      <button type="button" class="ot-link" onclick={() => host.openRule(rules[lesson] ?? "")}>
        {t("card.rule")}
      </button>
    </p>
  {/if}
{/snippet}

<div class="ot-fit" role={isOnStage ? "region" : undefined} aria-label={isOnStage ? t("byEar.card") : undefined}>
  <div
    class="ot-card"
    role="group"
    tabindex="-1"
    aria-label={title}
    aria-busy={live.view.pending}
    data-ruleset={procedure?.ruleset}
    data-card={id}
    data-stage={stage}
    ondragenter={accept}
    ondragover={accept}
    {ondrop}
  >
    <div class="ot-card-head">
      <b class="ot-title" role="heading" aria-level="2">{title}</b>
      {#if round}<small>{t("card.round", { round })}</small>{/if}
      {#if stage}
        <span class="ot-stage">
          <span>{t(`stage.${stage}`)}</span>
          <span aria-hidden="true">
            {#each stages as each, i (each)}
              <i class={[i <= stages.indexOf(stage) && "ot-on"]} data-name={t(`stage.${each}`)}></i>
            {/each}
          </span>
        </span>
      {/if}
    </div>
    {#if !isOnStage}{@render teaching()}{/if}
    {#if !isOnStage}<Notices />{/if}
    <div class="ot-stack ot-body">{@render children()}</div>
    <div class="ot-stack ot-foot">
      {@render standing?.()}
      <div class={["ot-dock", mine && "ot-on"]} tabindex="-1">
        <div class="ot-controls" tabindex="-1">{@render controls()}</div>
        <div class="ot-waiting">
          {#if waitsFor.length}
            {const names = $derived(listOf(others.map(nameOf)))}
            <p>
              {#if mine}<b>{t(others.length ? "card.yourMoveWith" : "card.yourMove", { names })}</b>
              {:else if others.length}{t("card.waiting", { names })}{/if}
            </p>
          {/if}
          {#if isOnStage}{@render teaching()}{/if}
          {#if live.view.isAhead}<small>{t("status.saving")}</small>{/if}
          {#if live.me !== live.view.own && waitsFor.includes(live.view.own)}
            <Button label="table.ownMove" act={() => host.actFor(undefined)} />
          {/if}
          {#each others.filter(isAway) as seat (seat)}<StandIn {seat} />{/each}
        </div>
        <details>
          <summary>{t("card.more")}</summary>
          <div class="ot-row">
            {@render more?.()}
            {#each others.filter((seat) => !isAway(seat)) as seat (seat)}<StandIn {seat} />{/each}
          </div>
          {#if procedure && procedure.kind !== "vote" && RULESETS[procedure.ruleset].rollDue}<RollForMe />{/if}
          {#if !isOnStage}<Undo />{/if}
        </details>
      </div>
    </div>
  </div>
</div>
