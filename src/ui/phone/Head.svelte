<!-- Stands at the top of every place on a phone, so that Pause is always one tap away. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import type { TableServices } from "../../client/services.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Search from "../table/Search.svelte";
  import Icon from "./Icon.svelte";
  import { turnToPlace, type Place } from "./places.ts";

  const { drafts, send, t } = getUi();
  const { services, place, isMyMove }: { services: TableServices; place: Place; isMyMove: boolean } = $props();
  let isSearching = $state(false);
  let showsTools = $state(false);
  let head = $state<HTMLElement>();

  function toggleSearch(): void {
    // A phone opens its keyboard only for a field that is focused during the tap.
    flushSync(() => (isSearching = !isSearching));
    if (isSearching) head?.querySelector("input")?.focus();
  }

  /** Following a result turns the page or names a row, and then the search has done its job. */
  $effect(() => {
    for (const name of ["tab", "about", "row"]) drafts.get(name);
    isSearching = showsTools = false;
  });
  // The scene's tools are the stage's own, in another pane, so the styles show them by a class on the whole screen.
  $effect(() => void head?.closest(".ot-phone")?.classList.toggle("ot-tools-out", showsTools));
  // A scene's move, such as Next scene, is what the tools were opened for.
  $effect(() => {
    const screen = head?.closest(".ot-phone");
    if (!screen) return undefined;
    const close = ({ target }: Event): void => {
      if (target instanceof Element && target.matches(".ot-scene-moves > .ot-button")) showsTools = false;
    };
    screen.addEventListener("click", close, true);
    return () => screen.removeEventListener("click", close, true);
  });
</script>

<div class={["ot-phone-head", isSearching && "ot-searching"]} data-place={place} bind:this={head}>
  {#if place !== "story" && !isSearching}
    <p class="ot-title" role="heading" aria-level="1">{t(`tab.${place}`)}</p>
    {#if isMyMove}<Button label="card.yourMove" main act={() => turnToPlace(drafts, "story")} />{/if}
  {/if}
  <Search {services} />
  {#if place !== "story" || showsTools}
    <button
      type="button"
      class="ot-icon"
      aria-label={t("search.label")}
      aria-expanded={isSearching}
      onclick={toggleSearch}
    >
      <Icon name={isSearching ? "close" : "search"} />
    </button>
  {/if}
  {#if place === "story" && !isSearching}
    <button
      type="button"
      class="ot-icon"
      aria-label={t("phone.tools")}
      aria-expanded={showsTools}
      onclick={() => (showsTools = !showsTools)}
    >
      <Icon name={showsTools ? "close" : "scene"} />
    </button>
  {/if}
  <span class="ot-pause"><Button label="safety.pause" act={() => send({ type: "pause" })} /></span>
</div>
