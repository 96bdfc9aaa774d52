<script lang="ts">
  import type { Subject } from "../../art/pictures.ts";
  import { byId } from "../../rules/core/lists.ts";
  import type { Side } from "../../rules/core/values.ts";
  import { forceOf, sideOf, stageOf } from "../../rules/orbit/conflict.ts";
  import { traitWorth } from "../../rules/orbit/costs.ts";
  import { isUnsealing } from "../../rules/orbit/seal.ts";
  import type { Conflict, Member } from "../../rules/orbit/state.ts";
  import { conflictCiteStatus } from "../../story/wording/orbit.ts";
  import { signed } from "../../story/wording/phrases.ts";
  import Parties from "../cards/Parties.svelte";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Chip from "../parts/Chip.svelte";
  import Die from "../parts/Die.svelte";
  import Move from "../parts/Move.svelte";
  import Points from "../parts/Points.svelte";
  import Prose from "../parts/Prose.svelte";
  import Who from "../parts/Who.svelte";
  import Intention from "./Intention.svelte";
  import Offer from "./Offer.svelte";

  const { host, live, t } = getUi();
  const { conflict, side }: { conflict: Conflict; side: Side } = $props();
  const members = $derived(sideOf(conflict, side));
  const force = $derived(forceOf(conflict, side));
  const intending = $derived(stageOf(conflict) === "intention");
  const die = $derived(conflict.dice[side]);
  const mayReword = $derived(live.offers({ type: "intend", text: ANY_TEXT }));

  function statusOf({ id, bid, seal, ready, planned }: Member): string {
    if (bid && !isUnsealing(conflict)) return t("conflict.bought", { force: signed(bid.force) });
    if (!seal) return ready && intending ? t("conflict.isReady") : planned ? t("ahead.has") : "";
    const own = id === live.me ? host.sealedForce(seal) : undefined;
    return own === undefined ? t("conflict.sealed") : t("conflict.sealedOwn", { force: signed(own) });
  }
</script>

<Parties
  parties={conflict.members}
  {side}
  won={conflict.effect?.winner === side}
  ruleset="orbit"
  join={{ type: "join", side }}
  counted={conflict.wounds}
>
  {#snippet row(member: Member, face: Subject)}
    {const seat = $derived(byId(live.table.seats, member.id))}
    <Who seat={member.id} {face}>
      <div class="ot-tally">
        <!--
          The points are hidden while bids are being revealed, since what a player has paid would give their bid away.
        -->
        {#if seat && !isUnsealing(conflict)}<Points pool={seat} />{/if}
        <small class="ot-status">{statusOf(member)}</small>
      </div>
    </Who>
    {#if mayReword && member.id === live.me}
      {#if member.ready}<Intention {conflict} {member} />{/if}
    {:else if member.intention}<q><Prose text={member.intention} /></q>{/if}
    <div class="ot-row">
      {#each member.cites as cite (cite.id)}
        {const data = $derived({ name: cite.name })}
        <Chip
          trait={cite}
          ruleset="orbit"
          worth={traitWorth({ rating: cite.rating, hinders: cite.hinders })}
          owner={cite.of?.name === face.name ? undefined : cite.of?.name}
          as={conflictCiteStatus(cite)}
        >
          {#if member.id === live.me}
            {#if !member.narrates}
              <Move
                icon="±"
                label={cite.hinders ? "conflict.helps" : "conflict.hinders"}
                {data}
                command={{ type: "setHinders", cite: cite.id, hinders: !cite.hinders }}
              />
            {/if}
            <Move icon="×" label="card.uncite" {data} command={{ type: "uncite", cite: cite.id }} />
          {:else if !cite.hinders}
            <Move
              icon="−"
              label="conflict.hinders"
              {data}
              command={{ type: "markHindering", seat: member.id, cite: cite.id }}
            />
          {/if}
        </Chip>
      {/each}
      {#each conflict.wounds.filter((wound) => wound.seat === member.id) as wound (wound.id)}
        <Chip
          trait={wound}
          ruleset="orbit"
          worth={traitWorth({ ...wound, wound: true })}
          owner={wound.bearer.name === face.name ? undefined : wound.bearer.name}
          as="wound"
        />
      {/each}
    </div>
    {#if member.offer && member !== members[0]}<Offer seat={member.id} offer={member.offer} />{/if}
  {/snippet}
  {#if die}
    <p class="ot-sum"><Die face={die} /> {t("conflict.force")} {signed(force)} <b>{die + force}</b></p>
  {:else if conflict.dice.some(Boolean)}
    <p class="ot-sum"><i class="ot-die" data-waiting></i> {t("conflict.force")} {signed(force)}</p>
  {/if}
</Parties>
