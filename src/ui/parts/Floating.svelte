<!-- Stands above or below a field without moving anything, and outside whatever clips it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { anchor, below = false, children }: { anchor: HTMLElement; below?: boolean; children: Snippet } = $props();

  function follow(box: HTMLElement): () => void {
    const page = anchor.ownerDocument;
    const place = (): void => {
      const { left, right, top, bottom } = anchor.getBoundingClientRect();
      const { offsetWidth: width, offsetHeight: height } = box;
      const under = bottom + height < page.documentElement.clientHeight ? bottom : top - height;
      box.style.translate = below ? `${left}px ${under}px` : `${right - width - 8}px ${top - height / 2 - 2}px`;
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
