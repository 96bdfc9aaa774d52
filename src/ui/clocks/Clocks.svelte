<script lang="ts">
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import { turnTo } from "../places.ts";
  import AddClock from "./AddClock.svelte";
  import Clock from "./Clock.svelte";
  import { nearestClocks, runningClocks } from "./running.ts";

  const { drafts, live, t } = getUi();
  const MOST_BRIEF = 4;

  /** Beside the story, only a few clocks are listed, and they are changed in the World. */
  const { brief = false }: { brief?: boolean } = $props();
  const clocks = $derived(runningClocks(live.view));
  const shown = $derived(brief ? nearestClocks(live.view, clocks, MOST_BRIEF) : clocks);
</script>

{#if !brief}<h2>{t("clock.title")}</h2>{/if}
<div class="ot-clocks">
  {#each shown as clock (clock.id)}
    <div>
      <Clock {clock} {brief} placed={!brief} />
      {#if clock.private && !brief}
        <Move
          label="prepare.reveal"
          command={{ type: "revealPrepared", item: clock.id, shown: { name: clock.name } }}
        />
      {/if}
    </div>
  {/each}
</div>
{#if clocks.length > shown.length}
  <button type="button" class="ot-link" onclick={() => turnTo(drafts, "threads")}>
    {t("clock.all", { number: clocks.length })}
  </button>
{/if}
{#if !brief}<AddClock />{/if}
