// Puts a drafted scene into words, and keeps those for the narrator apart from the fiction.
import type { Command } from "../rules/core/decide.ts";
import { fill } from "../rules/core/fill.ts";
import { nameKey } from "../rules/core/names.ts";
import { castIn, NAMED, type Role } from "./casting.ts";
import { opening, type Source } from "./draw.ts";
import type { Hook } from "./material.ts";
import type { Draft } from "./scene.ts";

type Frame = Extract<Command, { type: "frameScene" }>;

export interface Suggestion {
  /** These two are for the narrator alone: what in the plot the scene is about, and a question about that. */
  about: string;
  question: string;
  /** This is the fiction, and the next three are its parts. A part that the scene does not have is empty. */
  text: string;
  where: string;
  who: string;
  want: string;
  /** The question about a stranger offers this. */
  obstacle: string;
  /** This frames the scene, and publishes nothing but the fiction. */
  command: Frame;
}

/** Lists the elements that come on stage. A topic is only talked about, and the lost are only remembered. */
function castOf({ roles: { who, stranger, faction }, where }: Draft): NonNullable<Frame["cast"]> {
  const place = where?.place;
  const entry = (role: Role | undefined, kind: "person" | "faction"): NonNullable<Frame["cast"]> => {
    if (role?.id) return [{ id: role.id, name: role.name, kind }];
    return role?.note ? [{ name: role.name, kind, note: opening(role.note) }] : [];
  };
  return [
    ...(place ? [{ id: place.id, name: place.name, kind: place.kind }] : []),
    ...entry(who, "person"),
    ...entry(stranger, "person"),
    ...entry(faction, "faction"),
  ];
}

/** An opening quotes at most this many characters. */
const LONGEST_QUOTE = 240;

function shortened(text: string): string {
  const letters = [...new Intl.Segmenter().segment(text.replace(/\s+/g, " "))].map(({ segment }) => segment);
  const kept = letters.slice(0, LONGEST_QUOTE).join("");
  return letters.length > LONGEST_QUOTE ? `${kept.replace(/ \S{0,30}$/, "")}…` : kept;
}

/** `unlinked` turns a link to a document into its label. */
export function suggestionOf(
  { tables, material }: Pick<Source, "tables" | "material">,
  draft: Draft,
  unlinked: (text: string) => string = String,
): Suggestion {
  const { hook, hero, angle, roles, where } = draft;
  const { sentences, language } = tables;
  // In the other languages an article may be part of a name, so it keeps its capital.
  const midSentence = (name: string): string =>
    language === "en" ? name.replace(/^(The|An?) /, (word) => word.toLowerCase()) : name;
  const named = [...castIn(roles), ["hero", hero ?? { name: tables.hero }] as const];
  const names = Object.fromEntries(named.map(([role, each]) => [role, midSentence(each.name)]));
  // Each link is spelt as its target is called now. An `@` that links nobody is left out.
  const plain = (text: string): string =>
    unlinked(material.directory.plain(material.directory.portable(text))).replace(/(?<!\S)@(?=\p{L})/gu, "");
  const source = shortened(plain(hook.quote ?? ""));
  const { stranger } = roles;
  const who = stranger?.note
    ? fill(sentences.stranger, { name: stranger.name, role: stranger.note })
    : ((stranger ?? roles.who ?? roles.faction ?? roles.ally ?? roles.friend)?.name ?? "");
  const [want, obstacle] = [fill(angle.opening, names), fill(draft.obstacle ?? "", names)];
  const own = opening(stranger ? fill(sentences.scene, { who, want }) : fill(sentences.opening, { opening: want }));
  const quoted = fill(sentences.quoted, { source });
  const leads: Partial<Record<Hook["kind"], string[]>> = {
    thread: [source],
    want: [quoted],
    // A bond is only a fragment, so it is quoted only when the opening has no name to go by.
    bond: NAMED.some((role) => roles[role]) ? [] : [quoted],
    answer: [shortened(plain(hook.asked ?? "")), quoted],
  };
  // What was said of the lost may no longer hold, though a question about them still stands.
  const lead = hook.kind === "mystery" ? [source] : roles.lost ? [] : (leads[hook.kind] ?? []);
  const text = lead.reduceRight((rest, words) => fill(sentences.whole, { title: opening(words), text: rest }), own);
  const heading = opening(fill(angle.title, { ...names, source }));
  const title =
    where && !nameKey(heading).includes(nameKey(where.text))
      ? fill(sentences.placed, { title: heading, place: opening(where.text) })
      : heading;
  const asked = opening(fill(angle.ask, names));
  // An obstacle is drawn blind and may not fit, so the narrator is only offered it.
  const ask = obstacle ? fill(sentences.snag, { ask: asked, obstacle }) : asked;
  const place = midSentence(draft.likely?.name ?? "");
  const actors = [hero, roles.ally, roles.friend].flatMap((each) => each?.seat ?? []);
  return {
    about: plain(hook.text),
    question: where ? ask : fill(sentences.asks, { ask, where: opening(fill(draft.askWhere, { ...names, place })) }),
    text: fill(sentences.whole, { title, text }),
    where: where?.text ?? "",
    who,
    want,
    obstacle,
    command: { type: "frameScene", title, text, cast: castOf(draft), actors },
  };
}
