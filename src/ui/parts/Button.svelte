<script lang="ts">
  import type { Order } from "../host.ts";
  import { send } from "../live.svelte.ts";
  import { t, type Line } from "../words.ts";

  interface Props {
    /** A key in the language files. */
    label: string;
    data?: Line["data"];
    /** An order to send, or anything else to do. */
    act: Order | (() => unknown);
    /** Shown instead of the label, which screen readers still get. */
    icon?: string;
    main?: boolean;
    pressed?: boolean;
  }
  const { label, data, act, icon, main, pressed }: Props = $props();
  const text = $derived(t(label, data));
</script>

<button
  type="button"
  class={icon ? "ot-icon" : main ? "ot-button ot-main" : "ot-button"}
  aria-label={icon && text}
  aria-pressed={pressed}
  title={icon && text}
  onclick={() => (typeof act === "function" ? act() : send(act))}
>
  {icon ?? text}
</button>
