<script lang="ts">
  import type { Snippet } from "svelte";
  import { byId } from "../../rules/core/lists.ts";
  import { openProcedures } from "../../rules/core/procedures.ts";
  import { host } from "../host.ts";
  import { live, nameOf } from "../live.svelte.ts";
  import Notices from "../parts/Notices.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import Undo from "../parts/Undo.svelte";
  import { RULESET_OF } from "../story/record.ts";
  import { listOf, t } from "../words.ts";

  interface Props {
    id: string;
    round?: number;
    stages?: readonly string[];
    stage?: string;
    children: Snippet;
    /** This viewer's own. */
    controls: Snippet;
    more?: Snippet;
  }
  const { id, round, stages = [], stage, children, controls, more }: Props = $props();
  const procedure = $derived(byId(openProcedures(live.table), id));
  const kind = $derived(procedure?.kind ?? "conflict");
  const waitsFor = $derived(procedure?.waitsFor ?? []);
  const others = $derived(waitsFor.filter((seat) => seat !== live.me));
  const mine = $derived(waitsFor.includes(live.me));
  const isAway = (seat: string): boolean => Boolean(byId(live.table.seats, seat)?.away);

  let card: HTMLElement | undefined;
  let hadFocus = false;

  // When a move removes the focused button, the keyboard stays on the card instead of falling back to the page.
  const holdsFocus = (_view: unknown): boolean => Boolean(card?.contains(card.ownerDocument.activeElement));
  $effect.pre(() => {
    hadFocus = holdsFocus(live.view);
  });
  $effect(() => {
    if (holdsFocus(live.view) || !hadFocus) return;
    const next = card?.querySelector<HTMLElement>(".ot-lead-in textarea") ?? card?.querySelector(".ot-controls:has(*)");
    (next ?? card)?.focus({ preventScroll: true });
  });

  const accept = (event: DragEvent): void => event.preventDefault();

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    host.dropped(event);
  }
</script>

<div
  class="ot-card"
  role="group"
  tabindex="-1"
  aria-label={t(`card.${kind}`)}
  aria-busy={live.view.pending}
  data-ruleset={RULESET_OF[kind]}
  data-card={id}
  data-stage={stage}
  bind:this={card}
  ondragenter={accept}
  ondragover={accept}
  {ondrop}
>
  <div class="ot-card-head">
    <b class="ot-title">{t(`card.${kind}`)}</b>
    {#if round}<small>{t("card.round", { round })}</small>{/if}
    {#if stage}
      <span class="ot-stage">
        {t(`stage.${stage}`)}
        <span aria-hidden="true">
          {#each stages as each, i (each)}<i class={[i <= stages.indexOf(stage) && "ot-on"]}></i>{/each}
        </span>
      </span>
    {/if}
  </div>
  <Notices />
  {@render children()}
  <div class="ot-controls" tabindex="-1">{@render controls()}</div>
  {#if waitsFor.length}
    <p class={["ot-waiting", mine && "ot-on"]}>
      {#if mine}<b>{t("card.yourMove")}</b>{/if}
      {#if others.length}{t("card.waiting", { names: listOf(others.map(nameOf)) })}{/if}
    </p>
  {/if}
  {#each others.filter(isAway) as seat (seat)}<StandIn {seat} />{/each}
  <details>
    <summary>{t("card.more")}</summary>
    <div class="ot-row">
      {@render more?.()}
      {#each others.filter((seat) => !isAway(seat)) as seat (seat)}<StandIn {seat} />{/each}
    </div>
    <Undo />
  </details>
</div>
