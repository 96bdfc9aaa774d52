<!-- Shows what a playset would add to this table. Unasked, it shows nothing that will lie face down. It loads no picture. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { SvelteSet } from "svelte/reactivity";
  import type { SettingServices } from "../../client/services.ts";
  import type { Table } from "../../rules/core/state.ts";
  import type { Additions } from "../../rules/setting/additions.ts";
  import type { Playset } from "../../rules/setting/playset.ts";
  import { contentsOf, namesKept, picturesElsewhere } from "../../text/playset/contents.ts";
  import { unspoiled, type LeftOut, type Withheld } from "../../text/playset/problems.ts";
  import { getUi } from "../context.ts";
  import { intoView } from "../into-view.ts";
  import Toggle from "../parts/Toggle.svelte";
  import PlaysetPublic from "./PlaysetPublic.svelte";
  import PlaysetSpoiler from "./PlaysetSpoiler.svelte";

  const { listOf, live, t } = getUi();

  interface Props {
    services: SettingServices;
    /** This is the playset as it was read, and `playset` is the same with the `chosen` paragraphs made secret. */
    read: Playset;
    playset: Playset;
    chosen: SvelteSet<string>;
    leftOut: LeftOut[];
    withheld: Withheld[];
    pictures: boolean;
    question: Snippet;
  }
  let { services, read, playset, chosen, leftOut, withheld, pictures = $bindable(), question }: Props = $props();
  /** The list names what is prepared, so it is not even in the page, where a search would unfold it, until it is asked for. */
  let isAsked = $state(false);
  /** Passing the table makes the preview follow it. */
  const additionsAt = (_: Table, one: Playset): Additions => services.additionsOf(one);
  const offered = $derived(additionsAt(live.table, read));
  const added = $derived(playset === read ? offered : additionsAt(live.table, playset));
  const parts = $derived([
    ...(["premise", "tone", "skin"] as const).flatMap((part) => (added[part] ? t(`playset.${part}`) : [])),
    ...contentsOf(added, added.secrets.length).map(({ part, count }) => t(`playset.${part}`, { count })),
  ]);
  const sites = $derived([
    ...new Set(picturesElsewhere(added).map((address) => (URL.canParse(address) ? new URL(address).host : address))),
  ]);
  const kept = $derived([
    ...(["premise", "tone"] as const).flatMap((part) => (read[part] && !offered[part] ? t(`playset.${part}`) : [])),
    ...namesKept(read, offered),
  ]);
  const isPrivate = $derived(
    added.secrets.length > 0 ||
      [...added.elements, ...added.scenes].some(({ prepared }) => prepared) ||
      added.clocks.some((clock) => clock.private),
  );
</script>

<div class="ot-side ot-playset-preview" {@attach intoView}>
  <p class="ot-title">{playset.title || t("playset.untitled")}</p>
  <p aria-live="polite">
    {#if parts.length || added.title || added.picture}<b>{t("playset.adds")}</b> {listOf(parts) || added.title}
    {:else}<b>{t("playset.nothingNew")}</b>{/if}
  </p>
  {#if isPrivate}<small>{t("playset.faceDown")}</small>{/if}
  {@render question()}
  {#if withheld.length}
    <details class="ot-spoiling" bind:open={isAsked}>
      <summary><b>{t("playset.withheld")}</b> <small>{t("playset.spoils")}</small></summary>
      {#if isAsked}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (A region that scrolls must be reached by keyboard.) -->
        <div class="ot-left-out" role="region" aria-label={t("playset.withheld")} tabindex="0">
          {#each withheld as { line, code, details }, i (i)}
            <small>{t("playset.line", { line, problem: t(`withheld.${code}`, details) })}</small>
          {/each}
        </div>
      {/if}
    </details>
  {/if}
  {#if leftOut.length || (kept.length && parts.length)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A region that scrolls must be reached by keyboard.) -->
    <div class="ot-left-out" role="region" aria-label={t("playset.leftOut")} tabindex="0">
      <b>{t("playset.leftOut")}</b>
      {#each leftOut as each, i (i)}
        <small>{t("playset.line", { line: each.line, problem: t(`leftOut.${each.code}`, unspoiled(each)) })}</small>
        {#if each.spoils}<PlaysetSpoiler line={each.line} text={each.details.text} />{/if}
      {/each}
      {#if kept.length}<small>{t("playset.tableKeeps", { names: kept.join(" · ") })}</small>{/if}
    </div>
  {/if}
  <div class="ot-stack"><PlaysetPublic {offered} kept={added} {chosen} /></div>
  {#if sites.length}
    <Toggle
      label={t("playset.allowPictures", { sites: listOf(sites) })}
      on={pictures}
      onchange={(on: boolean) => (pictures = on)}
    />
  {/if}
</div>
