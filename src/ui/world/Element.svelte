<script lang="ts">
  import { filedUnder } from "../../rules/cast/records.ts";
  import { byId } from "../../rules/core/lists.ts";
  import { uses } from "../../rules/seats/house.ts";
  import { ELEMENT_STATUSES, type StoryElement } from "../../rules/cast/state.ts";
  import type { ElementChange } from "../../rules/cast/element-events.ts";
  import { readTraits } from "../../text/traits.ts";
  import { elementFace } from "../../client/faces.ts";
  import { clocksFor } from "../../rules/story/clocks.ts";
  import AddClock from "../clocks/AddClock.svelte";
  import Clock from "../clocks/Clock.svelte";
  import { getUi } from "../context.ts";
  import { intoView } from "../into-view.ts";
  import { traitsOf } from "../offers.ts";
  import Button from "../parts/Button.svelte";
  import Chip from "../parts/Chip.svelte";
  import Choice from "../parts/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import Mention from "../parts/Mention.svelte";
  import Move from "../parts/Move.svelte";
  import Picture from "../parts/Picture.svelte";
  import PicturePicker from "../parts/PicturePicker.svelte";
  import Wounds from "../parts/Wounds.svelte";
  import { takesFiles, usePicture } from "../pictures/takes-pictures.ts";
  import { allRead, ratingWords } from "../typed.ts";
  import Inflict from "./Inflict.svelte";
  import Kind from "./Kind.svelte";
  import Note from "./Note.svelte";
  import Secret from "../prepare/Secret.svelte";

  const { cite, drafts, host, live, ratingName, send, t } = getUi();

  interface Props {
    element: StoryElement;
    editable: boolean;
    citable: boolean;
    /** Says why one of the element's traits could not be cited just now. */
    reason: string | undefined;
  }
  const { element, editable, citable, reason }: Props = $props();
  const { id, name, kind, note, status, by, session, scene } = $derived(element);
  const face = $derived(elementFace(live.view, element));
  const present = $derived(live.table.scene.elements.includes(id));
  const hasTraits = $derived(uses(live.table, "traits"));
  const traits = $derived(
    editable ? traitsOf(live.view, element) : element.traits.map((trait) => ({ ...trait, owner: { id, name } })),
  );
  const clocks = $derived(clocksFor(live.table, live.view.sender.user).filter(({ about }) => about === id));
  let wantsToEdit = $state(false);
  const editing = $derived(wantsToEdit && editable);

  const revise = (change: ElementChange, was?: ElementChange): Promise<boolean> =>
    send({ type: "revise", element: id, change, was });

  function addTraits(text: string): Promise<boolean> | boolean {
    const read = readTraits(text, ratingWords(host.translator));
    return allRead(host, read) && send({ type: "addTraits", element: id, traits: read.traits });
  }
</script>

<div
  class={["ot-tile ot-element", present && "ot-on", editing && "ot-open"]}
  data-status={status}
  role="group"
  aria-label={name}
  {@attach editing && intoView}
  {@attach editable && takesFiles((file) => usePicture(host, file, kind, (picture) => revise({ picture })))}
>
  <Picture of={face} class="ot-cover" />
  {#if editable}
    <div class="ot-tools">
      <Move
        label={present ? "story.takeOut" : "story.bringIn"}
        command={{ type: "stage", element: id, present: !present }}
      />
      <Button icon="✎" label="common.edit" data={{ name }} pressed={editing} act={() => (wantsToEdit = !wantsToEdit)} />
    </div>
  {/if}
  <p>
    <b><Mention {id} text={name} /></b>
    {#if status}<small class="ot-fate">{t(`story.${status}`)}</small>{/if}
    <small class="ot-origin">{t("story.origin", { kind: t(`kind.${filedUnder(element)}`), by, session, scene })}</small>
  </p>
  {#if note && !editing}<Note text={note} />{/if}
  {#if hasTraits}
    <div class="ot-row">
      {#each traits as trait (trait.id)}
        {const established = $derived(byId(element.traits, trait.id))}
        <Chip {trait} as={established ? undefined : "offer"} {reason} onclick={citable ? () => cite(trait) : undefined}>
          {#if editing && established}
            <Move
              icon="×"
              label="common.remove"
              data={{ name: trait.name }}
              command={{ type: "removeTrait", element: id, trait: established.id }}
            />
          {/if}
        </Chip>
      {/each}
    </div>
    {#if traits.length > element.traits.length}<small>{t("story.hidden")}</small>{/if}
    <Wounds bearer={id} />
  {/if}
  {#each clocks as clock (clock.id)}<Clock {clock} brief={!editing} />{/each}
  <Secret about={id} {name} invites={editing || drafts.get("about") === id} />
  {#if editing}
    <div class="ot-row ot-editor">
      <Field
        name="{id}.name"
        label={t("sheet.name")}
        value={name}
        inPlace
        onsubmit={(text: string, was: string) => revise({ name: text }, { name: was })}
      />
      <Field
        name="{id}.note"
        label={t("sheet.notes")}
        value={note}
        inPlace
        long
        onsubmit={(text: string, was: string) => revise({ note: text }, { note: was })}
      />
      {#if hasTraits}
        <Field
          name="{id}.traits"
          label={t("sheet.addTrait", { rating: ratingName(3) })}
          read={(text: string) => readTraits(text, ratingWords(host.translator))}
          onsubmit={addTraits}
        />
        <Inflict bearer={{ id, name }} />
      {/if}
      <AddClock about={id} />
      <Kind {kind} onchange={(chosen: typeof kind) => revise({ kind: chosen })} />
      <Choice
        label={t("story.status")}
        options={ELEMENT_STATUSES.map((each) => [each, t(`story.${each}`)] as const)}
        value={status ?? "active"}
        onchange={(chosen: NonNullable<StoryElement["status"]> | "active") => revise({ status: chosen })}
      />
      <Move label="common.delete" command={{ type: "forget", element: id }} explains={["busy"]} />
      <PicturePicker
        form={id}
        of={{ id, name, kind, picture: element.picture }}
        onpick={(picture: string) => revise({ picture })}
      />
    </div>
  {/if}
</div>
