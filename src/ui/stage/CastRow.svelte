<!-- A member of the cast is one row until it is opened. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Subject } from "../../art/pictures.ts";
  import { getUi } from "../context.ts";
  import Picture from "../parts/Picture.svelte";
  import { takesFiles, usePicture } from "../pictures/takes-pictures.ts";

  const { host } = getUi();

  interface Props {
    face: Subject;
    print: string;
    /** Takes a picture that was dropped on the row, if this player may change it. */
    onpick: ((picture: string) => unknown) | undefined;
    /** This ends the row. */
    figure?: Snippet;
    /** This stands below the row while it is closed. */
    closed?: Snippet;
    children: Snippet;
  }
  const { face, print, onpick, figure, closed, children }: Props = $props();
  let open = $state(false);
</script>

<div
  class="ot-cast-row"
  role="group"
  aria-label={face.name}
  {@attach onpick && takesFiles((file) => usePicture(host, file, face.kind, onpick))}
>
  <button type="button" class="ot-who" aria-expanded={open} onclick={() => (open = !open)}>
    <Picture of={face} />
    <span><b>{face.name}</b> <small>{print}</small></span>
    {@render figure?.()}
  </button>
  {@render (open ? children : closed)?.()}
</div>
