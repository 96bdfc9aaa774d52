<script lang="ts">
  import type { StoryElement } from "../../rules/table/state.ts";
  import Button from "../parts/Button.svelte";
  import Element from "./Element.svelte";

  const PAGE = 30;
  const { elements }: { elements: StoryElement[] } = $props();
  let shown = $state(PAGE);
</script>

{#each elements.slice(0, shown) as element (element.id)}<Element {element} />{/each}
{#if elements.length > shown}<Button label="common.showMore" act={() => (shown += PAGE)} />{/if}
