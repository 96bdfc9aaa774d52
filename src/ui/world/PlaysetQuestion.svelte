<!-- Asks, once for a whole file, what the paragraphs are that follow its secrets. -->
<script lang="ts">
  import type { Doubt } from "../../text/playset/read.ts";
  import { getUi } from "../context.ts";
  import Toggle from "../parts/Toggle.svelte";
  import PlaysetSpoiler from "./PlaysetSpoiler.svelte";

  const { t } = getUi();
  let { doubt, isPublic = $bindable() }: { doubt: Doubt; isPublic: boolean } = $props();
  const question = $derived(t("playset.afterSecret", { count: doubt.paragraphs.length }));
  const lines = $derived(doubt.paragraphs.map(({ line }) => line));
  const listed = $derived(lines.slice(0, 20).join(", ") + (lines.length > 20 ? " …" : ""));
</script>

<div class="ot-stack ot-playset-question" role="radiogroup" aria-label={question}>
  <b>{question}</b>
  {#each doubt.paragraphs.slice(0, 1) as { line, text } (line)}
    <PlaysetSpoiler {line} {text} />
  {/each}
  {#if lines.length > 1}<small>{t("playset.answerCovers", { total: lines.length, lines: listed })}</small>{/if}
  <Toggle radio label={t("playset.staysSecret")} on={!isPublic} onchange={() => (isPublic = false)} />
  <Toggle
    radio
    label={t("playset.isPublic")}
    hint={t("playset.isPublicHint")}
    on={isPublic}
    onchange={() => (isPublic = true)}
  />
</div>
