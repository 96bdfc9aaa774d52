<!-- Draws a clock's face. The figures beside it say the same, so it is hidden from screen readers. -->
<script lang="ts">
  const { size, filled }: { size: number; filled: number } = $props();

  function wedge(i: number): string {
    const [from, to] = [i, i + 1].map((step) => {
      const angle = (2 * Math.PI * step) / size;
      return `${(10 * Math.sin(angle)).toFixed(2)} ${(-10 * Math.cos(angle)).toFixed(2)}`;
    });
    return `M0 0L${from ?? ""}A10 10 0 0 1 ${to ?? ""}z`;
  }
</script>

<svg class="ot-dial" viewBox="-11 -11 22 22" aria-hidden="true">
  {#each { length: size }, i (i)}<path d={wedge(i)} class={[i < filled && "ot-on"]} />{/each}
</svg>
