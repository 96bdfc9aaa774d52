import { directoryAt } from "../../rules/cast/mentions.ts";
import { storyElements } from "../../rules/cast/records.ts";
import { ELEMENT_KINDS, type StoryElement } from "../../rules/cast/state.ts";
import type { Sender } from "../../rules/core/context.ts";
import { mapMarked } from "../../rules/core/marks.ts";
import { isSameName, nameKey, unknownTo } from "../../rules/core/names.ts";
import { Table } from "../../rules/core/state.ts";
import { isFaceDown, mayReadItem, preparedBy } from "../../rules/preparation/access.ts";
import type { Prepared } from "../../rules/preparation/state.ts";
import type { Playset, ReadyClock, ReadyTrait } from "../../rules/setting/playset.ts";
import { clocksFor } from "../../rules/story/clocks.ts";

type Secret = Pick<Prepared, "about" | "of" | "name" | "text">;

/** A playset knows each element, scene and clock by its name, so a namesake is numbered. */
function numbered<T extends { name: string }>(items: readonly T[]): T[] {
  const counts = new Map<string, number>();
  return items.map((each) => {
    const count = (counts.get(nameKey(each.name)) ?? 0) + 1;
    counts.set(nameKey(each.name), count);
    return count > 1 ? { ...each, name: `${each.name} (${count})` } : each;
  });
}

const ready = ({ name, rating, weakness = false }: Omit<StoryElement["traits"][number], "id">): ReadyTrait => ({
  name,
  rating,
  weakness,
  text: "",
});

/** Counts what lies face down that this user has not read, and so cannot save. */
export const unreadBy = (table: Table, user: string): number =>
  table.preparation.filter((item) => isFaceDown(item) && !mayReadItem(table, item, user)).length;

/**
 * Makes a playset of a campaign's setting, this user's preparation and the face-down items that they have read. It
 * leaves out play, and whatever they may not read.
 */
export function playsetOf(
  stored: Table,
  sender: Sender,
  pictureOf: (element: StoryElement) => string | undefined,
): Playset {
  const directory = directoryAt(stored, sender);
  const inOrder = storyElements(stored);
  const renamed = new Map(numbered(inOrder).flatMap((each, i) => (each === inOrder[i] ? [] : [[each.id, each.name]])));
  const prose = (text: string): string => directory.portable(text, renamed);
  const table = mapMarked(Table, { ...stored, preparation: preparedBy(stored, sender.user) }, { prose });
  const { setting, skin, threads, preparation: own } = table;
  const { answers: _, brought: __, threads: ___, clocks: ____, questions, scenes, told, ...kept } = setting;
  const ids = new Set([...storyElements(table), ...scenes, ...own].map(({ id }) => id));
  const secrets = new Map<string, Secret[]>();
  const known: Secret[] = [...told, ...own.filter(({ kind }) => kind === "secret")];
  for (const item of known) {
    const key = item.about && ids.has(item.about) ? item.about : `${item.of ?? "element"} ${nameKey(item.name)}`;
    secrets.set(key, [...(secrets.get(key) ?? []), item]);
  }
  /** Each secret is taken once, so that those that are left over can be saved too. */
  const secret = (...keys: string[]): string => {
    const items = keys.flatMap((key) => secrets.get(key) ?? []);
    for (const key of keys) secrets.delete(key);
    return items.map(({ text }) => text).join("\n");
  };
  // A fixed narrator can hold back a revealed element's traits. Such an element is saved once, as prepared, so that its
  // traits stay hidden.
  const held = new Map(own.map((item) => [item.id, item]));
  const inStory = new Set(storyElements(table).map(({ id }) => id));
  const unrevealed = own.filter(({ id }) => !inStory.has(id));
  const shared = storyElements(table).map((each) => ({
    name: each.name,
    ...(!each.anyKind && { kind: each.kind }),
    ...(each.status && { status: each.status }),
    picture: pictureOf(each) ?? "",
    note: each.note,
    secret: secret(each.id),
    traits: unknownTo([], [...each.traits, ...(held.get(each.id)?.traits ?? [])], ({ name }) => name).map(ready),
    ...(held.has(each.id) && { prepared: true }),
  }));
  const prepared = unrevealed.flatMap(({ id, name, text, traits, picture = "", status, group, ...item }) => {
    const kind = ELEMENT_KINDS.find((each) => each === item.kind);
    return kind
      ? {
          name,
          kind,
          ...(status && { status }),
          picture,
          note: text,
          secret: secret(id),
          traits: traits.map(ready),
          prepared: true,
          ...(group && { group }),
        }
      : [];
  });
  const elements = numbered([...shared, ...prepared]);
  const saved = [
    ...storyElements(table),
    ...unrevealed.filter(({ kind }) => ELEMENT_KINDS.some((each) => each === kind)),
  ];
  const castNames = ({ cast = [], castIds }: Pick<Prepared, "cast" | "castIds">): string[] => {
    // Format 2 stored no ids, so there a name finds whoever has had it.
    const hasHad =
      (name: string) =>
      (each: (typeof saved)[number]): boolean =>
        [each.name, ...("by" in each ? (each.aliases ?? []) : [])].some((one) => isSameName(one, name));
    const places =
      castIds?.map((id) => saved.findIndex((each) => each.id === id)) ??
      cast.map((name) => saved.findIndex(hasHad(name)));
    return places.flatMap((i) => elements[i]?.name ?? []);
  };
  const written = numbered(
    [...scenes, ...own.flatMap((item) => (item.kind === "scene" ? { ...item, prepared: true } : []))].map((scene) => ({
      ...scene,
      secret: secret(scene.id ?? "", `scene ${nameKey(scene.name)}`),
    })),
  );
  const owners = new Map<string | undefined, ReadyClock["about"]>([
    ...saved.map(({ id, name }, i) => [id, { kind: "element", name: elements[i]?.name ?? name }] as const),
    ...written.map(({ id, name }) => [id, { kind: "scene", name }] as const),
    ...threads.map(({ id, text }) => [id, { kind: "thread", name: text }] as const),
  ]);
  const clocks = clocksFor(table, sender.user).map(({ id: _, about: subject, ...clock }) => {
    const about = subject && owners.get(subject);
    return { ...clock, ...(about && { about }) };
  });
  const parts = {
    characters: kept.characters.map((each) => ({ ...each, secret: secret(`character ${nameKey(each.name)}`) })),
    scenes: written.map(({ name, text, picture = "", prepared, group, ending, ...scene }) => ({
      name,
      text,
      picture,
      secret: scene.secret,
      cast: castNames(scene),
      ...(prepared && { prepared }),
      ...(prepared && group && { group }),
      ...(ending && { ending }),
    })),
  };
  // A secret whose subject is gone, or is a player's character, becomes one of the playset's own.
  const rest = [...secrets.values()].flat().map(({ of, name, text }) => (of === "premise" ? text : `${name}\n${text}`));
  return {
    ...kept,
    ...parts,
    skin,
    secret: rest.join("\n"),
    questions: questions.map(({ text }) => text),
    elements,
    clocks: numbered(clocks),
    threads: threads.map(({ text }) => text),
  };
}
