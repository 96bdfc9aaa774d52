// Lists what in the plot a scene could be about.
import { byId, withoutId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { Source } from "./draw.ts";
import { usableOf, type Hero, type Hook } from "./material.ts";
import { mightName, namedIn } from "./named.ts";
import { anyOf, stemsOf } from "./own-language.ts";

/** Says how often each kind of hook comes up, however many there are of that kind. */
const PULL: Record<Hook["kind"], number> = {
  thread: 4,
  mystery: 4,
  clock: 2.5,
  fullClock: 4,
  want: 0.6,
  bond: 8,
  person: 1.5,
  wound: 1,
  answer: 0.2,
  death: 8,
  loss: 2,
  reveal: 4,
  news: 3,
  won: 1.5,
  failed: 3,
  scene: 0.7,
  stranger: 0.01,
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
    // The usual questions speak of “your character”, which no scene can open with.
    const asked = byId(setting.questions, question)?.text;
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
    ...[hero, ...withoutId(players, hero.id)].flatMap((bearer) =>
      bearer.bonds.split("\n").map((text): Hook => ({ kind: "bond", text, quote: text, bearer, about: [] })),
    ),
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

/** Lists the people who have a note to play them from, and whom the latest scenes have left out. */
function peopleIn({ material }: Source): Hook[] {
  const seen = new Set(material.recent.scenes.slice(-5).flatMap(({ cast }) => cast));
  const speaksOfLost = mightName(material.lost);
  return usableOf(material, "person").flatMap(({ id, name, note }): Hook | [] => {
    const [line = ""] = note.split("\n");
    return line && !seen.has(id) && !speaksOfLost(line)
      ? { kind: "person", text: `${name}\n${line}`, about: [id] }
      : [];
  });
}

/** Says whether a clock has outlasted the thread or the scene that it belonged to. */
function isLeftOver({ material: { table, directory } }: Source, clock: Table["clocks"][number] | undefined): boolean {
  const id = clock?.about;
  return Boolean(id && !(byId(table.threads, id) ?? directory.get(id) ?? table.scene.sources?.includes(id)));
}

export function hooksFor(source: Source, hero: Hero | undefined): Hook[] {
  const { table, directory, recent } = source.material;
  // A clock that never moved before its thread or scene ended is no longer a threat.
  const running = table.clocks.filter((clock) => clock.filled || !isLeftOver(source, clock));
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
    ...peopleIn(source),
    ...(hero ? hooksOfHero(source, hero) : []),
    ...recent.happened.filter((each) => !each.hero || each.hero === hero?.id),
    STRANGER,
  ];
}

/** Lists the ids of all whom the hero has to do with: by their want or a bond, by a tie, or by a scene lately. */
function circleOf({ material }: Source, hero: Hero): Set<string> {
  const { recent, table } = material;
  return new Set([
    hero.id,
    ...namedIn(
      material,
      `${hero.want}
${hero.bonds}`,
    ).named.map(({ id }) => id),
    ...table.ties.flatMap(({ from, to }) => ([from, to].includes(hero.id) ? [from, to] : [])),
    ...recent.scenes.flatMap(({ cast }) => (cast.includes(hero.id) ? cast : [])),
  ]);
}

/** Says whether a text shares a word with a character's sheet, as a thread about “the commissioner” may, naming nobody. */
function speaksOf({ tables }: Source, text: string, { concept, want, bonds }: Hero): boolean {
  const own = new Set(stemsOf(`${concept} ${want} ${bonds}`));
  return stemsOf(text).some((stem) => own.has(stem) && !tables.commonStems.has(stem));
}

/** What has happened soon grows stale, and means less to a hero who was not there. */
function freshness({ material }: Source, age: number, hero: Hero | undefined): number {
  const wasThere = !age || material.recent.scenes.at(-1 - age)?.cast.includes(hero?.id ?? "");
  return (wasThere ? 1 : 0.2) / Math.max(1, age) ** 2;
}

/** Counts the latest scenes that have played a bond, by bringing its bearer together with a person whom it names. */
function meetings({ material }: Source, bond: string, bearer: Hero | undefined): number {
  const others = namedIn(material, bond).named.filter(({ kind, seat }) => kind === "person" && !seat);
  const met = ({ cast }: { cast: string[] }): boolean =>
    cast.includes(bearer?.id ?? "") && others.some(({ id }) => cast.includes(id));
  return material.recent.scenes.filter(met).length;
}

/** Returns a function that says how pressing a hook is for this hero. */
export function pullsFor(source: Source, hero: Hero | undefined): (hook: Hook) => number {
  const { material } = source;
  const { table, recent } = material;
  const circle = hero && circleOf(source, hero);
  return ({ kind, id, text, quote, about, bearer, progress = 0, age = 0 }) => {
    if (["news", "reveal", "won", "failed", "death", "loss"].includes(kind))
      return PULL[kind] * freshness(source, age, hero);
    if (kind === "clock")
      return PULL.clock * 4 * progress ** 3 * (isLeftOver(source, byId(table.clocks, id)) ? 0.01 : 1);
    const isQuoted = ["thread", "mystery", "want", "bond", "answer"].includes(kind);
    // A scene has opened with these very words lately.
    if (isQuoted && recent.told.some((told) => told.includes((quote ?? text).toLowerCase()))) return PULL[kind] / 200;
    if (kind === "wound") {
      const isPlayed = recent.scenes.some(({ title }) => title.includes(text));
      return PULL.wound * (isPlayed || !recent.wounds.includes(text) ? 0.01 : 1);
    }
    if (kind === "bond")
      return (PULL.bond * (bearer?.id === hero?.id ? 2 : 0.25)) / 10 ** meetings(source, text, bearer);
    if (kind === "person") return PULL.person * (about.some((id) => circle?.has(id)) ? 1 : 0.05);
    if (!hero || !circle || (kind !== "thread" && kind !== "mystery")) return PULL[kind];
    // A thread that the table opened in this session is on everyone's mind. A playset's are there from the first scene.
    const thread = byId(table.threads, id);
    if (thread?.session === table.session.number && thread.scene > 1) return PULL[kind] * 2;
    const concerned = namedIn(material, text).named.map((each) => each.id);
    if (concerned.some((id) => circle.has(id)) || speaksOf(source, text, hero)) return PULL[kind] * 1.5;
    if (material.players.some((other) => speaksOf(source, text, other))) return PULL[kind] / 200;
    return PULL[kind] * (concerned.length ? 0.1 : 0.2);
  };
}
