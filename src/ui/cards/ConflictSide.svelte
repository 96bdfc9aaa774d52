<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import type { Side } from "../../rules/core/values.ts";
  import { anyBid, anyDie, forceOf, hasBid, sideOf, stageOf, worthOf } from "../../rules/orbit/conflict.ts";
  import type { Conflict, Member } from "../../rules/orbit/state.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Die from "../parts/Die.svelte";
  import Points from "../parts/Points.svelte";
  import Who from "../parts/Who.svelte";
  import { signed, standingOf, t } from "../words.ts";
  import Parties from "./Parties.svelte";

  const { conflict, side }: { conflict: Conflict; side: Side } = $props();
  const members = $derived(sideOf(conflict, side));
  const force = $derived(forceOf(conflict, side));
  const intending = $derived(stageOf(conflict) === "intention");
  const face = $derived(conflict.dice[side]);

  function standing({ bid, seal, ready, offer }: Member): string {
    if (offer) return t("conflict.offers", { worth: worthOf(offer) });
    if (bid) return t("conflict.bought", { force: signed(bid.force) });
    if (seal) return t("conflict.sealed");
    return ready && intending ? t("conflict.isReady") : "";
  }
</script>

<Parties
  parties={conflict.members}
  {side}
  won={conflict.effect?.winner === side}
  join={!anyBid(conflict) && { type: "join", side }}
  open={!anyDie(conflict)}
>
  {#snippet row(member: Member)}
    {const seat = $derived(byId(live.table.seats, member.id))}
    <Who seat={member.id}>
      <small class="ot-standing">{standing(member)}</small>
      {#if seat}<Points pool={seat} />{/if}
    </Who>
    {#if member.intention && !(intending && member.id === live.me)}<q>{member.intention}</q>{/if}
    <div class="ot-row">
      {#each member.cites as cite (cite.id)}
        {const data = $derived({ name: cite.name })}
        <Chip trait={cite} ruleset="orbit" as={standingOf(cite, false)}>
          {#if member.id === live.me}
            {#if !hasBid(member) && !cite.marked}
              {#if !cite.wound && !member.narrates}
                <Button
                  icon="±"
                  label={cite.hinders ? "conflict.helps" : "conflict.hinders"}
                  {data}
                  act={{ type: "setHinders", cite: cite.id, hinders: !cite.hinders }}
                />
              {/if}
              <Button icon="×" label="card.uncite" {data} act={{ type: "uncite", cite: cite.id }} />
            {/if}
          {:else if live.narrates && !cite.hinders && !anyDie(conflict)}
            <Button
              icon="−"
              label="conflict.hinders"
              {data}
              act={{ type: "markHindering", seat: member.id, cite: cite.id }}
            />
          {/if}
        </Chip>
      {/each}
      {#each conflict.wounds.filter((wound) => wound.seat === member.id) as wound (wound.id)}
        <Chip trait={wound} ruleset="orbit" as="wound" />
      {/each}
    </div>
  {/snippet}
  {#if face}
    <p class="ot-sum"><Die {face} /> {t("conflict.force")} {signed(force)} <b>{face + force}</b></p>
  {:else if force && (members.length > 1 || force !== members[0]?.bid?.force)}
    <p class="ot-sum">{t("conflict.force")} <b>{force}</b></p>
  {/if}
</Parties>
