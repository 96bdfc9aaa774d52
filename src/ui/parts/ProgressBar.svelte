<script lang="ts">
  /** Until some share is done, the bar only shows that work is going on. */
  const { share, label }: { share: number; label: string } = $props();
</script>

{#if share}<progress value={share} aria-label={label}></progress>{:else}<progress aria-label={label}></progress>{/if}
