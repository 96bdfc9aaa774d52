<script lang="ts">
  import type { ActorActions, ReadyMade } from "./sheet.ts";

  const { actions, onpick }: { actions: ActorActions; onpick: (character: ReadyMade) => unknown } = $props();
  let characters = $state.raw<ReadyMade[]>([]);

  $effect(() => void actions.readyMade().then((found) => (characters = found)));
</script>

<div class="ot-gallery">
  {#each characters as character (character.uuid)}
    <button type="button" title={character.concept} onclick={() => onpick(character)}>
      <img class="ot-portrait" src={character.img} alt="" />
      <small>{character.name}</small>
    </button>
  {/each}
</div>
