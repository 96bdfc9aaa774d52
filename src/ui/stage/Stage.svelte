<!-- This is the Story place: the running story, with the cast beside it, and the live card and the writing below it. -->
<script lang="ts">
  import { setContext } from "svelte";
  import { lazy } from "../../client/lazy.ts";
  import type { TableServices } from "../../client/services.ts";
  import { openProcedures } from "../../rules/core/procedures.ts";
  import { getUi, STAGE } from "../context.ts";
  import Asks from "../endings/Asks.svelte";
  import Button from "../parts/Button.svelte";
  import Notices from "../parts/Notices.svelte";
  import RunningStory from "../story/RunningStory.svelte";
  import Unsent from "../table/Unsent.svelte";
  import Requests from "../world/Requests.svelte";
  import EmptyChair from "./EmptyChair.svelte";
  import { isInterval, mayStartSession } from "./interval.ts";
  import Interval from "./Interval.svelte";
  import { tools } from "./later.svelte.ts";
  import LiveCard from "./LiveCard.svelte";
  import Missing from "./Missing.svelte";
  import Openings from "./Openings.svelte";
  import Prompts from "./Prompts.svelte";
  import SceneHeading from "./SceneHeading.svelte";
  import Sidebar from "./Sidebar.svelte";
  import Writer from "./Writer.svelte";

  const { host, live, t } = getUi();
  setContext(STAGE, true);
  const { services, choose, tour }: { services: TableServices; choose: () => void; tour: () => void } = $props();
  const { table, unposted } = $derived(live.view);
  const cards = $derived(openProcedures(table));
  /** The form for a new session stays open until the session changes. */
  let startingAt = $state<string>();
  const start = $derived(mayStartSession(live) ? () => (startingAt = table.session.step) : undefined);
  $effect(() => tools.fetchAhead());
</script>

<div class={["ot-stage-place", cards.length > 0 && "ot-playing"]}>
  <SceneHeading stories={services.stories} {start} />
  <Sidebar {services} />
  <div class="ot-column">
    <RunningStory stories={services.stories}>{#snippet ending()}<Openings />{/snippet}</RunningStory>
    <div class="ot-stack ot-business" role="region" aria-label={t("byEar.business")}>
      <Notices />
      <Unsent />
      <Prompts {services} {choose} {tour} />
      <Requests />
      <Asks {services} />
      {#if cards.length}
        {#each cards.filter(({ id }) => unposted.includes(id)) as { id } (id)}
          <Button label="card.post" act={() => host.postCard(id)} />
        {/each}
      {:else if startingAt === table.session.step}
        {#if tools.code}<tools.code.StartSession onclose={() => (startingAt = undefined)} />{/if}
      {:else if table.ending}
        {#await lazy(import("../endings/Ending.svelte")) then { default: Ending }}<Ending {services} {start} />{/await}
      {:else if isInterval(table)}<Interval {start} />
      {:else}
        <EmptyChair />
        <Missing />
      {/if}
    </div>
    <LiveCard id={cards[0]?.id} />
    <Writer />
  </div>
</div>
