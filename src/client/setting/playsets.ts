// Reads and saves playsets. The parser is large, so this loads when it is first needed.
import { unknownTo } from "../../rules/core/names.ts";
import { asName } from "../../rules/seats/users.ts";
import { PLAYSET_LIMITS, type Playset } from "../../rules/setting/playset.ts";
import { optionOf, optionsOn, textAt, traitOf, traitsOn } from "../../sheets/items.ts";
import { playsetOf } from "../../text/playset/of-table.ts";
import { splitOwnPictures, withOwnPictures } from "../../text/playset/own-pictures.ts";
import { readingSteps, type Reading } from "../../text/playset/read.ts";
import { writeElement, writePlayset } from "../../text/playset/write.ts";
import { inSlices, mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { elementFace } from "../faces.ts";
import { plainText, withoutSecrets } from "../html.ts";
import { picturesFor } from "../pictures/album.ts";
import type { ActorData, Ports } from "../ports.ts";
import { ownActors } from "./material.ts";

export { withoutPicturesElsewhere } from "../../text/playset/contents.ts";
export { unreadBy } from "../../text/playset/of-table.ts";

export const readPlayset = (text: string): Promise<Reading> => inSlices(readingSteps(text));

/** Reads a playset that may be brought in, and keeps the pictures in its file at hand until then. */
export function openPlayset({ pictures }: Client, text: string): Promise<Reading> {
  pictures.lent = splitOwnPictures(text.length > PLAYSET_LIMITS.file ? "" : text).pictures;
  return readPlayset(text);
}

/** A playset's characters and traits are for everyone, so secret blocks stay behind. */
function openText(html: string): string {
  return plainText(withoutSecrets(html));
}

function asReadyMade({ name, portrait, sheet }: ActorData): Playset["characters"][number] {
  const text = (field: string): string => textAt(sheet.fields, `system.${field}`);
  return {
    name: asName(name),
    concept: text("concept"),
    want: text("want"),
    bonds: text("bonds"),
    picture: portrait ?? "",
    note: openText(text("notes")),
    secret: "",
    traits: traitsOn(sheet).map(({ name, rating, weakness }) => ({ name, rating, weakness, text: "" })),
    options: optionsOn(sheet).slots.flatMap((each, slot) => (each ? { name: each.name, slot, text: each.effect } : [])),
  };
}

/** Adds the world's own material. What is in a pack is left out, since it is its makers' to share. */
async function withWorld(ports: Ports, playset: Playset): Promise<Playset> {
  const library = await ports.library();
  const [actors, prompts] = await Promise.all([ownActors(ports, "character"), library.prompts(false)]);
  const [traits, options] = [library.items("trait"), library.items("option")];
  const both = <T extends { name: string }>(first: T[], more: T[]): T[] =>
    unknownTo([], [...first, ...more], ({ name }) => name);
  return {
    ...playset,
    characters: both(playset.characters, actors.filter(({ home }) => home === "world").map(asReadyMade)),
    traits: both(
      playset.traits,
      traits.flatMap(({ id, fields }) => {
        const trait = traitOf(id, fields);
        return trait ? { ...trait, text: openText(textAt(fields, "system.description")) } : [];
      }),
    ),
    options: both(
      playset.options,
      options.flatMap(({ id, fields }) => {
        const option = optionOf(id, fields);
        return option ? { name: option.name, slot: option.slot ?? 0, text: option.effect } : [];
      }),
    ),
    prompts: unknownTo([], [...playset.prompts, ...prompts], ({ table, text }) => `${table} ${text}`),
  };
}

export async function playsetText(client: Client): Promise<string> {
  const { view, ports } = client;
  const playset = await withWorld(
    ports,
    playsetOf(view.table, view.sender, (element) => elementFace(view, element).picture),
  );
  const text = writePlayset(
    playset,
    await mapInSlices([...playset.elements.entries()], ([i, each]) => writeElement(playset, each, i)),
  );
  return withOwnPictures(text, await picturesFor(client, JSON.stringify(playset)));
}
