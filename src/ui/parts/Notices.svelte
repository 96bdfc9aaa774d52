<script lang="ts">
  import { getUi } from "../context.ts";
  import Button from "./Button.svelte";

  const { host, live, nameOf, send, t } = getUi();
  const { status, own } = $derived(live.view);
</script>

{#if live.table.paused}
  <div class="ot-notice ot-paused">
    <span><b>{t("safety.paused")}</b> <small>{t("safety.pausedHint")}</small></span>
    <Button label="safety.resume" act={() => send({ type: "resume" })} />
  </div>
{/if}
{#if status !== "ready"}
  <div class="ot-notice" role="alert">
    <span>{t(`status.${status}`)}</span>
    {#if status === "damaged"}<Button label="status.setAside" act={() => send({ type: "setAside" })} />{/if}
  </div>
{:else if live.me !== own}
  <div class="ot-notice">
    <span>{t("table.actingFor", { name: nameOf(live.me) })}</span>
    <Button label="table.stopActing" act={() => host.actFor(undefined)} />
  </div>
{/if}
