<!-- Stands above or below a field without moving anything, and outside whatever clips it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** A `list` stands clear of the field. Anything else is a tag on its top edge. */
  const { anchor, list = false, children }: { anchor: HTMLElement; list?: boolean; children: Snippet } = $props();

  function follow(box: HTMLElement): () => void {
    const page = anchor.ownerDocument;
    const place = (): void => {
      const { left, right, top, bottom } = anchor.getBoundingClientRect();
      const { offsetWidth: width, offsetHeight: height } = box;
      // The buttons that send a field's words come after it, so a list goes above wherever it fits.
      const clear = top >= height ? top - height : bottom;
      box.style.translate = list ? `${left}px ${clear}px` : `${right - width - 8}px ${top - height / 2 - 2}px`;
    };
    box.showPopover();
    const watching = new AbortController();
    const sizes = new ResizeObserver(place);
    for (const element of [box, anchor, anchor.closest("[data-card]") ?? anchor]) sizes.observe(element);
    for (const type of ["scroll", "pointermove", "keyup"])
      page.addEventListener(type, place, { capture: true, passive: true, signal: watching.signal });
    return () => {
      watching.abort();
      sizes.disconnect();
    };
  }
</script>

<div class="ot-floating" popover="manual" {@attach follow}>{@render children()}</div>
