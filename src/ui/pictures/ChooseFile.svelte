<script lang="ts">
  import Button from "../parts/Button.svelte";

  const { label, icon, onfile }: { label: string; icon?: string; onfile: (file: File) => unknown } = $props();
  let input = $state<HTMLInputElement>();

  /** The input is emptied, so that the same file can be chosen again. */
  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) onfile(file);
  }
</script>

<Button {label} {icon} act={() => input?.click()} />
<input bind:this={input} class="ot-chosen-file" type="file" accept="image/*" hidden {onchange} />
