<script lang="ts">
  import { clockwise } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/table/circle.ts";
  import { uses } from "../../rules/table/house.ts";
  import { assignments, sessionOrder } from "../../rules/table/rotation.ts";
  import type { Seat } from "../../rules/table/state.ts";
  import { host } from "../host.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import StandIn from "../parts/StandIn.svelte";
  import Who from "../parts/Who.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { t } from "../words.ts";
  import Inflict from "./Inflict.svelte";

  const { seat: shown }: { seat: Seat } = $props();
  const { table, players, user, me, gamemaster } = $derived(live.view);
  const seat = $derived(shown.id);
  const data = $derived({ name: nameOf(seat) });
  const player = $derived(players.get(seat));
  const character = $derived(player?.character);
  const around = $derived(
    clockwise(
      seated(table).map(({ id }) => id),
      seat,
    ).slice(0, -1),
  );
  const narratesFor = $derived(table.house.rotation === "scene" ? assignments(table).get(seat) : undefined);
  const inScene = $derived(table.scene.actors.includes(seat));
  const chairMoves = $derived(table.house.rotation !== "fixed" || gamemaster || !table.narrator);
</script>

<div class="ot-side">
  <Who {seat}>
    <small class="ot-standing">{player?.online ? "" : t("table.offline")}</small>
    {#each [around.at(-1), around[0]] as onto, later (later)}
      {#if onto}<Button
          icon={later ? "↻" : "↺"}
          label={later ? "common.later" : "common.earlier"}
          {data}
          act={{ type: "moveSeat", seat, onto }}
        />{/if}
    {/each}
  </Who>
  {#if narratesFor}<small>{t("event.namesDrawn", { ...data, other: nameOf(narratesFor) })}</small>{/if}
  {#if table.house.rotation === "session" && table.order.length}
    <small>{t("event.orderDrawn", { order: sessionOrder(table).map(nameOf).join(" → ") })}</small>
  {/if}
  <div class="ot-row">
    {#if seat !== table.narrator}
      {#if chairMoves && (seat === me || live.presides || !table.narrator)}
        <Button label={seat === me ? "table.takeChair" : "table.giveChair"} act={{ type: "moveChair", seat }} />
      {/if}
      {#if seat === me || live.presides}
        <Button
          label={inScene ? "story.takeOut" : "story.bringIn"}
          act={{ type: "setActor", seat, present: !inScene }}
        />
      {/if}
    {/if}
    {#if character}<Button label="table.sheet" act={() => host.openSheet(character.id)} />{/if}
    <StandIn {seat} />
    {#if seat === user && !shown.away}
      <Button label="table.stepAway" act={() => send({ type: "markAway", seat }, { as: user })} />
    {/if}
    {#if seat === user || shown.away || gamemaster}
      <Button
        label={seat === user ? "table.leave" : "table.unseat"}
        act={() => send({ type: "leave" }, { as: seat })}
      />
    {/if}
  </div>
  {#if character && uses(table, "traits")}
    <Wounds bearer={character.id} />
    {#if live.presides && seat !== table.narrator}<Inflict bearer={{ id: character.id, name: character.name }} />{/if}
  {/if}
</div>
