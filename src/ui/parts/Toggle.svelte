<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    on: boolean;
    radio?: boolean;
    onchange: (on: boolean) => unknown;
  }
  const { label, hint, on, radio, onchange }: Props = $props();
</script>

<!-- A button, since a checkbox would flip by itself even when the table refuses the change. -->
<button
  type="button"
  class="ot-toggle"
  role={radio ? "radio" : "checkbox"}
  aria-checked={on}
  onclick={() => onchange(!on)}
>
  <span>
    {label}{#if hint}<small>{hint}</small>{/if}
  </span>
</button>
