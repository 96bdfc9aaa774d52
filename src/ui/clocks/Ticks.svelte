<!-- Stands below a card's result, so that the narrator can let it cost time. -->
<script lang="ts">
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import { nearestClocks, runningClocks } from "./running.ts";

  const { live } = getUi();
  const MOST = 4;
  const clocks = $derived(runningClocks(live.view).filter(({ filled, size }) => filled < size));
</script>

<div class="ot-row ot-ticks">
  {#each nearestClocks(live.view, clocks, MOST) as { id, name } (id)}
    <Move label="clock.tick" data={{ name }} command={{ type: "tickClock", clock: id }} />
  {/each}
</div>
