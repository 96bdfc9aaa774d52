<!-- Shows what a player wrote, with each `@Name`, `@Trait[…]` and `@UUID[…]` as a link. -->
<script lang="ts">
  import { makeClickable } from "../clickable.ts";
  import { getUi } from "../context.ts";
  import { faceOf, followLink } from "../links.ts";
  import Chip from "./Chip.svelte";
  import Mention from "./Mention.svelte";
  import { partsOf } from "./prose.ts";

  const { host, live } = getUi();
  const { text }: { text: string } = $props();
  const parts = $derived(partsOf(live, text));
</script>

{#each parts as part, i (i)}
  {#if typeof part === "string"}{part}{:else if "of" in part}<Mention id={part.of.id} text={part.text} />{:else}
    {const face = $derived(faceOf(host.translator, part))}
    {const follow = $derived(() => followLink(host, part))}
    {#if part.uuid}<span
        class="ot-mention"
        translate="no"
        role="button"
        tabindex="0"
        {@attach (link: HTMLElement) => makeClickable(link, follow)}
      >
        {face.name}
      </span>
    {:else if face.rating}<Chip trait={{ name: face.name, rating: face.rating }} onclick={follow} />
    {:else}<span class="ot-chip" translate="no"><button type="button" onclick={follow}>{face.name}</button></span>
    {/if}
  {/if}
{/each}
