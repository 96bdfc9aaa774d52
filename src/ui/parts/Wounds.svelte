<script lang="ts">
  import { citeCommand } from "../../rules/core/procedures.ts";
  import { live, send } from "../live.svelte.ts";
  import { woundsOf } from "../offers.ts";
  import Button from "./Button.svelte";
  import Chip from "./Chip.svelte";

  const { bearer }: { bearer: string } = $props();
</script>

<div class="ot-row">
  {#each woundsOf(live.table, bearer) as wound (wound.id)}
    <Chip trait={wound} as="wound" onclick={() => send(citeCommand(live.table, [wound]))}>
      {#if live.presides}
        <Button icon="✚" label="story.heal" data={{ name: wound.name }} act={{ type: "heal", wound: wound.id ?? "" }} />
      {/if}
    </Chip>
  {/each}
</div>
