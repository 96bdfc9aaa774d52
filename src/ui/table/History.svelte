<script lang="ts">
  import { uses } from "../../rules/table/house.ts";
  import { recapAsMarkdown } from "../../story/markdown.ts";
  import type { SessionStory } from "../../story/session.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Choice from "../parts/Choice.svelte";
  import { say, t } from "../words.ts";
  import Correction from "./Correction.svelte";
  import Ledger from "./Ledger.svelte";
  import Pools from "./Pools.svelte";
  import Recap from "./Recap.svelte";
  import type { TableServices } from "./services.ts";
  import Summary from "./Summary.svelte";

  const { services, ledger }: { services: TableServices; ledger: boolean } = $props();
  const current = $derived(live.table.session.number);
  let chosen = $state<number>();
  const number = $derived(Math.min(chosen ?? current, current));
  const sessions = $derived(
    Array.from({ length: current }, (_, i) => [current - i, t("table.session", { number: current - i })] as const),
  );
  /** Only the session under way changes as the table does. */
  const asOf = $derived(number === current ? live.table : undefined);
  const withPoints = $derived(uses(live.table, "points"));
  let story = $state.raw<SessionStory>();

  $effect(() => {
    let wanted: unknown = [asOf];
    void services.story(number).then((read) => wanted && (story = read));
    return () => (wanted = undefined);
  });

  function download(): void {
    if (story) services.save(recapAsMarkdown(story, withPoints, { t, say }), `orbit-table-session-${story.number}.md`);
  }
</script>

{#if !ledger}<Summary />{/if}
<div class="ot-row ot-spread">
  <Choice
    label={t("recap.which")}
    options={sessions}
    value={number}
    onchange={(session: number) => (chosen = session)}
  />
  {#if !ledger && story}<Button label="recap.download" act={download} />{/if}
</div>
{#if ledger && number === current}<Correction />{/if}
{#if story}
  {#if story.newer}<p class="ot-notice">{t("recap.newer")}</p>{/if}
  {#if story.damaged.length}<p class="ot-notice">{t("recap.damaged")}</p>{/if}
  {#if withPoints}<Pools {story} />{/if}
  {#if ledger}<Ledger {story} />{:else}<Recap {story} />{/if}
{/if}
