// Lists what in the plot a scene could be about.
import { byId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { Source } from "./draw.ts";
import { lastWith, type Hero, type Hook } from "./material.ts";
import { namedIn } from "./named.ts";
import { anyOf, stemsOf } from "./own-language.ts";

/** Says how often each kind of hook comes up, however many there are of that kind. */
const PULL: Record<Hook["kind"], number> = {
  thread: 4,
  mystery: 4,
  clock: 2.5,
  fullClock: 4,
  want: 2,
  bond: 3,
  wound: 3,
  answer: 1,
  death: 5,
  loss: 2,
  reveal: 4,
  news: 3,
  won: 3,
  failed: 3,
  scene: 1,
  stranger: 0.3,
};

export const STRANGER: Hook = { kind: "stranger", text: "", about: [] };

/**
 * Session zero also asks how the group wants to play, and what to keep off the page. No scene is made of such an answer.
 * These words mark such a question, in each of our languages.
 */
const ABOUT_PLAY = [
  "we us our together story tale game play campaign scenes? page veils? players?",
  "wir uns unsere?[mnrs]? gemeinsam geschichte spiel kampagne szenen?",
  "\\p{L}+[ae]mos nos nuestr[oa]s? noss[oa]s? juntos historia história juego jogo campaña campanha escenas? cenas?",
  "nous notre ensemble histoire jeu campagne scènes?",
].map(anyOf);
const isAboutPlay = (question: string): boolean =>
  /私たち|物語|ゲーム|キャンペーン|シーン/.test(question) || ABOUT_PLAY.some((words) => question.search(words) >= 0);

/** A question about what is to come has no witness and no clue. These words mark one, in each of our languages. */
const FUTURE = anyOf(
  "will shall can going gets wird werden kann \\p{L}+r(?:á|án|ão|ont) va vont vai vão sera aura fera pourra",
);
const isMystery = (thread: string): boolean =>
  /[?？]\W*$/.test(thread) && thread.search(FUTURE) < 0 && !/だろう|できる/.test(thread);

/** An answer such as “Having a bath.” leaves nothing to ask about. Each Japanese character counts as three letters. */
const isBrief = (answer: string): boolean => answer.replace(/[\u3040-\u9fff]/g, "...").length < 28;

function answersOf({ material }: Source, hero: Hero): Hook[] {
  const { seats, setting } = material.table;
  // The answers were given for the seat's first character.
  const first = byId(seats, hero.seat)?.first;
  if (first && material.directory.get(first)?.id !== hero.id) return [];
  return setting.answers.flatMap(({ question, seat, text }): Hook | [] => {
    const asked = byId([...setting.questions, ...material.usualQuestions], question)?.text;
    const isOwn = seat === hero.seat && asked && !isAboutPlay(asked) && !isBrief(text);
    return isOwn ? { kind: "answer", text: `${asked}\n${text}`, asked, quote: text, about: [] } : [];
  });
}

function hooksOfHero(source: Source, hero: Hero): Hook[] {
  const { table, directory, players } = source.material;
  const wounds = table.wounds.flatMap(({ id, name, bearer: borne }): Hook | [] => {
    const bearer = byId(players, directory.get(borne.id)?.id);
    return bearer ? { kind: "wound", id, text: name, quote: name, bearer, about: [bearer.id] } : [];
  });
  const hooks: Hook[] = [
    { kind: "want", text: hero.want, quote: hero.want, about: [] },
    ...hero.bonds.split("\n").map((text): Hook => ({ kind: "bond", text, quote: text, about: [] })),
    ...wounds,
    ...answersOf(source, hero),
  ];
  return hooks.filter(({ text }) => /\p{L}/u.test(text));
}

/** A full clock has overtaken its own thread, and one that repeats two words of its name, as a deadline does. */
function overtakes({ name, size, filled, about }: Table["clocks"][number], thread: Table["threads"][number]): boolean {
  const shared = new Set(stemsOf(name).filter((stem) => stemsOf(thread.text).includes(stem)));
  return filled === size && (about === thread.id || shared.size >= 2);
}

export function hooksFor(source: Source, hero: Hero | undefined): Hook[] {
  const { table, directory, recent } = source.material;
  const hasOwner = (id: string): boolean =>
    Boolean(byId(table.threads, id) ?? directory.get(id) ?? table.scene.sources?.includes(id));
  // A clock that never moved before its thread or scene ended is no longer a threat.
  const running = table.clocks.filter(({ filled, about }) => filled || !about || hasOwner(about));
  const threads = table.threads.filter((thread) => !running.some((clock) => overtakes(clock, thread)));
  const clocks = running.map(({ id, name, size, filled, about = "" }): Hook => {
    const thread = byId(table.threads, about);
    return {
      kind: filled === size ? "fullClock" : "clock",
      id,
      text: `${name} (${filled}/${size})`,
      quote: name,
      progress: filled / size,
      // A clock runs on, though its thread may speak of the dead.
      about: thread ? directory.mentioned(thread.text).flatMap((each) => (each.status ? [] : each.id)) : [about],
    };
  });
  return [
    ...threads.map(({ id, text }): Hook => ({
      kind: isMystery(text) ? "mystery" : "thread",
      id,
      text,
      quote: text,
      about: [],
    })),
    ...clocks,
    ...(hero ? hooksOfHero(source, hero) : []),
    ...recent.happened.filter((each) => !each.hero || each.hero === hero?.id),
    STRANGER,
  ];
}

/** Says how pressing a hook is, against others of its kind. */
export function pullOf({ material }: Source, hook: Hook, hero: Hero | undefined): number {
  const { kind, text, quote, progress = 0 } = hook;
  if (kind === "clock") return PULL.clock * (0.3 + 2 * progress);
  const isQuoted = ["thread", "mystery", "want", "bond", "answer"].includes(kind);
  if (!isQuoted) return PULL[kind];
  // A scene has opened with these very words lately.
  if (material.recent.told.some((told) => told.includes((quote ?? text).toLowerCase()))) return PULL[kind] / 20;
  const near = [hero?.id, ...lastWith(material, hero)];
  return PULL[kind] * (namedIn(material, text).named.some(({ id }) => near.includes(id)) ? 2 : 1);
}
