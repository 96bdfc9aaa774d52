<script lang="ts">
  import { isScenery, type Subject } from "../../art/pictures.ts";
  import { getUi } from "../context.ts";

  const { live, pictures } = getUi();
  const { of: subject, class: className = "ot-portrait" }: { of: Subject; class?: string } = $props();
  const chosen = $derived(pictures().chosen(subject));
  let broken = $state<string>();
  const isDrawn = $derived(!chosen || chosen === broken);
  const src = $derived.by(() => {
    // A drawing follows the skin, and the words that the table and the sheets have for its subject.
    const [, , drawn] = [live.table, live.view.characters, isDrawn];
    return drawn ? pictures().drawn(subject) : chosen;
  });
  const shape = $derived.by(() => {
    if (!isDrawn) return undefined;
    if (isScenery(subject)) return "place";
    return src && pictures().codeFor(subject)?.startsWith("symbol:") ? "symbol" : "face";
  });
</script>

<img
  class={className}
  {src}
  data-kind={shape}
  alt=""
  draggable="false"
  referrerpolicy="no-referrer"
  onerror={() => (broken = chosen)}
/>
