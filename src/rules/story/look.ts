// Handles the skin, and the scene's description, picture and music. None of them affects the rules.
import * as v from "valibot";
import { bringIn } from "../cast/elements.ts";
import { elementWith, storyElements } from "../cast/records.ts";
import { ElementKind, type StoryElement } from "../cast/state.ts";
import type { CommandContext } from "../core/context.ts";
import { followedBy, isSame } from "../core/edits.ts";
import { toggled } from "../core/lists.ts";
import { nameKey } from "../core/names.ts";
import type { Bodies, Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Flag, Id, LIMITS, list, Named, Picture, SeatIds, seen, Sentence, SubjectId, Text } from "../core/values.ts";
import { isFaceDown } from "../preparation/access.ts";
import type { Prepared } from "../preparation/state.ts";
import { present } from "../seats/circle.ts";
import { houseIsOpen } from "../seats/house.ts";
import { revealClock } from "./clocks.ts";
import { enterScene } from "./scene.ts";
import { Skin } from "./state.ts";

const commands = {
  /** `was` is the description that the writer started from. */
  describeScene: { text: Text, was: seen(Text) },
  /** An empty `picture` goes back to the picture that is drawn from the scene's title. */
  pictureScene: { picture: Picture },
  /** `track` is the UUID of a sound in a playlist. An empty one stops the music. */
  setTrack: { track: Id },
  /**
   * Sets the scene in one move. It overwrites nothing: if the scene already has a title or a description, the new words
   * are added to the description.
   */
  frameScene: {
    title: Text,
    text: Sentence,
    cast: v.optional(
      list(v.object({ ...Named.entries, kind: v.optional(ElementKind), note: v.optional(Text) }), LIMITS.traits),
      [],
    ),
    /** These players come into the scene, if they are here. */
    actors: v.optional(SeatIds),
  },
  setSkin: { skin: Skin },
};

const events = {
  sceneDescribed: { text: Text },
  scenePictured: { picture: Picture },
  trackSet: { track: Id },
  sceneSourced: { source: SubjectId, ending: v.optional(Flag) },
  skinSet: { skin: Skin },
};

function frameScene(context: CommandContext, frame: Bodies<typeof commands>["frameScene"]): void {
  const { title, cast } = frame;
  context.requireNarrator();
  const { title: named, description } = context.table.scene;
  const text = named && !isSame(named, title) ? followedBy(title, frame.text) : frame.text;
  if (!named && title) context.emit({ type: "sceneNamed", title });
  const described = context.reworded(description, followedBy(description, text));
  if (described !== undefined) context.emit({ type: "sceneDescribed", text: described });
  for (const wanted of cast) bringIn(context, wanted);
  for (const seat of frame.actors ?? [])
    if (present(context.table).includes(seat) && !context.open.length) enterScene(context, seat);
}

/** Sets a scene that was written beforehand, brings in its cast, and starts its clocks. */
export function frameAs(
  context: CommandContext,
  written: Pick<Prepared, "name" | "text" | "picture" | "cast" | "castIds" | "ending"> & { id?: string | undefined },
): void {
  const { id: source, name, text, picture, ending } = written;
  frameScene(context, { title: name, text, cast: [] });
  if (source) context.emit({ type: "sceneSourced", source, ...(ending && { ending }) });
  for (const item of context.table.preparation) {
    const isAtHand = isFaceDown(item) || item.owner === context.sender.user;
    if (item.kind === "clock" && source && item.about === source && isAtHand) revealClock(context, item);
  }
  if (picture && !context.table.scene.picture) context.emit({ type: "scenePictured", picture });
  // Members of the cast who have been deleted, or are dead or gone, are not brought in.
  for (const { id, status } of castOf(context.table, written))
    if (!status && !context.table.scene.elements.includes(id))
      context.emit({ type: "staged", element: id, present: true });
  // A player may have taken over someone in the cast.
  const { seats, narrator, scene } = context.table;
  for (const { id: seat, character, left } of seats) {
    const isCast = character && !left && written.castIds?.includes(character);
    if (isCast && seat !== narrator && !scene.actors.includes(seat) && !context.open.length)
      context.emit({ type: "actorSet", seat, present: true });
  }
}

/** Finds the elements that a written scene names. Format 2 stored no ids, so there a name finds whoever has had it. */
export function castOf(table: Table, { cast = [], castIds }: Pick<Prepared, "cast" | "castIds">): StoryElement[] {
  if (castIds) return castIds.flatMap((id) => elementWith(table, id) ?? []);
  const names = new Set(cast.map(nameKey));
  return storyElements(table).filter(({ name, aliases = [] }) =>
    [name, ...aliases].some((each) => names.has(nameKey(each))),
  );
}

const deciders: Deciders<typeof commands> = {
  describeScene: {
    kind: "move",
    step: "scene",
    decide(context, { text: typed, was }) {
      context.requireNarrator();
      const text = context.reworded(context.table.scene.description, typed, was);
      if (text !== undefined) context.emit({ type: "sceneDescribed", text });
    },
  },

  pictureScene: {
    kind: "move",
    step: "scene",
    decide(context, { picture }) {
      context.requireNarrator();
      if (picture !== context.table.scene.picture) context.emit({ type: "scenePictured", picture });
    },
  },

  setTrack: {
    kind: "move",
    step: "scene",
    decide(context, { track }) {
      context.requireNarrator();
      if (track !== (context.table.scene.track ?? "")) context.emit({ type: "trackSet", track });
    },
  },

  frameScene: { kind: "move", step: "scene", decide: frameScene },

  setSkin: {
    kind: "move",
    step: null,
    decide(context, { skin }) {
      if (!houseIsOpen(context.table)) context.requireNarrator();
      if (skin !== context.table.skin || !context.table.skinChosen) context.emit({ type: "skinSet", skin });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  sceneDescribed: ({ scene }, { text }) => ({ scene: { ...scene, description: text } }),
  scenePictured: ({ scene }, { picture }) => ({ scene: { ...scene, picture } }),
  trackSet: ({ scene: { track: _, ...scene } }, { track }) => ({ scene: track ? { ...scene, track } : scene }),
  sceneSourced: ({ scene }, { source, ending }) => ({
    scene: { ...scene, sources: toggled(scene.sources ?? [], source, true), ...(ending && { isEnding: true }) },
  }),
  skinSet: (_, { skin }) => ({ skin, skinChosen: true }),
};

export const lookFeature = { commands, deciders, events, evolvers };
