<!-- This is the World place: everyone and everything in the story, the open threads, and session zero. -->
<script lang="ts">
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import Clocks from "../clocks/Clocks.svelte";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import { turnTo, WORLD_PAGES, type Page } from "../places.ts";
  import Everyone from "./Everyone.svelte";
  import Summary from "./Summary.svelte";
  import Threads from "./Threads.svelte";

  const { drafts } = getUi();
  const { page, services }: { page: Page; services: TableServices } = $props();
</script>

<div class="ot-row ot-subtabs">
  {#each WORLD_PAGES as each (each)}
    <Button
      label={each === "world" ? "tab.everyone" : `tab.${each}`}
      pressed={each === page}
      act={() => turnTo(drafts, each)}
    />
  {/each}
</div>
{#if page === "threads"}
  <Summary />
  <Threads />
  <Clocks />
{:else if page === "zero"}
  {#await lazy(import("./SessionZero.svelte")) then { default: SessionZero }}<SessionZero {services} />{/await}
{:else}<Everyone {services} />{/if}
