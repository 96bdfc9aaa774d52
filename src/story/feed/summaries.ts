import { changesOf, type Change } from "../../log/changes.ts";
import type { Link } from "../../log/chapter.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import { linesOf, placingOf, type Line } from "../wording/lines.ts";
import { cardWording } from "../wording/rulesets.ts";
import type { Names } from "../wording/types.ts";

export function actedFor({ entry, before }: Link, names: Names): Line[] {
  const nameOf = names(before);
  return entry.as ? [{ type: "log_actedFor", name: entry.player ?? nameOf(entry.by), other: nameOf(entry.as) }] : [];
}

/** Lists the dice that were thrown and the lots that were drawn in the moves that an undo takes back. */
function chanceUndone({ undid, alsoUndid = [] }: Link): ("thrown" | "drawn")[] {
  return (undid ? [undid, ...alsoUndid] : [])
    .flatMap(({ entry }) => entry.events ?? [])
    .flatMap((event) => placingOf(event).dice ?? ("rollOff" in event && event.rollOff?.length ? "thrown" : []));
}

/** Says whether an undo takes back dice or lots, which gives its author another try. */
export function takesBackRoll(link: Link): boolean {
  return chanceUndone(link).length > 0;
}

export function undoLine(link: Link, names: Names): Line {
  const { entry, before } = link;
  const chance = chanceUndone(link);
  const name = entry.player ?? names(before)(entry.by);
  if (chance.includes("thrown")) return { type: "log_undoRoll", name };
  return { type: chance.length ? "log_undoDraw" : "log_undo", name };
}

/** Returns lines about anything else that an undo had to take back, such as bids that had been revealed. */
export function alsoUndone({ after, undid }: Link): Line[] {
  const altered = openProcedures(after).filter(({ kind }) => undid && after[kind] !== undid.before[kind]);
  return altered.flatMap((procedure) => cardWording(procedure).rewound ?? []);
}

/** Sums up an action in a few lines. */
export function summaryOf(link: Link, names: Names): Line[] {
  // What was revealed by a slip is not said a second time.
  if (link.undid && (link.withdraws ?? link.undid.entry.events?.some((event) => placingOf(event).reveals)))
    return [undoLine(link, names)];
  if (link.undid)
    return [undoLine(link, names), ...alsoUndone(link), { type: "log_undone" }, ...summaryOf(link.undid, names)];
  const changes = changesOf(link);
  // An opening scene stands for all that it sets up.
  const opening = changes.filter(({ event }) => event.type === "sceneOpened");
  const main = opening.length ? opening : changes.filter(({ event }) => !placingOf(event).incidental);
  const lines = (main.length ? main : changes).flatMap(({ event, before }) => linesOf(event, before, names));
  return [...actedFor(link, names), ...newsIn(lines).slice(-3)];
}

function newsIn(lines: Line[]): Line[] {
  // That an element was revised is worth saying only if nothing else happened.
  const news = lines.filter(({ type }) => type !== "revised");
  return news.length ? news : lines;
}

/** A move that says more than this, such as bringing a playset, is only summed up. */
const MOST_SPOKEN = 20;

/** The story shows a scene's description itself, so its new paragraphs are said, and not just that it has changed. */
function inFull({ event, before }: Change, names: Names): Line[] {
  // The scene's title has been said already.
  if (event.type === "sceneOpened" && before.scene.title === event.name) return [];
  const known = before.scene.description.split("\n");
  const added = event.type === "sceneDescribed" ? event.text.split("\n").filter((text) => !known.includes(text)) : [];
  const text = added.join(" ").trim();
  return text ? [{ type: "moment", text }] : linesOf(event, before, names);
}

/** Returns what a screen reader says of an action. Unlike a summary, it leaves out nothing that the story tells. */
export function spokenLinesOf(link: Link, names: Names): Line[] {
  const told = changesOf(link).filter(({ event }) => !placingOf(event).incidental || placingOf(event).told === "story");
  const lines = link.undid ? [] : newsIn(told.flatMap((change) => inFull(change, names)));
  return lines.length && lines.length <= MOST_SPOKEN ? [...actedFor(link, names), ...lines] : summaryOf(link, names);
}
