<!-- Holds words of a playset that may be a secret. They are not even in the page until the importer asks for them. -->
<script lang="ts">
  import { getUi } from "../context.ts";

  const { t } = getUi();
  const { line, text }: { line: number; text: string } = $props();
  /** Other words may take this place while the text is mended, and those have not been asked for. */
  let asked = $state<string>();
</script>

<details class="ot-spoiling" bind:open={() => asked === text, (isOpen) => (asked = isOpen ? text : undefined)}>
  <summary>{t("playset.showLine", { line })} <small>{t("playset.spoils")}</small></summary>
  {#if asked === text}<q>{text}</q>{/if}
</details>
