<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { otherSide, SIDES, type Side } from "../../rules/core/values.ts";
  import { leadOf, sideOf, stageOf } from "../../rules/orbit/conflict.ts";
  import { isUnsealing } from "../../rules/orbit/seal.ts";
  import type { Conflict } from "../../rules/orbit/state.ts";
  import { namesOn } from "../../story/wording/orbit.ts";
  import { roleAt } from "../../story/wording/roles.ts";
  import type { NameOf } from "../../story/wording/types.ts";
  import FaceOff from "../cards/FaceOff.svelte";
  import Frame from "../cards/Frame.svelte";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Die from "../parts/Die.svelte";
  import Move from "../parts/Move.svelte";
  import Bid from "./Bid.svelte";
  import ConflictSide from "./ConflictSide.svelte";
  import Effect from "./Effect.svelte";
  import Forces from "./Forces.svelte";
  import Intention from "./Intention.svelte";
  import OwnPlan from "./OwnPlan.svelte";
  import PlanForm from "./PlanForm.svelte";
  import Proposal from "./Proposal.svelte";
  import { RULE_PAGES } from "./rule-pages.ts";

  const { characterName, drafts, host, live, nameOf, t } = getUi();
  const { procedure: conflict }: { procedure: Conflict } = $props();
  const { effect, proposal, members } = $derived(conflict);
  const stage = $derived(stageOf(conflict));
  const member = $derived(byId(members, live.me));
  const unsealing = $derived(isUnsealing(conflict));
  const isSealedElsewhere = $derived(member?.seal && !member.bid && host.sealedForce(member.seal) === undefined);
  const lastTie = $derived(conflict.ties.at(-1));
  const inRole: NameOf = (seat) => roleAt(live.table, seat ?? "", characterName)?.name ?? nameOf(seat);
  const winners = $derived(namesOn(live.table, effect?.winner, inRole));
  /** A plan is its player's own, so a stand-in makes none. */
  const mayPlan = $derived(member && live.me === live.view.own);
  const planForm = $derived(`${conflict.id}.${live.me}.plan`);

  /** The form takes the place of the card's own question, so it takes over what has been typed there. */
  function openPlan(): void {
    const [asked, planned] = [`${conflict.id}.${live.me}.intention`, `${planForm}.intention`];
    const typed = drafts.unsent.get(asked);
    if (typed && !member?.ready && drafts.get(planned) === undefined) {
      drafts.setUnsent(planned, { text: typed.text, label: typed.label, loose: true });
      drafts.set(asked);
    }
    drafts.set(planForm, "open");
  }
</script>

<Frame rules={RULE_PAGES} id={conflict.id} round={conflict.round}>
  <FaceOff>{#snippet side(each: Side)}<ConflictSide {conflict} side={each} />{/snippet}</FaceOff>

  {#if unsealing && !isSealedElsewhere}<small>
      {t("conflict.unsealing")}
    </small>{/if}

  {#snippet standing()}
    {#if effect}
      <p class="ot-verdict ot-outcome">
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

    {#if !effect && !unsealing && SIDES.every((side) => leadOf(conflict, side))}<Forces {conflict} {inRole} />{/if}
  {/snippet}

  {#snippet controls()}
    {#if member && mayPlan && drafts.get(planForm)}
      <PlanForm {conflict} {member} {inRole} form={planForm} />
    {:else if member}
      {#if mayPlan}<OwnPlan {conflict} onopen={openPlan} />{/if}
      {#if live.offers({ type: "intend", text: ANY_TEXT })}
        {#if !member.ready}<Intention {conflict} {member} />{/if}
        {#if stage === "initiation"}<Bid {conflict} {member} />{/if}
      {:else if isSealedElsewhere}
        <p role="status">{t("conflict.sealedElsewhere")}</p>
        <Move label="conflict.reopen" main={unsealing} command={{ type: "reopenBidding" }} />
      {:else if effect}
        <Effect {conflict} {member} {effect} {inRole} />
      {:else if !conflict.dice[member.side]}
        <Move label="conflict.roll" main command={{ type: "roll" }} />
      {/if}
    {/if}
    {#if proposal}<Proposal {conflict} {proposal} />{/if}
  {/snippet}

  {#snippet more()}
    {#if member}
      {#if mayPlan && !member.planned}<Button label="ahead.title" act={openPlan} />{/if}
      <Move label="card.switchSide" command={{ type: "join", side: otherSide(member.side) }} />
      <Move label="card.stepBack" command={{ type: "withdraw" }} />
      {#each sideOf(conflict, member.side).slice(1) as { id } (id)}
        <Move label="conflict.handLead" data={{ name: nameOf(id) }} command={{ type: "handLead", seat: id }} />
      {/each}
    {/if}
    {#if !isSealedElsewhere}<Move label="conflict.reopen" command={{ type: "reopenBidding" }} />{/if}
    <Move label="conflict.agree" command={{ type: "proposeEnding", ending: "agreed" }} explains={["alreadyDone"]} />
    <Move label="conflict.cancel" command={{ type: "proposeEnding", ending: "cancelled" }} explains={["alreadyDone"]} />
  {/snippet}
</Frame>
