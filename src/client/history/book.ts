// Writes the whole campaign as a book.
import type { Subject } from "../../art/pictures.ts";
import { SKINS } from "../../art/skins.ts";
import { reporting } from "../../report.ts";
import { copyOf, storyElements } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { bookOf, type Block, type Campaign } from "../../story/book/book.ts";
import { bookAsHtml } from "../../story/book/html.ts";
import { bookAsMarkdown } from "../../story/book/markdown.ts";
import { mapInSlices, stretchOf, type Progress } from "../../waiting.ts";
import { languageOf } from "../book-language.ts";
import type { Client } from "../client.ts";
import { directoryOf } from "../directory.ts";
import { elementFace, faceOf } from "../faces.ts";
import type { View } from "../host.ts";
import { fetchAsData } from "../pictures/album.ts";
import { storiesOf } from "./stories.ts";

/** A picture of more bytes is replaced by a drawn one, or the book could be too large to open. */
const LARGEST_PICTURE = 2_000_000;

/** Lists everyone whom a player has played, seat by seat. */
function charactersIn(view: View): Campaign["characters"] {
  const { table, characters, translator } = view;
  const { t } = translator;
  const entries = directoryOf(view).all.flatMap(({ id, formerIds = [], name, kind, picture, seat, status }) => {
    if (!seat) return [];
    const record = table.characters.find((each) => each.id === id || formerIds.includes(each.id));
    const { concept = "", want, bonds, traits: onSheet = [] } = characters.get(record?.id ?? id) ?? {};
    const told = (record && copyOf(table, record)) ?? record;
    // A character who is in the narrator's hands has the traits that the narrator gives them.
    const traits = !onSheet.length || byId(storyElements(table), told?.id) ? (told?.traits ?? []) : onSheet;
    const player = record?.player ?? byId(table.seats, seat)?.name;
    const aside = [player, status && t(`story.${status}`), ...traits.map((trait) => trait.name)]
      .filter(Boolean)
      .join(" · ");
    const text = [told?.note.includes(concept) ? "" : concept, told?.note, want && `${t("sheet.want")}: ${want}`, bonds]
      .filter(Boolean)
      .join("\n");
    return { entry: { id, name, kind, picture, aside, text }, seat, since: record?.session ?? Infinity };
  });
  const place = (seat: string): number => table.seats.findIndex(({ id }) => id === seat);
  return entries
    .sort((a, b) => place(a.seat) - place(b.seat) || a.since - b.since || a.entry.name.localeCompare(b.entry.name))
    .map(({ entry }) => entry);
}

async function embedded(address: string): Promise<string | undefined> {
  if (address.startsWith("data:")) return address;
  // A picture on another site is not fetched, since that site would learn who is reading.
  return new URL(address, location.href).origin === location.origin ? fetchAsData(address, LARGEST_PICTURE) : undefined;
}

async function asHtml(
  { table: { skin }, translator, pictures }: Client,
  blocks: Block[],
  progress: Progress,
): Promise<string> {
  const sources = new Map<object, string>();
  const files = new Map<string, string | undefined>();
  const draw = async (subject: Subject): Promise<void> => {
    const address = pictures.chosen(subject) ?? "";
    if (address && !files.has(address))
      files.set(address, await embedded(address).catch(reporting(`"${address}" could not be put in the book`)));
    // A handout has no name to be drawn from.
    sources.set(subject, files.get(address) ?? (subject.name && (await pictures.draw(subject))));
  };
  await mapInSlices(
    [
      ...new Set(
        blocks.flatMap((block) => ("of" in block ? block.of : (block.type === "told" && block.speaker) || [])),
      ),
    ],
    draw,
    progress,
  );
  return bookAsHtml(blocks, {
    language: translator.language(),
    colours: SKINS[skin].palette,
    sourceOf: (subject) => sources.get(subject) ?? "",
  });
}

export async function bookText(client: Client, format: "html" | "md", progress?: Progress): Promise<string> {
  const sessions = [];
  for await (const story of storiesOf(client).latestFirst(stretchOf(progress, 0, 0.8))) sessions.unshift(story);
  const { view } = client;
  const { table } = view;
  const faces = new Map<string, Subject>();
  // A speaker's picture is made once, however often they speak.
  const sharedFace: Campaign["faceOf"] = (speaker) => {
    const key = speaker.id ?? speaker.name;
    const face = faces.get(key) ?? faceOf(view, speaker);
    faces.set(key, face);
    return face;
  };
  const pictureOf: Campaign["pictureOf"] = (element) => elementFace(view, element).picture;
  const campaign = {
    title: table.setting.title || client.ports.server.worldTitle(),
    table,
    sessions,
    characters: charactersIn(view),
    pictureOf,
    faceOf: sharedFace,
  };
  const blocks = bookOf(
    campaign,
    languageOf(
      view,
      sessions.flatMap(({ deleted }) => deleted),
    ),
  );
  return format === "md" ? bookAsMarkdown(blocks) : asHtml(client, blocks, stretchOf(progress, 0.8, 1));
}
