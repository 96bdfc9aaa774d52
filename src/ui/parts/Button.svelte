<script lang="ts">
  import { getUi } from "../context.ts";
  import { pressable, type ButtonProps } from "./button.ts";

  const { host, t } = getUi();

  interface Props extends ButtonProps {
    act: () => unknown;
    /** Says why the button is disabled. */
    reason?: string | undefined;
    /**
     * Stands for whatever decides what the button does, beyond its label. It takes no click just after another's move
     * has changed this.
     */
    meaning?: string;
  }
  const { label, data, act, icon, hint, main, pressed, repeats, reason, meaning }: Props = $props();
  const text = $derived(t(label, data));
</script>

<button
  type="button"
  class={icon ? "ot-icon" : main ? "ot-button ot-main" : "ot-button"}
  aria-label={icon && text}
  aria-pressed={pressed}
  data-repeat={repeats}
  data-meaning={meaning}
  {...pressable(host, act, reason, hint ?? (icon && text))}
>
  {icon ?? text}
</button>
