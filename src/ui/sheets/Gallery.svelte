<!-- The ready-made characters. A click shows one, and a second button takes it. -->
<script lang="ts">
  import { uses } from "../../rules/table/house.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import { t } from "../words.ts";
  import type { ActorActions, ReadyMade } from "./sheet.ts";

  interface Props {
    actions: ActorActions;
    /** The character that is being filled in. */
    own: string;
    onpick: (character: ReadyMade) => unknown;
  }
  const { actions, own, onpick }: Props = $props();
  let characters = $state.raw<ReadyMade[]>([]);
  let shown = $state.raw<ReadyMade>();

  function playerOf({ name, img }: ReadyMade): string | undefined {
    const others = [...live.view.players.values()].filter(({ character }) => character && character.id !== own);
    return others.find((player) => player.img === img || player.character?.name === name)?.name;
  }

  $effect(() => {
    void actions.readyMade().then((found) => {
      characters = found;
      // Chosen once, so that another player's pick never changes what this button takes.
      shown = found.find((each) => !playerOf(each)) ?? found[0];
    });
  });
</script>

<div class="ot-gallery">
  {#each characters as character (character.uuid)}
    {const player = $derived(playerOf(character))}
    <button
      type="button"
      class={[player && "ot-away"]}
      aria-pressed={character === shown}
      onclick={() => (shown = character)}
    >
      <img class="ot-portrait" src={character.img} alt="" />
      <span>{character.name}</span>
      {#if player}<small>{t("sheet.takenBy", { name: player })}</small>{/if}
    </button>
  {/each}
</div>
{#if shown}
  {const character = $derived(shown)}
  {const player = $derived(playerOf(character))}
  <div class="ot-side ot-preview" aria-live="polite">
    <p><b class="ot-title">{character.name}</b> <small>{character.concept}</small></p>
    <p><small>{t("sheet.want")}</small> {character.want}</p>
    {#if uses(live.table, "traits")}
      <div class="ot-row">
        {#each character.traits as trait (trait.id)}<Chip {trait} />{/each}
      </div>
    {/if}
    {#if uses(live.table, "options")}<small>{character.options.map(({ name }) => name).join(" · ")}</small>{/if}
    <div class="ot-row">
      <Button label="sheet.play" data={{ name: character.name }} main={!player} act={() => onpick(character)} />
      {#if player}<small>{t("sheet.takenBy", { name: player })}</small>{/if}
    </div>
  </div>
{/if}
