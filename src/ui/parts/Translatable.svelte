<!--
  Lets the browser translate a text, which `children` may draw in its own way. A translator swaps the text nodes for its
  own, so the text is never updated in place: it is drawn afresh, and then translated afresh.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getUi } from "../context.ts";
  import Prose from "./Prose.svelte";
  import { partsOf } from "./prose.ts";

  const { live } = getUi();
  const { text, children }: { text: string; children?: Snippet } = $props();
  /** The words around a mention also change when someone of that name comes or goes. */
  const wording = $derived(JSON.stringify([text, partsOf(live, text).filter((part) => typeof part === "string")]));
</script>

{#key wording}
  <span class="ot-passage" translate="yes">
    {#if children}{@render children()}{:else}<Prose {text} />{/if}
  </span>
{/key}
