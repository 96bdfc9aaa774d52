<!--
  Lets the narrator mark a player away who is offline but has the turn or the spotlight, so that the rotation skips
  them.
-->
<script lang="ts">
  import { present } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";

  const { live, nameOf, t } = getUi();
  const { table, players, own } = $derived(live.view);
  const missing = $derived(
    present(table).filter(
      (seat) => [table.scene.turn, table.scene.spotlight].includes(seat) && !players.get(seat)?.online,
    ),
  );
</script>

{#each live.narrates ? missing : [] as seat (seat)}
  {const data = $derived({ name: nameOf(seat) })}
  <div class="ot-notice">
    <span>{t("table.stillInTurn", data)}</span>
    <Move label="table.markAway" {data} command={{ type: "markAway", seat }} as={own} />
  </div>
{/each}
