<script lang="ts">
  import { byId } from "../../rules/lists.ts";
  import { plays } from "../../rules/table/circle.ts";
  import { readTraits, type TypedTrait } from "../../rules/typed-traits.ts";
  import { live } from "../live.svelte.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Field from "../parts/Field.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import { ratingName, t } from "../words.ts";
  import type { ActorActions, ActorView } from "./sheet.ts";
  import { isUsualSpread, missingFrom } from "./spread.ts";
  import TraitEditor from "./TraitEditor.svelte";

  const { view, actions }: { view: ActorView; actions: ActorActions } = $props();
  const { traits, editable, npc } = $derived(view);
  const { conflict, question } = $derived(live.table);
  const cites = $derived([...(conflict?.members ?? []), ...(question?.parties ?? [])].flatMap((party) => party.cites));
  const next = $derived(npc || traits.length > 3 ? undefined : missingFrom(traits)[0]);
  let editing = $state<string>();
  let library = $state.raw<TypedTrait[]>([]);
  let page = $state(0);
  const fitting = $derived(
    library.filter(({ name, weakness }) => weakness === next?.weakness && !traits.some((own) => own.name === name)),
  );
  const suggested = $derived(fitting.filter((_, i) => (i + page) % Math.ceil(fitting.length / 6) === 0));

  $effect(() => {
    if (editable && next && !library.length) void actions.suggestions().then((found) => (library = found.traits));
  });

  function add(text: string): Promise<boolean> | boolean {
    const read = readTraits(text, ratingWords());
    // A bare name takes the rating that the character lacks next; anything that looks like a bad rating is named instead.
    const bare = text && !read.traits.length && !/[\d()\n]/.test(text.normalize("NFKC"));
    if (bare) return actions.addTraits([{ rating: 2, weakness: false, ...next, name: text }]);
    return allRead(read) && actions.addTraits(read.traits);
  }
</script>

<ul class="ot-traits">
  {#each traits as trait, i (trait.id)}
    {const data = $derived({ name: trait.name })}
    <li data-item-id={trait.id} draggable={editing !== trait.id} ondragstart={(event) => actions.drag(event, trait.id)}>
      <Chip {trait} onclick={() => actions.use(trait.id)} />
      <small>
        {byId(cites, npc ? `${view.uuid}.${trait.id}` : trait.id) ? t("sheet.cited") : ratingName(trait.rating)}
      </small>
      {#if editable}
        <Button
          icon="✎"
          label="common.edit"
          {data}
          pressed={editing === trait.id}
          act={() => (editing = editing === trait.id ? undefined : trait.id)}
        />
        {#if editing === trait.id}
          <TraitEditor {trait} form={view.uuid} onchange={(change) => actions.changeItem(trait.id, change)}>
            {#each [traits[i - 1], traits[i + 1]] as other, down (down)}
              {#if other}
                <Button
                  icon={down ? "↓" : "↑"}
                  label={down ? "common.later" : "common.earlier"}
                  {data}
                  act={() => actions.moveTrait(trait.id, other.id)}
                />
              {/if}
            {/each}
            <Button label="sheet.details" act={() => actions.openItem(trait.id)} />
            <Button label="sheet.toHotbar" act={() => actions.toHotbar(trait.id)} />
            <Button label="common.delete" act={() => actions.removeItem(trait.id)} />
          </TraitEditor>
        {/if}
      {/if}
    </li>
  {/each}
</ul>

{#if editable}
  {#if next}
    <p>{t(next.weakness ? "sheet.nextWeakness" : "sheet.nextTrait", { rating: ratingName(next.rating) })}</p>
    <div class="ot-row">
      {#each suggested as { name } (name)}
        <Chip trait={{ name, rating: next.rating }} as="offer" onclick={() => actions.addTraits([{ ...next, name }])} />
      {/each}
      <Button icon="↻" label="sheet.otherIdeas" act={() => page++} />
    </div>
  {:else if !npc && plays(live.table, "orbit") && !isUsualSpread(traits)}
    <small>{t("sheet.spreadHint")}</small>
  {/if}
  <Field name="{view.uuid}.add" label={t("sheet.addTrait", { rating: ratingName(3) })} onsubmit={add} />
{/if}
