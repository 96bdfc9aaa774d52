<!-- Stands at the foot of the story before play has begun, and between sessions. -->
<script lang="ts">
  import { seated } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";
  import { turnTo, turnToRow } from "../places.ts";

  const { drafts, live, t } = getUi();
  const { start }: { start: (() => unknown) | undefined } = $props();
  const { session, house } = $derived(live.table);
  const here = $derived(seated(live.table).map(({ id }) => id));
  const tooFew = $derived(live.whyNot({ type: "startSession", here })?.code === "needsTwoSeats");
</script>

<div class="ot-row ot-interval">
  <small>{t(tooFew ? "refusal.needsTwoSeats" : `house.${house.rotation}How`)}</small>
  {#if start && !tooFew}<Button label="session.prepare" main act={start} />{/if}
  {#if session.phase === "closed"}<Button label="session.sumUp" act={() => turnToRow(drafts, session.number)} />
    <Move label="ending.begin" command={{ type: "endCampaign" }} />
  {:else}
    <Button label="zero.open" act={() => turnTo(drafts, "zero")} />
    <Move label="session.skip" command={{ type: "moveChair" }} />
  {/if}
</div>
