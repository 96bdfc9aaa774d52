<!-- Words whose field has gone, or whose move was refused after their writer had moved on. -->
<script lang="ts">
  import { setDraft, shown, words } from "../drafts.svelte.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import { t } from "../words.ts";

  const loose = $derived(
    [...words]
      .filter(([name, typed]) => typed.loose && typed.text.trim() && typed.text !== typed.was && !shown.get(name))
      .sort(([, a], [, b]) => b.at - a.at),
  );
  /** While a move is on its way, its words may be among them. */
  let listed = $state.raw<typeof loose>([]);
  $effect(() => {
    if (!live.view.pending) listed = loose;
  });
</script>

{#if listed.length}
  <details class="ot-unsent" open>
    <summary>{t("unsent.title")}</summary>
    {#each listed as [name, { label, text }] (name)}
      <div class="ot-notice">
        <label><small>{label}</small><textarea readonly rows="1" class="ot-field" value={text}></textarea></label>
        <Button label="unsent.discard" act={() => setDraft(name)} />
      </div>
    {/each}
  </details>
{/if}
