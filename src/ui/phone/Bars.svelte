<!-- These are the bars around a phone's panes: the head, the bar of places with the menu, and the offer about the canvas. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { TableServices } from "../../client/services.ts";
  import { isWaitedFor, openProcedures } from "../../rules/core/procedures.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Popover from "../parts/Popover.svelte";
  import Menu from "../table/Menu.svelte";
  import Head from "./Head.svelte";
  import Icon from "./Icon.svelte";
  import { BAR_PLACES, placeShown, turnToPlace, type Phone } from "./places.ts";

  const { drafts, live, t } = getUi();
  const { services, phone }: { services: TableServices; phone: Phone } = $props();
  const place = $derived(placeShown(drafts));
  const isMyMove = $derived(isWaitedFor(live.table, live.me));
  let canvas = $derived(phone.canvas);
  let unread = $state(0);

  $effect(() => phone.onChat(() => (unread += place === "chat" ? 0 : 1)));
  $effect(() => {
    const shown = place;
    if (shown === "chat") unread = 0;
    untrack(() => phone.show(shown));
  });

  const stage = $derived(openProcedures(live.table)[0]?.stage);
  /** Each stage of a card opens where the card itself does, however far the last one was scrolled. */
  const rewindCard = (_: string | undefined) => (bar: HTMLElement) => {
    const card = bar.closest(".ot-phone")?.querySelector(".ot-column > .ot-fit > .ot-card");
    if (card) card.scrollTop = 0;
  };

  function tour(): void {
    turnToPlace(drafts, "story");
    services.startTour();
  }

  const setCanvas = (state: "on" | "off"): Promise<void> => phone.setCanvas((canvas = state));
</script>

<Head {services} {place} {isMyMove} />
{#if place === "me" && !live.view.players.get(live.view.own)?.character}
  <p class="ot-notice ot-phone-empty">{t(live.view.gamemaster ? "welcome.host" : "welcome.noCharacter")}</p>
{/if}
{#if canvas === "unasked"}
  <div class="ot-row ot-phone-offer">
    <small>{t("phone.canvasOffer")}</small>
    <Button label="phone.canvasKeep" act={() => setCanvas("on")} />
    <Button label="phone.canvasOff" act={() => setCanvas("off")} />
  </div>
{/if}
<nav class="ot-phone-bar" aria-label={t("phone.places")} {@attach rewindCard(stage)}>
  {#each BAR_PLACES as each (each)}
    <button type="button" aria-current={each === place ? "page" : undefined} onclick={() => turnToPlace(drafts, each)}>
      <Icon name={each} />
      <span>{t(`tab.${each}`)}</span>
      {#if each === "story" && isMyMove}<b role="img" aria-label={t("card.yourMove")}>!</b>{/if}
      {#if each === "chat" && unread}<b role="img" aria-label={t("phone.unread", { number: unread })}>{unread}</b>{/if}
    </button>
  {/each}
  <Popover label={t("menu.title")} icon="⋯" class="ot-menu">
    {#snippet children(close: () => void)}
      <Menu {services} {tour} {close} />
      {#if canvas === "off"}<Button label="phone.canvasOn" act={() => setCanvas("on")} />
      {:else if canvas}<Button label="phone.canvasOff" act={() => setCanvas("off")} />{/if}
      <Button label="phone.leave" act={() => phone.leave()} />
    {/snippet}
  </Popover>
</nav>
