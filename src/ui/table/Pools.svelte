<script lang="ts">
  import type { SessionLedger } from "../../story/feed/ledger.ts";
  import { seatFace } from "../../client/faces.ts";
  import { getUi } from "../context.ts";
  import Picture from "../parts/Picture.svelte";

  const { live, t } = getUi();
  const { story }: { story: SessionLedger } = $props();
  /** All the charts share one scale, so that they can be compared. */
  const top = $derived(1.12 * Math.max(1, ...story.pools.map(({ points }) => Math.max(...points))));

  /** The line goes in steps rather than slopes, since points change all at once. */
  const steps = (points: number[]): string => points.map((amount, i) => `V${-amount}H${i + 1}`).join("");
</script>

<div class="ot-pools">
  {#each story.pools as { seat, name, points } (seat)}
    {const from = $derived(points[0] ?? 0)}
    {const to = $derived(points.at(-1) ?? 0)}
    <div role="img" aria-label="{name}: {t('recap.pool', { from, to })}">
      <div class="ot-who">
        <Picture of={seatFace(live.view, seat)} />
        <span>{name}</span>
        <small>{from} →</small>
        <b class="ot-title">{to}</b>
      </div>
      <svg viewBox="0 {-top} {points.length} {top}" preserveAspectRatio="none">
        <path d="M0 0{steps(points)}V0" />
        <path d="M0 {-from}H{points.length}" />
        <path d="M0 {-from}{steps(points)}" />
      </svg>
    </div>
  {/each}
</div>
