<!-- Offers the ready-made characters. A click shows one, and a second button takes it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { holderOf } from "../../rules/cast/claims.ts";
  import { fateOf } from "../../rules/cast/records.ts";
  import { byName } from "../../rules/core/names.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Picture from "../parts/Picture.svelte";
  import Prose from "../parts/Prose.svelte";
  import Translated from "../parts/Translated.svelte";
  import type { Offer, ReadyMade } from "../../client/sheets/types.ts";

  const { live, t } = getUi();

  interface Props {
    load: () => Promise<Offer<ReadyMade>[]>;
    onpick: (character: ReadyMade) => unknown;
  }
  const { load, onpick }: Props = $props();
  let all = $state.raw<Offer<ReadyMade>[]>([]);
  let showsAll = $state(false);
  const characters = $derived(all.filter((each) => showsAll || each.own === all[0]?.own));
  const brought = $derived(live.table.setting.characters);
  let shown = $state.raw<Offer<ReadyMade>>();

  const playerOf = ({ name }: ReadyMade): string | undefined => holderOf(live.table, name, live.view.sender);

  function whyTaken({ name }: ReadyMade, player: string): string {
    const record = byName(live.table.characters, name);
    const fate = record && fateOf(record);
    return fate ? t(`story.${fate}`) : t("sheet.takenBy", { name: player });
  }

  $effect(() => {
    // A playset may come or go while the gallery is open.
    let wanted: unknown = brought;
    void untrack(load).then((found) => {
      if (!wanted) return;
      all = found;
      // The character on show is chosen once, so that another player's pick never changes what this button takes.
      const free = characters.filter((each) => !playerOf(each));
      // Each player who has yet to choose is shown a different one, since several may press at once.
      const choosing = [...live.view.players].filter(([, { name, character }]) => character?.name === name);
      const turn = Math.max(
        0,
        choosing.findIndex(([id]) => id === live.view.own),
      );
      shown = characters.find(({ id }) => id === shown?.id) ?? free[turn % free.length] ?? found[0];
    });
    return () => (wanted = undefined);
  });
</script>

<div class="ot-gallery">
  {#each characters as character (character.id)}
    {const player = $derived(playerOf(character))}
    <button
      type="button"
      class={[player && "ot-away"]}
      aria-pressed={character === shown}
      onclick={() => (shown = character)}
    >
      <Picture of={{ name: character.name, kind: "person", note: character.concept, picture: character.img }} />
      <span>{character.name}</span>
      {#if player}<small>{whyTaken(character, player)}</small>{/if}
    </button>
  {/each}
</div>
{#if characters.length < all.length}
  <button type="button" class="ot-link" onclick={() => (showsAll = true)}>{t("common.showMore")}</button>
{/if}
{#if shown}
  {const character = $derived(shown)}
  {const player = $derived(playerOf(character))}
  <div class="ot-side ot-preview" aria-live="polite">
    <p><b class="ot-title">{character.name}</b><br /><small>{character.concept}</small></p>
    {#if character.want}<p><small>{t("sheet.want")}</small> <Prose text={character.want} /></p>{/if}
    {#if uses(live.table, "traits")}
      <div class="ot-row">
        {#each character.traits as trait (trait.id)}<Chip {trait} />{/each}
      </div>
    {/if}
    {#if uses(live.table, "options")}<small>{character.options.map(({ name }) => name).join(" · ")}</small>{/if}
    <div class="ot-row">
      <Button
        label="sheet.play"
        data={{ name: character.name }}
        main={!player}
        reason={player && t("refusal.characterTaken", { name: character.name, player })}
        act={() => onpick(character)}
      />
      {#if player}<small>{whyTaken(character, player)}</small>{/if}
      {#if !character.own}<Translated />{/if}
    </div>
  </div>
{/if}
