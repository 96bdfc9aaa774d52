<script lang="ts">
  import { t } from "../words.ts";
  import type { SessionStory } from "./desk.ts";

  const { story }: { story: SessionStory } = $props();
  const top = $derived(Math.max(1, ...story.pools.map(({ points }) => Math.max(...points))));

  /** Steps rather than slopes, since points change all at once. */
  function outline(points: number[]): string {
    return `M0 ${top}${points.map((amount, i) => `V${top - amount}H${i + 1}`).join("")}V${top}`;
  }
</script>

<div class="ot-pools">
  {#each story.pools as { seat, name, points } (seat)}
    {const change = $derived(t("recap.pool", { from: points[0] ?? 0, to: points.at(-1) ?? 0 }))}
    <div>
      <svg viewBox="0 0 {points.length} {top}" preserveAspectRatio="none" role="img" aria-label="{name}: {change}">
        <path d={outline(points)} />
      </svg>
      <b>{name}</b>
      <small>{change}</small>
    </div>
  {/each}
</div>
