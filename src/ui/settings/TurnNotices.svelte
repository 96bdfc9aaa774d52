<!-- Lets a player ask to be told when it is their move. -->
<script lang="ts">
  import type { TurnSettings, TurnState } from "../../client/turns/settings.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Toggle from "../parts/Toggle.svelte";

  const { live, send, t } = getUi();
  const { settings }: { settings: TurnSettings } = $props();
  const id = $props.id();
  let shown = $state.raw<TurnState>();
  /** The address is kept in no draft, since drafts are stored and listed among unsent words. */
  let typed = $state("");
  let isBad = $state(false);
  let status = $state("");
  let isTesting = false;
  const quoting = $derived({ type: "setHouse", house: { quoteInNotices: !live.table.house.quoteInNotices } } as const);

  $effect(() => settings.subscribe((state) => (shown = state)));

  async function save(): Promise<void> {
    const address = typed;
    const outcome = address.trim() ? await settings.setAddress(address) : "badAddress";
    isBad = outcome === "badAddress";
    status = outcome === "saved" ? t("turns.saved") : "";
    if (outcome === "saved" && typed === address) typed = "";
  }

  async function stop(): Promise<void> {
    if ((await settings.setAddress("")) === "saved") status = t("turns.stopped");
  }

  async function test(): Promise<void> {
    if (isTesting) return;
    isTesting = true;
    status = t("turns.sending");
    const outcome = await settings.testAddress().finally(() => (isTesting = false));
    status = outcome === "sent" ? t("turns.sent") : t(`turns.failure.${outcome}`);
  }
</script>

<h2>{t("turns.title")}</h2>
{#if shown}
  {const { inTab, notifications, address, failures } = $derived(shown)}
  {const none = $derived(address ? undefined : t("turns.noAddress"))}
  <div class="ot-choices">
    <Toggle label={t("turns.inTab")} hint={t("turns.inTabHint")} on={inTab} onchange={(on) => settings.setInTab(on)} />
    <Toggle
      label={t("turns.quote")}
      hint={t("turns.quoteHint")}
      on={live.table.house.quoteInNotices}
      reason={live.reasonAgainst(quoting)}
      onchange={() => send(quoting)}
    />
  </div>
  {#if inTab}
    <div class="ot-row">
      <Button label="turns.testTab" act={() => settings.testInTab()} />
      <small>{t(`turns.browser.${notifications}`)}</small>
    </div>
  {/if}
  <label for="{id}-address">{t("turns.address")}</label>
  <div class="ot-line">
    <input
      id="{id}-address"
      class="ot-field"
      type="text"
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={isBad}
      aria-describedby="{id}-hint"
      bind:value={typed}
      oninput={() => (isBad = false)}
      onkeydown={({ key, isComposing }) => key === "Enter" && !isComposing && save()}
    />
    <Button label="turns.save" act={save} />
  </div>
  {#if isBad}<div class="ot-notice" role="alert"><span>{t("turns.badAddress")}</span></div>{/if}
  <small id="{id}-hint">{t("turns.addressHint")}</small>
  <div class="ot-row">
    <span>{address ? t("turns.goesTo", address) : none}</span>
    <Button label="turns.test" reason={none} act={test} />
    <Button label="turns.stop" reason={none} act={stop} />
    <b role="status">{status}</b>
  </div>
  {#each failures as failure, i (i)}<div class="ot-notice"><span>{failure}</span></div>{/each}
{/if}
