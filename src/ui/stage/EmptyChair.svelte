<script lang="ts">
  import { chairIsIdle } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import StandIn from "../parts/StandIn.svelte";

  const { live, nameOf, t } = getUi();
  const { table, players } = $derived(live.view);
  const { narrator } = $derived(table);
</script>

{#if !live.narrates && (chairIsIdle(table) || !players.get(narrator ?? "")?.online)}
  <div class="ot-notice">
    <span>{t(narrator ? "table.narratorGone" : "event.chairMoved_empty", { name: nameOf(narrator) })}</span>
    <Move label="table.narrate" command={{ type: "moveChair" }} />
    {#if narrator}<StandIn seat={narrator} />{/if}
  </div>
{/if}
