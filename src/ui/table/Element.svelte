<script lang="ts">
  import { byId, withoutId } from "../../rules/lists.ts";
  import { plays } from "../../rules/table/circle.ts";
  import { ELEMENT_KINDS, type StoryElement } from "../../rules/table/state.ts";
  import { readTraits } from "../../rules/typed-traits.ts";
  import { live, send } from "../live.svelte.ts";
  import { citeCommand, traitsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { allRead, ratingWords } from "../typed.ts";
  import { ratingName, t } from "../words.ts";
  import Inflict from "./Inflict.svelte";

  const { element }: { element: StoryElement } = $props();
  const { id, name, kind, note, by, session, scene } = $derived(element);
  const present = $derived(live.table.scene.elements.includes(id));
  const hasTraits = $derived(plays(live.table, "orbit") || plays(live.table, "fortune"));
  let wantsToEdit = $state(false);
  const editing = $derived(wantsToEdit && live.presides);

  const revise = (change: Partial<StoryElement>): Promise<boolean> => send({ type: "revise", element: id, change });

  function addTraits(text: string): Promise<boolean> | boolean {
    const read = readTraits(text, ratingWords());
    return allRead(read) && send({ type: "establish", id, name, traits: read.traits });
  }
</script>

<div class={["ot-side ot-element", present && "ot-on"]} role="group" aria-label={name}>
  <div class="ot-who">
    <span><b>{name}</b><small>{t("story.origin", { kind: t(`kind.${kind}`), by, session, scene })}</small></span>
    {#if live.presides}
      <Button
        label={present ? "story.takeOut" : "story.bringIn"}
        act={{ type: "stage", element: id, present: !present }}
      />
      <Button icon="✎" label="common.edit" data={{ name }} pressed={editing} act={() => (wantsToEdit = !wantsToEdit)} />
    {/if}
  </div>
  {#if note && !editing}<p>{note}</p>{/if}
  {#if hasTraits}
    <div class="ot-row">
      {#each live.presides ? traitsOf(element) : element.traits.map( (trait) => ({ ...trait, owner: element }) ) as trait (trait.id)}
        {const established = $derived(byId(element.traits, trait.id))}
        <Chip
          {trait}
          as={established ? undefined : "offer"}
          onclick={live.narrates ? () => send(citeCommand(live.table, [trait])) : undefined}
        >
          {#if editing && established}
            <Button
              icon="×"
              label="common.remove"
              data={{ name: trait.name }}
              act={() => revise({ traits: withoutId(element.traits, established.id) })}
            />
          {/if}
        </Chip>
      {/each}
    </div>
    <Wounds bearer={id} />
  {/if}
  {#if editing}
    <div class="ot-row ot-editor">
      <Field
        name="{id}.name"
        label={t("sheet.name")}
        value={name}
        inPlace
        onsubmit={(text) => revise({ name: text })}
      />
      <Field
        name="{id}.note"
        label={t("sheet.notes")}
        value={note}
        inPlace
        onsubmit={(text) => revise({ note: text })}
      />
      {#if hasTraits}
        <Field name="{id}.traits" label={t("sheet.addTrait", { rating: ratingName(3) })} onsubmit={addTraits} />
        <Inflict bearer={{ id, name }} />
      {/if}
      <Choice
        label={t("story.kind")}
        options={ELEMENT_KINDS.map((each) => [each, t(`kind.${each}`)] as const)}
        value={kind}
        onchange={(chosen) => revise({ kind: chosen })}
      />
      <Button label="common.delete" act={{ type: "forget", element: id }} />
    </div>
  {/if}
</div>
