<script lang="ts">
  import { readCode, type Subject } from "../../art/pictures.ts";
  import { getUi } from "../context.ts";

  const { live, pictures } = getUi();
  const { of: subject, class: className = "ot-portrait" }: { of: Subject; class?: string } = $props();
  const chosen = $derived(pictures().chosen(subject));
  let broken = $state<string>();
  const isDrawn = $derived(!chosen || chosen === broken);
  const isPlace = $derived(
    (readCode(subject.picture).type ?? subject.kind) === "landscape" || subject.kind === "place",
  );
  const src = $derived.by(() => {
    // A drawing follows the skin, and the words that the table and the sheets have for its subject.
    const [, , drawn] = [live.table, live.view.characters, isDrawn];
    return drawn ? pictures().drawn(subject) : chosen;
  });
</script>

<img
  class={className}
  {src}
  data-kind={isDrawn ? (isPlace ? "place" : subject.kind) : undefined}
  alt=""
  draggable="false"
  referrerpolicy="no-referrer"
  onerror={() => (broken = chosen)}
/>
