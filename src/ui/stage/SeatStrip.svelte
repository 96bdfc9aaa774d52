<!-- Shows everyone at a glance. A click opens the ring at that seat. -->
<script lang="ts">
  import { seated } from "../../rules/seats/circle.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { seatFace } from "../../client/faces.ts";
  import { getUi } from "../context.ts";
  import Picture from "../parts/Picture.svelte";
  import Points from "../parts/Points.svelte";
  import { isOnStage, roleOf } from "./seat-roles.ts";

  const { live, nameOf, t } = getUi();
  const { picked, onpick }: { picked: string | undefined; onpick: (seat: string) => void } = $props();
  const { table } = $derived(live);
</script>

<div class="ot-strip" role="group" aria-label={t("table.seats")}>
  {#each seated(table) as seat (seat.id)}
    {const face = $derived(seatFace(live.view, seat.id))}
    {const narrates = $derived(seat.id === table.narrator)}
    {const role = $derived(roleOf(live.view, seat))}
    <!-- Being on stage is shown by a ring around the portrait, which leaves room for the names. -->
    {const ringed = $derived(isOnStage(table, seat.id) && !seat.away)}
    <button
      type="button"
      class={[ringed && "ot-on", seat.away && "ot-away", narrates && "ot-narrates"]}
      title="{nameOf(seat.id)} {role}"
      aria-expanded={seat.id === picked}
      onclick={() => onpick(seat.id)}
    >
      <Picture of={face} />
      <span class="ot-seat-name">
        <b>{nameOf(seat.id)}</b>
        <small class={[(ringed || narrates) && !seat.away && "ot-spoken"]}>{role}</small>
      </span>
      {#if uses(table, "points") && !ringed}<Points pool={seat} />{/if}
    </button>
  {/each}
</div>
