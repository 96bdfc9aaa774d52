<!-- Lets someone who knows a face-down item tell it to one other player. -->
<script lang="ts">
  import { seated } from "../../rules/seats/circle.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Move from "../parts/Move.svelte";

  const { live, nameOf } = getUi();
  const { about }: { about: string } = $props();
  let open = $state(false);
</script>

<Button label="secret.share" pressed={open} act={() => (open = !open)} />
{#each open ? seated(live.table).filter(({ id }) => id !== live.view.own) : [] as { id: seat } (seat)}
  <Move label="secret.shareWith" data={{ name: nameOf(seat) }} command={{ type: "shareSecret", about, seat }} />
{/each}
