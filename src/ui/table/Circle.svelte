<script lang="ts">
  import { byId } from "../../rules/lists.ts";
  import { plays, seated } from "../../rules/table/circle.ts";
  import { nextNarrator } from "../../rules/table/rotation.ts";
  import { live, nameOf, send } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Points from "../parts/Points.svelte";
  import { t } from "../words.ts";
  import SeatActions from "./SeatActions.svelte";

  const { table, players, user } = $derived(live.view);
  const seats = $derived(seated(table));
  const next = $derived(nextNarrator(table));
  const chair = $derived(seats.findIndex(({ id }) => id === table.narrator));
  let picked = $state<string>();
  let dragged: string | undefined;
  const selected = $derived(byId(seats, picked) ?? byId(seats, user));

  function roleOf({ id, away }: { id: string; away: boolean }): string {
    if (away) return t("table.away");
    if (id === table.narrator) return t("table.narrator");
    if (id === table.scene.spotlight) return t("table.spotlight");
    return table.scene.actors.includes(id) ? t("table.inScene") : "";
  }

  function drag(event: DragEvent, seat: string): void {
    event.dataTransfer?.setData("text/x-seat", seat);
    dragged = seat;
  }

  function drop(event: DragEvent, onto: string): void {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    void send({ type: "moveSeat", seat: dragged, onto });
  }
</script>

<div class="ot-circle">
  <div class="ot-ring" style:--seats={Math.max(seats.length, 1)}>
    {#if chair >= 0}<i class="ot-marker" style:--at={chair}></i>{/if}
    <p class="ot-hub">
      <small>
        {t(table.session.phase === "closed" ? "table.sessionOver" : "table.session", { number: table.session.number })}
      </small>
      <b class="ot-title">{t("table.scene", { number: table.scene.number })}</b>
      {#if next && next !== table.narrator}<small>{t("table.next", { name: nameOf(next) })}</small>{/if}
    </p>
    {#each seats as seat, i (seat.id)}
      <button
        type="button"
        class={["ot-seat", table.scene.actors.includes(seat.id) && "ot-on", seat.away && "ot-away"]}
        style:--at={i}
        draggable="true"
        aria-pressed={seat === selected}
        onclick={() => (picked = seat.id)}
        ondragstart={(event) => drag(event, seat.id)}
        ondragend={() => (dragged = undefined)}
        ondrop={(event) => drop(event, seat.id)}
      >
        <img class="ot-portrait" src={players.get(seat.id)?.img} alt="" draggable="false" />
        {#if plays(table, "orbit")}<Points pool={seat} />{/if}
        <b>{nameOf(seat.id)}</b>
        <small>{roleOf(seat)}</small>
      </button>
    {/each}
  </div>
  {#if !byId(seats, user)}<Button label="table.sit" main act={() => send({ type: "sit" }, { as: user })} />{/if}
  {#if selected}<SeatActions seat={selected} />{/if}
</div>
