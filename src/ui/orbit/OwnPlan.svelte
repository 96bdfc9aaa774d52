<!-- Reminds a player of their plan. Without one, it offers to make one while someone else on the card is not here. -->
<script lang="ts">
  import { inPlainWords } from "../../client/directory.ts";
  import { hasForcedWound, lastPlanOf, planOf } from "../../rules/orbit/plans.ts";
  import type { Conflict } from "../../rules/orbit/state.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";

  const { listOf, live, t } = getUi();
  const { conflict, onopen }: { conflict: Conflict; onopen: () => void } = $props();
  const kept = $derived(planOf(live.table, live.view.own));
  const isByPost = $derived(conflict.members.some(({ id }) => live.view.players.get(id)?.online === false));
</script>

{#if kept}
  {const { bid, soak, givesIn, presses, round, traits } = $derived(kept.plan)}
  {const isAhead = $derived(round > conflict.round)}
  <div class="ot-row">
    <small>
      <b>{t("ahead.yours")}</b>
      {#if isAhead && kept.text}{t("ahead.willIntend", { round, text: inPlainWords(live.view, kept.text) })}{/if}
      {#if isAhead && traits.length}{t("ahead.willCite", {
          round,
          traits: listOf(traits.map(({ name }) => name)),
        })}{/if}
      {#if bid}{t("ahead.willBid", { force: bid.force, count: bid.points })}{/if}
      {t(givesIn ? "ahead.willGiveIn" : "ahead.willWait", { points: soak })}
      {#if presses && !hasForcedWound(conflict, kept)}{t(kept.name ? "ahead.willWound" : "ahead.willSpare", {
          wound: kept.name,
        })}{/if}
    </small>
    <Button label="ahead.change" act={onopen} />
    <Move label="ahead.drop" command={{ type: "dropPlan" }} />
  </div>
{:else if lastPlanOf(live.table, live.view.own)}
  <div class="ot-row">
    <small>{t("ahead.aside")}</small>
    <Button label="ahead.change" act={onopen} />
    <Move label="ahead.drop" command={{ type: "dropPlan" }} />
  </div>
{:else if isByPost}<div class="ot-row"><Button label="ahead.title" act={onopen} /></div>{/if}
