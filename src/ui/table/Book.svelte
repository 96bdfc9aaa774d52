<script lang="ts">
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import ProgressBar from "../parts/ProgressBar.svelte";
  import type { TableServices } from "../../client/services.ts";

  const { t } = getUi();
  const { services }: { services: TableServices } = $props();
  let progress = $state<number>();

  async function save(format: "html" | "md"): Promise<void> {
    if (progress !== undefined) return;
    progress = 0;
    await services.saveBook(format, (share) => (progress = share)).finally(() => (progress = undefined));
  }
</script>

<Button label="menu.book" act={() => save("html")} />
<Button label="menu.bookMarkdown" act={() => save("md")} />
{#if progress !== undefined}<ProgressBar share={progress} label={t("menu.book")} />{/if}
