<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES } from "../../rules/core/values.ts";
  import { hasBid, leadOf, sideOf, stageOf } from "../../rules/orbit/conflict.ts";
  import type { Conflict } from "../../rules/orbit/state.ts";
  import { namesOn } from "../../story/orbit.ts";
  import Frame from "../cards/Frame.svelte";
  import Tray from "../cards/Tray.svelte";
  import { ANY_TEXT } from "../controls.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Die from "../parts/Die.svelte";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import { t } from "../words.ts";
  import Bid from "./Bid.svelte";
  import ConflictSide from "./ConflictSide.svelte";
  import Effect from "./Effect.svelte";

  const { procedure: conflict }: { procedure: Conflict } = $props();
  const { effect, proposal, members } = $derived(conflict);
  const stage = $derived(stageOf(conflict));
  const member = $derived(byId(members, live.me));
  const lastTie = $derived(conflict.ties.at(-1));
  const winners = $derived(namesOn(live.table, effect?.winner, nameOf));
</script>

<Frame id={conflict.id} round={conflict.round}>
  {#if effect}
    <p class="ot-verdict">
      {t(winners.allies ? "conflict.winsWith" : "conflict.wins", winners)}
      <small>
        {t("conflict.damage", { damage: effect.damage })}
        {#if effect.left < effect.damage}{t("event.pressed", { left: effect.left })}{/if}
      </small>
    </p>
  {:else if lastTie}
    <p class="ot-verdict">
      {#key conflict.ties.length}{#each lastTie as face, side (side)}<Die {face} />{/each}{/key}
      {t("conflict.tie")} <small>{t("conflict.tieDice")}</small>
    </p>
  {/if}

  {#each SIDES as side (side)}<ConflictSide {conflict} {side} />{/each}

  {#if proposal}
    <div class="ot-notice">
      <span>{t(`event.endingProposed_${proposal.ending}`, { name: nameOf(leadOf(conflict, proposal.side)) })}</span>
      <div class="ot-row">
        {#if member?.side === proposal.side}
          <Move label="conflict.withdrawProposal" command={{ type: "dropProposal" }} />
        {:else if member}
          <Move label="conflict.accept" command={{ type: "proposeEnding", ending: proposal.ending, agrees: true }} />
          <Move label="conflict.decline" command={{ type: "dropProposal" }} />
        {/if}
      </div>
    </div>
  {/if}

  {#if stage === "initiation" && members.every(hasBid)}<small>{t("conflict.unsealing")}</small>{/if}

  {#snippet controls()}
    {#if member}
      <Tray used={[...member.cites, ...conflict.wounds]} ruleset="orbit" />
      {#if live.offers({ type: "intend", text: ANY_TEXT })}
        <div class={["ot-stack", !member.ready && "ot-lead-in"]}>
          <Field
            name="{conflict.id}.{member.id}.intention"
            label={t("conflict.intention")}
            value={member.intention}
            button={member.ready ? undefined : "conflict.ready"}
            inPlace={member.ready}
            main
            onsubmit={(text: string) => send({ type: "intend", text })}
          />
        </div>
        {#if stage === "initiation"}<Bid {conflict} {member} />{/if}
      {:else if effect}
        <Effect {conflict} {member} {effect} />
      {:else if !conflict.dice[member.side]}
        <Move label="conflict.roll" main command={{ type: "roll" }} />
      {/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if member}
      <Move label="card.switchSide" command={{ type: "join", side: otherSide(member.side) }} />
      <Move label="card.stepBack" command={{ type: "withdraw" }} />
      {#each sideOf(conflict, member.side).slice(1) as { id } (id)}
        <Move label="conflict.handLead" data={{ name: nameOf(id) }} command={{ type: "handLead", seat: id }} />
      {/each}
    {/if}
    <Move label="conflict.reopen" command={{ type: "reopenBidding" }} />
    <Move label="conflict.agree" command={{ type: "proposeEnding", ending: "agreed" }} explains={["alreadyDone"]} />
    <Move label="conflict.cancel" command={{ type: "proposeEnding", ending: "cancelled" }} explains={["alreadyDone"]} />
  {/snippet}
</Frame>
