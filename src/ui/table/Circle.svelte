<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/table/circle.ts";
  import { uses } from "../../rules/table/house.ts";
  import { nextNarrator } from "../../rules/table/rotation.ts";
  import type { Seat } from "../../rules/table/state.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Points from "../parts/Points.svelte";
  import { t } from "../words.ts";
  import SeatActions from "./SeatActions.svelte";

  /** More than this would overlap on a ring, and are set out in rows. */
  const FIT_THE_RING = 10;
  const { tour }: { tour: () => void } = $props();
  const { table, players, user, gamemaster } = $derived(live.view);
  const { session, scene, narrator, house } = $derived(table);
  const seats = $derived(seated(table));
  // In turns of one scene, each session opens with a roll, so nobody is next until it has.
  const next = $derived(
    house.rotation === "scene" && (!narrator || session.phase === "closed") ? undefined : nextNarrator(table),
  );
  const chair = $derived(seats.findIndex(({ id }) => id === narrator));
  let picked = $state<string>();
  let dragged: string | undefined;
  const selected = $derived(byId(seats, picked) ?? byId(seats, user));

  const onStage = (seat: string): boolean => session.phase !== "closed" && scene.actors.includes(seat);

  function roleOf({ id, away }: Seat): string {
    if (away) return t("table.away");
    if (id === narrator) return t("table.narrator");
    if (onStage(id)) return t(id === scene.spotlight ? "table.spotlight" : "table.inScene");
    return players.get(id)?.online ? "" : t("table.offline");
  }

  function drag(event: DragEvent, seat: string): void {
    event.dataTransfer?.setData("text/x-seat", seat);
    dragged = seat;
  }

  function drop(event: DragEvent, onto: string): void {
    if (!dragged || !event.dataTransfer?.types.includes("text/x-seat")) return;
    event.preventDefault();
    event.stopPropagation();
    void send({ type: "moveSeat", seat: dragged, onto }, { as: user });
  }
</script>

<div class="ot-circle">
  <div class={["ot-ring", seats.length > FIT_THE_RING && "ot-crowd"]} style:--seats={Math.max(seats.length, 1)}>
    {#if chair >= 0}<i class="ot-marker" style:--at={chair}></i>{/if}
    <p class="ot-hub">
      <small>{t("table.session", { number: session.number })}</small>
      <b class="ot-title">{t(session.phase === "closed" ? "table.over" : "table.scene", { number: scene.number })}</b>
      {#if next && next !== narrator}
        <small>{t(house.rotation === "scene" ? "table.next" : "table.nextSession", { name: nameOf(next) })}</small>
      {/if}
    </p>
    {#each seats as seat, i (seat.id)}
      <button
        type="button"
        class={["ot-seat", onStage(seat.id) && "ot-on", seat.away && "ot-away"]}
        style:--at={i}
        title={nameOf(seat.id)}
        draggable="true"
        aria-pressed={seat === selected}
        onclick={() => (picked = seat.id)}
        ondragstart={(event) => drag(event, seat.id)}
        ondrop={(event) => drop(event, seat.id)}
      >
        <img class="ot-portrait" src={players.get(seat.id)?.img} alt="" draggable="false" />
        <b>{nameOf(seat.id)}</b>
        <small>{roleOf(seat)}</small>
        {#if uses(table, "points")}<Points pool={seat} />{/if}
      </button>
    {/each}
  </div>
  {#if !byId(seats, user)}
    <div class="ot-side">
      <p>{t(gamemaster ? "welcome.host" : "welcome.newcomer")}</p>
      <div class="ot-row ot-even">
        <Move label="table.sit" main={!gamemaster} command={{ type: "sit" }} as={user} />
        <Button label="welcome.showMe" act={tour} />
      </div>
    </div>
  {/if}
  {#if selected}<SeatActions seat={selected} />{/if}
</div>
