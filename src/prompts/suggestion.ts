// Puts a drafted scene into words, and keeps those for the narrator apart from the fiction.
import type { Command } from "../rules/core/decide.ts";
import { fill } from "../rules/core/fill.ts";
import { castIn, type Role } from "./casting.ts";
import { opening, type Source } from "./draw.ts";
import type { Draft } from "./scene.ts";

type Frame = Extract<Command, { type: "frameScene" }>;

export interface Suggestion {
  /** These two are for the narrator alone: what in the plot the scene is about, and a question about that. */
  about: string;
  question: string;
  /** This is the fiction, and the next four are its parts. */
  text: string;
  where: string;
  who: string;
  want: string;
  obstacle: string;
  /** This frames the scene, and publishes nothing but the fiction. */
  command: Frame;
}

/** Lists the elements that come on stage. A topic is only talked about, and the lost are only remembered. */
function castOf({ roles: { who, caller, stranger, faction }, where: { place } }: Draft): NonNullable<Frame["cast"]> {
  const entry = (role: Role | undefined, kind: "person" | "faction"): NonNullable<Frame["cast"]> => {
    if (role?.id) return [{ id: role.id, name: role.name, kind }];
    return role?.note ? [{ name: role.name, kind, note: opening(role.note) }] : [];
  };
  return [
    ...(place ? [{ id: place.id, name: place.name, kind: place.kind }] : []),
    ...entry(who, "person"),
    ...entry(caller ?? stranger, "person"),
    ...entry(faction, "faction"),
  ];
}

export function suggestionOf({ tables, material }: Pick<Source, "tables" | "material">, draft: Draft): Suggestion {
  const { hook, hero, angle, roles } = draft;
  const { sentences, language } = tables;
  // In the other languages an article may be part of a name, so it keeps its capital.
  const midSentence = (name: string): string =>
    language === "en" ? name.replace(/^(The|An?) /, (word) => word.toLowerCase()) : name;
  const named = [...castIn(roles), ["hero", hero ?? { name: tables.hero }] as const];
  const names = Object.fromEntries(named.map(([role, each]) => [role, midSentence(each.name)]));
  const caller = roles.caller ?? roles.stranger;
  const introduced = caller?.note && fill(sentences.stranger, { name: caller.name, role: caller.note });
  // Someone new is introduced where the fiction names them.
  const inFiction = { ...names, ...(introduced && { caller: introduced, stranger: introduced }) };
  const [want, obstacle] = [fill(angle.want, inFiction), fill(angle.obstacle, inFiction)];
  const other = roles.who ?? caller ?? roles.faction ?? roles.ally ?? roles.friend;
  const who = (other === caller ? introduced : undefined) ?? other?.name ?? "";
  const text = opening(
    hook.kind === "stranger"
      ? fill(sentences.scene, { who, want, obstacle })
      : fill(sentences.plot, { want, obstacle: opening(obstacle) }),
  );
  const title = opening(draft.where.text);
  const actors = [hero, roles.ally, roles.friend].flatMap((each) => each?.seat ?? []);
  return {
    // Each link is spelt as its target is called now.
    about: material.directory.plain(material.directory.portable(hook.text)),
    question: opening(fill(angle.ask, names)),
    text: fill(sentences.whole, { title, text }),
    where: draft.where.text,
    who,
    want,
    obstacle,
    command: { type: "frameScene", title, text, cast: castOf(draft), actors },
  };
}
