<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly (readonly [Value, string])[];
    value: Value | undefined;
    onchange: (value: Value) => unknown;
  }
  const { label, options, value, onchange }: Props = $props();

  function choose(index: number): void {
    const option = options[index];
    if (option) onchange(option[0]);
  }
</script>

<select aria-label={label} onchange={(event) => choose(event.currentTarget.selectedIndex)}>
  {#each options as [option, text] (option)}<option selected={option === value}>{text}</option>{/each}
</select>
