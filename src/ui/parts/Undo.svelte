<!-- Takes back the latest move. A card says what that is, and the stage, which shows it, says so on hover. -->
<script lang="ts">
  import { getUi } from "../context.ts";
  import Button from "./Button.svelte";
  import Prose from "./Prose.svelte";

  const { live, say, sayLinked, send, t } = getUi();
  const { brief = false }: { brief?: boolean } = $props();
  const { latest, isAhead } = $derived(live.view);
  const saving = $derived(isAhead ? t("status.saving") : undefined);
</script>

{#if latest ?? saving}
  <div class="ot-latest">
    {#if !brief}<small><Prose text={saving ?? latest?.lines.map(sayLinked).join(" ") ?? ""} /></small>{/if}
    {#if latest?.mayUndo}<Button
        label="table.undo"
        hint={brief ? t("table.undoWhat", { move: latest.lines.map(say).join(" ") }) : undefined}
        meaning={JSON.stringify(latest.lines)}
        reason={saving}
        act={() => send({ type: "undo" })}
      />{/if}
  </div>
{/if}
