<!-- Puts to this player the questions that a full clock, a death and the end of a session raise. Each loads when it is due. -->
<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import { recordOf } from "../../rules/cast/records.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { present } from "../../rules/seats/circle.ts";
  import { runningClocks } from "../clocks/running.ts";
  import { getUi } from "../context.ts";
  import Farewells from "./Farewells.svelte";

  const { live } = getUi();
  const { services }: { services: TableServices } = $props();
  const { table, own, players } = $derived(live.view);
  const full = $derived(
    runningClocks(live.view).filter(
      ({ id, filled, size }) => filled === size && live.offers({ type: "closeClock", clock: id }),
    ),
  );
  const reflecting = $derived.by(() => {
    const { vote, session, ending, seats } = table;
    const character = players.get(own)?.character;
    const isDue = (vote ?? session.phase === "closed") && !ending && byId(seats, own)?.reflected !== session.number;
    const isAlive = character && !character.empty && !recordOf(table, character.id)?.status;
    return isDue && isAlive && present(table).includes(own) ? character : undefined;
  });
</script>

<Farewells />
{#each full as clock (clock.id)}
  {#await lazy(import("../clocks/FullClock.svelte")) then { default: FullClock }}<FullClock {clock} />{/await}
{/each}
{#if reflecting}
  {#await lazy(import("./Reflection.svelte")) then { default: Reflection }}
    <Reflection character={reflecting} {services} />
  {/await}
{/if}
