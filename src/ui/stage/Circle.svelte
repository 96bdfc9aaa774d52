<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { seatFace } from "../../client/faces.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import Points from "../parts/Points.svelte";
  import { isOnStage, roleOf, whoIsNext } from "./seat-roles.ts";
  import SeatActions from "./SeatActions.svelte";

  const { live, nameOf, send, t } = getUi();

  /** More seats than this would overlap on a ring, so they are set out in rows. */
  const FIT_THE_RING = 10;
  let { picked = $bindable(), onclose }: { picked: string | undefined; onclose: () => void } = $props();
  const { table, own } = $derived(live.view);
  const { session, scene, narrator, house } = $derived(table);
  const seats = $derived(seated(table));
  const next = $derived(whoIsNext(table));
  const chair = $derived(seats.findIndex(({ id }) => id === narrator));
  let dragged: string | undefined;
  const selected = $derived(byId(seats, picked) ?? byId(seats, own));

  function drag(event: DragEvent, seat: string): void {
    event.dataTransfer?.setData("text/x-seat", seat);
    dragged = seat;
  }

  function drop(event: DragEvent, onto: string): void {
    if (!dragged || !event.dataTransfer?.types.includes("text/x-seat")) return;
    event.preventDefault();
    event.stopPropagation();
    void send({ type: "moveSeat", seat: dragged, onto }, { as: own });
  }
</script>

<div
  class="ot-circle"
  role="group"
  aria-label={t("tour.ring")}
  tabindex="-1"
  {@attach (panel: HTMLElement) => panel.focus()}
>
  <Button icon="×" label="common.close" act={onclose} />
  <div class={["ot-ring", seats.length > FIT_THE_RING && "ot-crowd"]} style:--seats={Math.max(seats.length, 1)}>
    {#if chair >= 0}<i class="ot-marker" style:--at={chair}></i>{/if}
    <p class="ot-hub">
      <small>{t("table.session", { number: session.number })}</small>
      <b class="ot-title">{t(session.phase === "closed" ? "table.over" : "table.scene", { number: scene.number })}</b>
      {#if next}
        <small>{t(house.rotation === "scene" ? "table.next" : "table.nextSession", { name: nameOf(next) })}</small>
      {/if}
    </p>
    {#each seats as seat, i (seat.id)}
      <button
        type="button"
        class={["ot-seat", isOnStage(table, seat.id) && "ot-on", seat.away && "ot-away"]}
        style:--at={i}
        title={nameOf(seat.id)}
        draggable="true"
        aria-pressed={seat === selected}
        onclick={() => (picked = seat.id)}
        ondragstart={(event) => drag(event, seat.id)}
        ondrop={(event) => drop(event, seat.id)}
      >
        <Picture of={seatFace(live.view, seat.id)} />
        <b>{nameOf(seat.id)}</b>
        <small>{roleOf(live.view, seat)}</small>
        {#if uses(table, "points")}<Points pool={seat} />{/if}
      </button>
    {/each}
  </div>
  {#if selected}<SeatActions seat={selected} />{/if}
  <Move label="table.redraw" command={{ type: "redraw" }} />
</div>
