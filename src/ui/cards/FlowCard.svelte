<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { splitWith } from "../../rules/flow/pairings.ts";
  import { FLOW_STAGES, flowStage, whoseTurn } from "../../rules/flow/round.ts";
  import type { Flow } from "../../rules/flow/state.ts";
  import { plays } from "../../rules/table/circle.ts";
  import { draftNumber, drafts } from "../drafts.svelte.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Field from "../parts/Field.svelte";
  import Who from "../parts/Who.svelte";
  import { t } from "../words.ts";
  import FlowDice from "./FlowDice.svelte";
  import FlowOptions from "./FlowOptions.svelte";
  import Frame from "./Frame.svelte";
  import RollOff from "./RollOff.svelte";

  const { flow }: { flow: Flow } = $props();
  const stage = $derived(flowStage(flow));
  const turn = $derived(whoseTurn(flow));
  const paused = $derived(Boolean(live.table.conflict ?? live.table.question));
  const myTurn = $derived(turn === live.me && !paused);
  /** A lone player has nobody to hand the dice to. */
  const mayPass = $derived(flow.faces ?? flow.circle.length > 1);
  /** The die that this viewer pairs with the first; the other two make the second pair. */
  const partner = $derived(draftNumber(`${flow.id}.partner`, 1));
  const update = $derived(`${flow.id}.update`);

  const moveOn = (end: boolean): Promise<boolean> => send({ type: "updateScene", text: drafts[update] ?? "", end });
</script>

<Frame id={flow.id} round={flow.round} stages={FLOW_STAGES} {stage}>
  {#if flow.update || flow.scene}<q>{flow.update || flow.scene}</q>{/if}
  <p class="ot-verdict">
    {paused
      ? t("flow.paused")
      : flow.active
        ? t("event.activeChosen", { name: nameOf(flow.active) })
        : t("flow.whoFirst")}
  </p>
  {#if flow.faces}<FlowDice {flow} faces={flow.faces} mine={myTurn} {partner} />
  {:else}<RollOff rolls={flow.rollOff} />{/if}

  {#if flow.triggers.length}
    <div class="ot-side">
      {#each flow.triggers as { seat, number, name, effect }, i (i)}
        <Who {seat}>
          {#if number === null}<small class="ot-standing">{t("flow.passed")}</small>
          {:else}<span class="ot-standing">{name || t("flow.improvised")}</span><b class="ot-slot">{number}</b>{/if}
        </Who>
        {#if effect}<small>{effect}</small>{/if}
      {/each}
    </div>
  {/if}

  {#snippet controls()}
    {#if !paused}
      {#if !flow.active && live.presides}
        <Button label="flow.highRoll" main act={{ type: "chooseActive" }} />
        <div class="ot-row">
          {#each flow.circle as seat (seat)}
            <Button label="flow.first" data={{ name: nameOf(seat) }} act={{ type: "chooseActive", seat }} />
          {/each}
        </div>
      {:else if myTurn && flow.faces}
        <FlowOptions {flow} split={flow.split ?? splitWith(flow.faces, partner)} />
      {:else if myTurn}
        <Button label="question.roll" data={{ count: 4 }} main act={{ type: "rollFlow" }} />
      {:else if stage === "update" && live.presides}
        <div class="ot-stack ot-lead-in"><Field name={update} label={t("flow.update")} /></div>
        <div class="ot-row ot-even">
          <Button label="flow.nextRound" main act={() => moveOn(false)} />
          <Button label="flow.end" act={() => moveOn(true)} />
        </div>
      {/if}
      {#if turn && turn !== live.me && stage !== "split" && mayPass && byId(live.table.seats, turn)?.away}
        <Button label="flow.skip" data={{ name: nameOf(turn) }} act={() => send({ type: "pass" }, { as: turn })} />
      {/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if !paused}
      {#if myTurn && !flow.faces && mayPass}<Button label="flow.pass" act={{ type: "pass" }} />{/if}
      {#if plays(live.table, "orbit")}<Button label="flow.pause" act={{ type: "openConflict" }} />{/if}
      {#if plays(live.table, "fortune")}<Button label="table.ask" act={{ type: "ask" }} />{/if}
      {#if live.presides && stage !== "update"}<Button label="flow.end" act={() => moveOn(true)} />{/if}
    {/if}
  {/snippet}
</Frame>
