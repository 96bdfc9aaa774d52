<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import { getUi } from "../context.ts";

  const { live } = getUi();
  const { table, own, me } = $derived(live.view);
  const dying = $derived(table.characters.filter((each) => each.dying && each.status === "dead" && each.seat === own));
</script>

{#each me === own ? dying : [] as character (character.id)}
  {#await lazy(import("./Farewell.svelte")) then { default: Farewell }}<Farewell {character} />{/await}
{/each}
