<!-- Stands below a card's result, so that the narrator can let it cost time. -->
<script lang="ts">
  import { getUi } from "../context.ts";
  import Move from "../parts/Move.svelte";
  import { runningClocks } from "./running.ts";

  const { live } = getUi();
  const MOST = 4;
  const clocks = $derived(runningClocks(live.view).filter(({ filled, size }) => filled < size));
</script>

<div class="ot-row ot-ticks">
  {#each clocks.slice(0, MOST) as { id, name } (id)}
    <Move label="clock.tick" data={{ name }} command={{ type: "tickClock", clock: id }} />
  {/each}
</div>
