<!-- Lets an author paste a playset, see its problems, and see its opening scene on the stage. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { MemoryClient } from "../../memory/client.ts";
  import type { Playset } from "../../rules/setting/playset.ts";
  import { uiFor } from "../../ui/context.ts";
  import { show } from "../../ui/mount.ts";
  import PlaysetChoice from "../../ui/world/PlaysetChoice.svelte";
  import { alone, stageOpening } from "../preview.ts";
  import type { Script } from "../script.ts";
  import { holding } from "./holding.ts";
  import type { Venue } from "./page.ts";
  import Table from "./Table.svelte";

  interface Props {
    script: Script;
    venue: Venue;
    onfailure: (error: unknown) => void;
    onback: () => void;
  }
  const { script, venue, onfailure, onback }: Props = $props();
  const { labels, players } = $derived(script);
  /** One client reads the text, and stays empty. Each showing gets another, so that a mended text starts afresh. */
  let reader = $state.raw<MemoryClient>();
  let staged = $state.raw<MemoryClient>();
  let chosen = $state.raw<Playset | string>();

  onMount(() => void alone(venue, players.guest).then((client) => (reader = client), onfailure));

  function drawChoice(parent: HTMLElement, { host, services }: MemoryClient): () => void {
    // The form opens at its box for pasting only if that holds something, so it does for a moment.
    const { drafts } = uiFor(host);
    drafts.setUnstored("playsetText", " ");
    const remove = show(host, PlaysetChoice, parent, {
      services,
      onchoose: (playset: typeof chosen) => (chosen = playset),
    });
    drafts.set("playsetText");
    parent.querySelector("textarea")?.focus();
    return remove;
  }

  /** The second half of a double click would leave the form too, and lose the text. */
  function back({ detail }: MouseEvent): void {
    if (staged) staged = undefined;
    else if (detail < 2) onback();
  }

  async function stage(): Promise<void> {
    if (typeof chosen !== "object" || !reader) return;
    const [playset, client] = [chosen, await alone(venue, players.guest)];
    client.pictures.lent = reader.pictures.lent;
    if (!(await stageOpening(client, playset))) venue.notices.show("info", labels.noScene);
    staged = client;
  }
</script>

<div class="ot-previewing">
  <div class="ot-row ot-preview-bar">
    <button type="button" class="ot-button" onclick={back}>{labels.back}</button>
    <p class="ot-title" role="heading" aria-level="1">{labels.preview}</p>
    {#if !staged}
      <button
        type="button"
        class="ot-button ot-main"
        disabled={typeof chosen !== "object"}
        onclick={() => stage().catch(onfailure)}
      >
        {labels.show}
      </button>
    {/if}
  </div>
  {#if staged}<Table client={staged} />{/if}
  {#if reader}
    {const client = $derived(reader)}
    <main class="ot-preview-form" hidden={Boolean(staged)}>
      <p>{labels.previewHint}</p>
      <div {@attach holding((parent) => drawChoice(parent, client))}></div>
    </main>
  {/if}
</div>
