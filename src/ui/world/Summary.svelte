<script lang="ts">
  import { getUi } from "../context.ts";
  import { ANY_TEXT } from "../controls.ts";
  import Field from "../parts/Field.svelte";
  import Prose from "../parts/Prose.svelte";

  const { live, send, t } = getUi();
  const { summary } = $derived(live.table);
  const writes = $derived(live.offers({ type: "summarise", text: ANY_TEXT }));
</script>

{#if summary || writes}
  <h2>{t("recap.soFar")}</h2>
  <div class="ot-description ot-summary">
    {#if writes}
      <Field
        name="summary"
        label={t("recap.summarise")}
        value={summary}
        inPlace
        long
        onsubmit={(text: string, was: string) => send({ type: "summarise", text, was })}
      />
    {:else}<Prose text={summary} />{/if}
  </div>
{/if}
