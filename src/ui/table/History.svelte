<script lang="ts">
  import { plays } from "../../rules/table/circle.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import { t } from "../words.ts";
  import Correction from "./Correction.svelte";
  import type { Desk, SessionStory } from "./desk.ts";
  import Ledger from "./Ledger.svelte";
  import { recapAsMarkdown } from "./markdown.ts";
  import Pools from "./Pools.svelte";
  import Recap from "./Recap.svelte";

  const { desk, ledger }: { desk: Desk; ledger: boolean } = $props();
  const current = $derived(live.table.session.number);
  let chosen = $state<number>();
  const number = $derived(Math.min(chosen ?? current, current));
  const sessions = $derived(
    Array.from({ length: current }, (_, i) => [current - i, t("table.session", { number: current - i })] as const),
  );
  /** Only the session under way changes as the table does. */
  const asOf = $derived(number === current ? live.table : undefined);
  const withPoints = $derived(plays(live.table, "orbit"));
  let story = $state.raw<SessionStory>();

  $effect(() => {
    let wanted: unknown = [asOf];
    void desk.story(number).then((read) => wanted && (story = read));
    return () => (wanted = undefined);
  });

  function download(): void {
    if (story) desk.save(recapAsMarkdown(story, withPoints), `orbit-table-session-${story.number}.md`);
  }
</script>

<div class="ot-row ot-spread">
  <Choice
    label={t("recap.which")}
    options={sessions}
    value={number}
    onchange={(session: number) => (chosen = session)}
  />
  {#if !ledger && story}<Button label="recap.download" act={download} />{/if}
</div>
{#if ledger && number === current && live.presides}<Correction />{/if}
{#if story}
  {#if story.damaged.length}<p class="ot-notice">{t("recap.damaged")}</p>{/if}
  {#if withPoints}<Pools {story} />{/if}
  {#if ledger}<Ledger {story} />{:else}<Recap {story} />{/if}
{/if}
