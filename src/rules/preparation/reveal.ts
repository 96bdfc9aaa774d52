// Turns what was prepared in private into part of the story. Unlike preparing, it is a move that can be undone.
import * as v from "valibot";
import { noteCharacter } from "../cast/characters.ts";
import { addToNote, bringIn, giveTrait, namesake } from "../cast/elements.ts";
import { recordOf } from "../cast/records.ts";
import { ELEMENT_KINDS, type StoryElement } from "../cast/state.ts";
import type { CommandContext } from "../core/context.ts";
import { followedBy } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { byName, nameKey, nameKeyOf } from "../core/names.ts";
import type { Deciders } from "../core/shapes.ts";
import { SubjectId, Text } from "../core/values.ts";
import { seated } from "../seats/circle.ts";
import { PLAYSET_LIMITS } from "../setting/playset.ts";
import { revealClock } from "../story/clocks.ts";
import { castOf, frameAs } from "../story/look.ts";
import { addMoment } from "../story/moments.ts";
import { requireCaretaker, requireWriter } from "../story/writer.ts";
import { hiddenTraits, isFaceDown, preparedBy } from "./access.ts";
import { isOwnSecret, knownItem, ownCharacter, requireAsShown, Shown } from "./preparation.ts";
import type { Prepared } from "./state.ts";

const commands = { revealPrepared: { item: SubjectId, shown: Shown } };

/** Shows the traits that an earlier reveal held back. The story has the rest, which may have been changed since. */
function revealHeldTraits(context: CommandContext, item: Prepared, element: StoryElement): void {
  for (const trait of hiddenTraits(context.table, context.sender.user, item.id))
    if (!byId(element.traits, trait.id) && !byName(element.traits, trait.name))
      giveTrait(context, { id: element.id, name: element.name }, trait, trait.weakness);
  markRevealed(context, item);
}

function revealElement(context: CommandContext, item: Prepared, kind: StoryElement["kind"]): void {
  const { id, name, text, traits, picture, status } = item;
  context.requireNarrator();
  const inStory = recordOf(context.table, id);
  if (inStory && item.held) {
    revealHeldTraits(context, item, inStory);
    return;
  }
  const known = inStory ?? namesake(context.table, { name, kind });
  if (known) addToNote(context, known, text);
  const element = bringIn(context, { id: known?.id ?? id, name, kind, picture, status, ...(!known && { note: text }) });
  // With one fixed narrator, the traits stay hidden until they are cited, as an Actor's do. A second reveal shows them.
  const staysHidden = context.table.house.rotation === "fixed" && traits.length > 0;
  if (!staysHidden) for (const trait of traits) giveTrait(context, element, trait, trait.weakness);
  if (
    element.id !== id &&
    context.table.preparation.some(({ about, castIds }) => about === id || castIds?.includes(id))
  )
    context.emit({ type: "secretsMoved", from: id, to: element.id });
  markRevealed(context, item);
  if (!staysHidden) return;
  // The item stays whole, since a restore or a deletion can take its element out of the story again.
  const numbered = traits.map((trait) => ({ ...trait, id: trait.id ?? context.newId() }));
  const isFree = !byId(context.table.preparation, element.id);
  context.emit({
    type: "prepared",
    items: [isFree ? { ...item, id: element.id, traits: numbered, held: true } : item],
  });
}

function markRevealed(context: CommandContext, item: Prepared): void {
  context.emit({ type: "revealed", ids: [item.id], items: [item] });
}

/** Reveals a prepared scene, along with any members of its cast that are still only prepared. */
function revealScene(context: CommandContext, scene: Prepared): void {
  frameAs(context, scene);
  const names = new Set(scene.cast?.map(nameKey));
  for (const item of preparedBy(context.table, context.sender.user)) {
    const kind = ELEMENT_KINDS.find((each) => each === item.kind);
    if (!kind || !(scene.castIds?.includes(item.id) ?? names.has(nameKeyOf(item)))) continue;
    if (!item.held || !recordOf(context.table, item.id)) revealElement(context, item, kind);
  }
  // Only a scene from a playset has a cast. Such a scene is added to the setting, so that it is saved with the setting
  // and is not imported twice.
  const { name, text, picture = "" } = scene;
  const { scenes } = context.table.setting;
  if (!scene.cast || scenes.length >= PLAYSET_LIMITS.scenes || byName(scenes, name)) return;
  const cast = castOf(context.table, byId(context.table.preparation, scene.id) ?? scene);
  const opened = {
    id: scene.id,
    name,
    text,
    picture,
    cast: cast.map((each) => each.name),
    castIds: cast.map(({ id }) => id),
    ...(isFaceDown(scene) && !scene.from && { prepared: true, ...(scene.group && { group: scene.group }) }),
    ...(scene.ending && { ending: true }),
  };
  context.emit({ type: "sceneOpened", name, scene: opened });
}

/** Whoever knows a face-down secret may reveal it. One that a player wrote becomes canon, so that takes the narrator. */
function revealSecret(context: CommandContext, item: Prepared): void {
  const isOwn = isOwnSecret(context, item);
  if (!isOwn && !isFaceDown(item)) context.requireNarrator();
  requireWriter(context);
  if (isOwn && byId(seated(context.table), context.own)) noteCharacter(context, context.own, { evenBlank: true });
  const { table } = context;
  const about = isOwn ? ownCharacter(context)?.id : (item.about ?? item.bearer);
  const record = recordOf(table, about) ?? (item.of === "character" ? namesake(table, { name: item.name }) : undefined);
  const { id, name } = record ?? byId(preparedBy(table, context.sender.user), about) ?? item;
  // The story tells the whole secret, so a note that has no room for it loses nothing.
  if (record && v.is(Text, followedBy(record.note, item.text))) addToNote(context, record, item.text);
  const of = item.of === "character" ? undefined : item.of;
  context.emit({ type: "secretTold", element: { id, name: name || "…" }, text: item.text, ...(of && { of }) });
}

const deciders: Deciders<typeof commands> = {
  revealPrepared: {
    kind: "move",
    step: "scene",
    decide(context, { item: id, shown }) {
      requireAsShown(context, id, shown);
      const item = knownItem(context, id);
      const { kind, text } = item;
      if (kind === "note") addMoment(context, text);
      else if (kind === "scene") revealScene(context, item);
      else if (kind === "secret") revealSecret(context, item);
      else if (kind === "clock") {
        requireCaretaker(context);
        revealClock(context, item);
        return;
      } else {
        revealElement(context, item, kind);
        return;
      }
      markRevealed(context, item);
    },
  },
};

export const revealFeature = { commands, deciders, events: {}, evolvers: {} };
