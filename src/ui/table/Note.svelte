<script lang="ts">
  import { splitAtLinks } from "../../text/links.ts";
  import { commandForLink, faceOf } from "../links.ts";
  import { live, send } from "../live.svelte.ts";
  import Chip from "../parts/Chip.svelte";
  import Prose from "../parts/Prose.svelte";

  const { text }: { text: string } = $props();

  function follow(link: string): void {
    const command = commandForLink(live.view, link);
    if (command) void send(command);
  }
</script>

<p class="ot-note">
  {#each splitAtLinks(text) as part, i (i)}
    {#if typeof part === "string"}<Prose text={part} />{:else}
      {const face = $derived(faceOf(part))}
      {#if face.rating}<Chip trait={{ name: face.name, rating: face.rating }} onclick={() => follow(part.text)} />
      {:else}<span class="ot-chip">
          <button type="button" onclick={() => follow(part.text)}>{face.name}</button>
        </span>{/if}
    {/if}
  {/each}
</p>
