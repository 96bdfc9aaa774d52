<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES } from "../../rules/core/values.ts";
  import { anyBid, hasBid, isContested, leadOf, sideOf, stageOf, STAGES } from "../../rules/orbit/conflict.ts";
  import type { Conflict } from "../../rules/orbit/state.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Die from "../parts/Die.svelte";
  import Field from "../parts/Field.svelte";
  import { t } from "../words.ts";
  import Bid from "./Bid.svelte";
  import ConflictSide from "./ConflictSide.svelte";
  import Effect from "./Effect.svelte";
  import Frame from "./Frame.svelte";
  import Tray from "./Tray.svelte";

  const { conflict }: { conflict: Conflict } = $props();
  const { effect, proposal, members } = $derived(conflict);
  const stage = $derived(stageOf(conflict));
  const member = $derived(byId(members, live.me));
  const leads = $derived(member && leadOf(conflict, member.side) === member.id);
  const lastTie = $derived(conflict.ties.at(-1));
</script>

<Frame id={conflict.id} round={conflict.round} stages={STAGES} {stage}>
  {#if effect}
    <p class="ot-verdict">
      {t("conflict.wins", { name: nameOf(leadOf(conflict, effect.winner)) })}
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
      {#if leads && member?.side !== proposal.side}
        <Button label="conflict.accept" act={{ type: "proposeEnding", ending: proposal.ending }} />
      {/if}
    </div>
  {/if}

  {#if stage === "initiation" && members.every(hasBid)}<small>{t("conflict.unsealing")}</small>{/if}

  {#snippet controls()}
    {#if member}
      {#if !hasBid(member)}<Tray used={[...member.cites, ...conflict.wounds]} ruleset="orbit" />{/if}
      {#if stage === "intention"}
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
      {:else if !hasBid(member)}
        <Bid {conflict} {member} />
      {:else if effect}
        <Effect {conflict} {member} {effect} />
      {:else if stage === "execution" && leads && !conflict.dice[member.side]}
        <Button label="conflict.roll" main act={{ type: "roll" }} />
      {/if}
    {/if}
  {/snippet}

  {#snippet more()}
    {#if member && !anyBid(conflict)}
      <Button label="card.switchSide" act={{ type: "join", side: otherSide(member.side) }} />
      <Button label="card.stepBack" act={{ type: "withdraw" }} />
    {/if}
    {#each member && leads ? sideOf(conflict, member.side).slice(1) : [] as { id } (id)}
      <Button label="conflict.handLead" data={{ name: nameOf(id) }} act={{ type: "handLead", seat: id }} />
    {/each}
    {#if conflict.sealed && stage === "initiation" && anyBid(conflict) && (member ?? live.presides)}
      <Button label="conflict.reopen" act={{ type: "reopenBidding" }} />
    {/if}
    {#if (isContested(conflict) ? leads : member) || live.view.gamemaster}
      <Button label="conflict.agree" act={{ type: "proposeEnding", ending: "agreed" }} />
      <Button label="conflict.cancel" act={{ type: "proposeEnding", ending: "cancelled" }} />
    {/if}
  {/snippet}
</Frame>
