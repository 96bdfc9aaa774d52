// How the campaign and the present scene look and read. None of it bears on play.
import * as v from "valibot";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Text } from "../core/values.ts";
import { checkUnedited } from "./edits.ts";
import { houseIsOpen } from "./house.ts";
import { Skin } from "./state.ts";

export const lookCommands = {
  /** `was` is the description that the writer started from. */
  describeScene: { text: Text, was: v.optional(Text) },
  /** An empty one goes back to the picture that is drawn from the title. */
  pictureScene: { picture: Text },
  setSkin: { skin: Skin },
};

export const lookEvents = {
  sceneDescribed: { text: Text },
  scenePictured: { picture: Text },
  skinSet: { skin: Skin },
};

export const lookDeciders: Deciders<typeof lookCommands> = {
  describeScene(context, { text, was }) {
    context.requireNarrator();
    checkUnedited(context.table.scene.description, was, text);
    if (text !== context.table.scene.description) context.emit({ type: "sceneDescribed", text });
  },

  pictureScene(context, { picture }) {
    context.requireNarrator();
    if (picture !== context.table.scene.picture) context.emit({ type: "scenePictured", picture });
  },

  setSkin(context, { skin }) {
    if (!houseIsOpen(context.table)) context.requireNarrator();
    if (skin !== context.table.skin) context.emit({ type: "skinSet", skin });
  },
};

export const lookEvolvers: Evolvers<typeof lookEvents> = {
  sceneDescribed: ({ scene }, { text }) => ({ scene: { ...scene, description: text } }),
  scenePictured: ({ scene }, { picture }) => ({ scene: { ...scene, picture } }),
  skinSet: (_, { skin }) => ({ skin }),
};
