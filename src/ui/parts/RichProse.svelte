<!-- Shows a line of the story with its paragraphs, emphasis and links. -->
<script lang="ts">
  import { splitAtEmphasis } from "../../text/emphasis.ts";
  import Prose from "./Prose.svelte";
  import Translatable from "./Translatable.svelte";

  const { text }: { text: string } = $props();
</script>

{#each text.split(/\n\s*/) as paragraph, i (i)}
  <p>
    <Translatable text={paragraph}>
      {#each splitAtEmphasis(paragraph) as { text: run, emphasis }, j (j)}
        {#if emphasis}<svelte:element this={emphasis}><Prose text={run} /></svelte:element>{:else}<Prose
            text={run}
          />{/if}
      {/each}
    </Translatable>
  </p>
{/each}
