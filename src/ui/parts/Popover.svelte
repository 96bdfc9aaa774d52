<!-- A button that opens a panel. Escape, or a click or the focus elsewhere, closes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { dismissedBy } from "../dismiss.ts";

  interface Props {
    label: string;
    icon: string;
    class: string;
    children: Snippet<[close: () => void]>;
  }
  const { label, icon, class: className, children }: Props = $props();
  let open = $state(false);
  let button = $state<HTMLElement>();

  function close(): void {
    open = false;
    button?.focus();
  }
</script>

<div class="ot-popover {className}" {@attach open && dismissedBy(close, () => (open = false))}>
  <button
    bind:this={button}
    type="button"
    class="ot-icon"
    aria-label={label}
    title={label}
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    {icon}
  </button>
  {#if open}<div class="ot-panel" role="group" aria-label={label}>{@render children(close)}</div>{/if}
</div>
