<script lang="ts">
  import type { StoryElement } from "../../rules/cast/state.ts";
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Button from "../parts/Button.svelte";
  import Element from "./Element.svelte";

  const { citeAny, live } = getUi();
  /** While a long page is still being drawn, `most` says how many of these have had their turn. */
  const { elements, page = 30, most = Infinity }: { elements: StoryElement[]; page?: number; most?: number } = $props();
  let pages = $state(1);
  const shown = $derived(pages * page);
  // The answers are the same for every element, and asking takes longer as the story grows.
  const citing = $derived(citeAny([{ name: ANY_TEXT, rating: 1, owner: { id: elements[0]?.id, name: ANY_TEXT } }]));
  const editable = $derived(live.offers({ type: "revise", element: elements[0]?.id ?? "", change: {} }));
  const citable = $derived(live.offers(citing));
  const reason = $derived(citable ? live.reasonAgainst(citing) : undefined);
</script>

{#each elements.slice(0, Math.min(shown, most)) as element (element.id)}<Element
    {element}
    {editable}
    {citable}
    {reason}
  />{/each}
{#if elements.length > shown && most >= page}<Button label="common.showMore" act={() => (pages += 2)} />{/if}
