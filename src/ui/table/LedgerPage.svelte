<script lang="ts">
  import type { TableServices } from "../../client/services.ts";
  import type { SessionLedger } from "../../story/feed/ledger.ts";
  import { getUi } from "../context.ts";
  import Choice from "../parts/Choice.svelte";
  import Correction from "./Correction.svelte";
  import Ledger from "./Ledger.svelte";
  import Pools from "./Pools.svelte";

  const { live, t } = getUi();
  const { services }: { services: TableServices } = $props();
  const current = $derived(live.table.session.number);
  let chosen = $state(Infinity);
  const number = $derived(Math.min(chosen, current));
  const sessions = $derived(
    Array.from({ length: current }, (_, i) => [current - i, t("table.session", { number: current - i })] as const),
  );
  /** Only the session under way changes as the table does, but a strike reaches them all. */
  const asOf = $derived(number === current ? live.table : live.table.struck);
  let story = $state.raw<SessionLedger>();

  $effect(() => {
    let wanted: unknown = [asOf];
    void services.ledger(number).then((read) => wanted && (story = read));
    return () => (wanted = undefined);
  });
</script>

<div class="ot-row">
  <Choice
    label={t("recap.which")}
    options={sessions}
    value={number}
    onchange={(session: number) => (chosen = session)}
  />
</div>
{#if number === current}<Correction />{/if}
{#if story}
  {#if story.newer}<p class="ot-notice">{t("recap.newer")}</p>{/if}
  {#if story.damaged.length}<p class="ot-notice">{t("recap.damaged")}</p>{/if}
  <Pools {story} />
  <Ledger {story} />
{/if}
