<!-- Shows the open card, if there is one. -->
<script lang="ts">
  import { cards } from "./later.svelte.ts";

  const { id }: { id: string | undefined } = $props();
  $effect(() => cards.fetchAhead());
</script>

{#if id && cards.code}{#key id}<cards.code.default {id} />{/key}{/if}
