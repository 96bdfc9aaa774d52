<!-- A member of the cast is one row until it is opened. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Subject } from "../../art/pictures.ts";
  import Picture from "../parts/Picture.svelte";

  interface Props {
    face: Subject;
    print: string;
    /** This ends the row. */
    figure?: Snippet;
    /** This stands below the row while it is closed. */
    closed?: Snippet;
    children: Snippet;
  }
  const { face, print, figure, closed, children }: Props = $props();
  let open = $state(false);
</script>

<div class="ot-cast-row" role="group" aria-label={face.name}>
  <button type="button" class="ot-who" aria-expanded={open} onclick={() => (open = !open)}>
    <Picture of={face} />
    <span><b>{face.name}</b> <small>{print}</small></span>
    {@render figure?.()}
  </button>
  {@render (open ? children : closed)?.()}
</div>
