<script lang="ts">
  import { live, send } from "../live.svelte.ts";
  import { say } from "../words.ts";
  import Button from "./Button.svelte";
  import Prose from "./Prose.svelte";

  const { latest } = $derived(live.view);
</script>

{#if latest}
  <div class="ot-latest">
    <small><Prose text={latest.lines.map(say).join(" ")} /></small>
    {#if latest.mayUndo}<Button
        label="table.undo"
        meaning={JSON.stringify(latest.lines)}
        act={() => send({ type: "undo" })}
      />{/if}
  </div>
{/if}
