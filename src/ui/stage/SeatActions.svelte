<script lang="ts">
  import { clockwise } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { assignments, sessionOrder } from "../../rules/seats/rotation.ts";
  import type { Seat } from "../../rules/seats/state.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import RollForMe from "../parts/RollForMe.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import Who from "../parts/Who.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import Inflict from "../world/Inflict.svelte";

  const { host, live, nameOf, t } = getUi();
  const { seat: shown }: { seat: Seat } = $props();
  const { table, players, own, me } = $derived(live.view);
  const seat = $derived(shown.id);
  const data = $derived({ name: nameOf(seat) });
  const player = $derived(players.get(seat));
  const character = $derived(player?.character);
  const bearer = $derived({ id: character?.id ?? seat, name: character?.name ?? data.name });
  const around = $derived(
    clockwise(
      seated(table).map(({ id }) => id),
      seat,
    ).slice(0, -1),
  );
  const narratesFor = $derived(table.house.rotation === "scene" ? assignments(table).get(seat) : undefined);
  const inScene = $derived(table.scene.actors.includes(seat));
  /** Players are told what holds up their own moves. */
  const explains = $derived(seat === me ? (["busy", "betweenRounds"] as const) : []);
</script>

<div class="ot-side">
  <Who {seat}>
    <small class="ot-status">{player?.online ? "" : t("table.offline")}</small>
    {#each [around.at(-1), around[0]] as onto, later (later)}
      {#if onto}<Move
          icon={later ? "↻" : "↺"}
          label={later ? "common.later" : "common.earlier"}
          {data}
          command={{ type: "moveSeat", seat, onto }}
        />{/if}
    {/each}
  </Who>
  {#if narratesFor}<small>{t("event.namesDrawn", { ...data, other: nameOf(narratesFor) })}</small>{/if}
  {#if table.house.rotation === "session" && table.order.length}
    <small>{t("event.orderDrawn", { order: sessionOrder(table).map(nameOf).join(" → ") })}</small>
  {/if}
  <div class="ot-row">
    {#if seat !== table.narrator}
      <Move
        label={seat === me ? "table.takeChair" : "table.giveChair"}
        command={{ type: "moveChair", seat }}
        {explains}
      />
      <Move
        label={inScene ? "story.takeOut" : "story.bringIn"}
        command={{ type: "setActor", seat, present: !inScene }}
        {explains}
      />
    {/if}
    {#if character}<Button label="table.sheet" act={() => host.openSheet(character.sheet)} />{/if}
    <StandIn {seat} />
    {#if seat === own && !shown.away}
      <Move label="table.stepAway" command={{ type: "markAway", seat }} as={own} />
    {/if}
    <Move label={seat === own ? "table.leave" : "table.unseat"} command={{ type: "leave" }} as={seat} {explains} />
  </div>
  {#if seat === own}<RollForMe />{/if}
  {#if uses(table, "traits")}
    <Wounds bearer={bearer.id} />
    {#if seat !== table.narrator}<Inflict {bearer} />{/if}
  {/if}
</div>
