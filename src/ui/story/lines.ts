import type { EventBodies, TableEvent } from "../../rules/core/evolve.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import { otherSide, type Pool, type RollOff, type SeatId, type Side, type Wound } from "../../rules/core/values.ts";
import { forceOf, leadOf } from "../../rules/orbit/conflict.ts";
import { seatName, signed, type Line } from "../words.ts";

type Data = NonNullable<Line["data"]>;

/** A line's data, with `as` where the event has more than one wording. */
type Wording = Record<string, string | number | undefined>;
type Wordings = { [K in keyof EventBodies]?: (event: EventBodies[K], before: Table) => Wording | Wording[] };

const total = ({ story, bonus }: Pool): Data => ({ count: story + bonus });
const wound = ({ wound: { name, rating, bearer } }: { wound: Wound }): Data => ({
  wound: name,
  rating,
  name: bearer.name,
});
const element = ({ element: { name } }: { element: { name: string } }): Data => ({ element: name });
const when = (condition: unknown, as: string): Wording => (condition ? { as } : {});

function leadName(table: Table, side: Side): Data {
  return { name: seatName(table, table.conflict && leadOf(table.conflict, side)) };
}

function rollOff(table: Table, rolls: RollOff = []): Wording {
  const rounds = rolls.map((round) => round.map(({ seat, face }) => `${seatName(table, seat)} ${face}`).join(", "));
  return rounds.length ? { as: "rolled", rolls: rounds.join(" → ") } : {};
}

function citeName(table: Table, { seat, cite }: { seat: SeatId; cite: string }): Data {
  const party = byId(table.conflict?.members ?? [], seat) ?? byId(table.question?.parties ?? [], seat);
  return { trait: byId(party?.cites ?? [], cite)?.name ?? "" };
}

const wordings: Wordings = {
  awaySet: ({ away }) => when(!away, "back"),
  chairMoved: ({ seat }) => when(!seat, "empty"),
  corrected: ({ story, bonus, reason }) => ({ story: signed(story), bonus: signed(bonus), reason }),
  toppedUp: ({ story }) => ({ count: story }),
  namesDrawn: ({ draw }, table) => draw.map(([a, b]) => ({ name: seatName(table, a), other: seatName(table, b) })),
  orderDrawn: ({ order }, table) => ({ order: order.map((seat) => seatName(table, seat)).join(" → ") }),
  orderAdvanced: () => [],
  openingRolled: ({ rolls }, table) => rollOff(table, rolls),
  sessionStarted: ({ number }) => ({ number }),
  sceneStarted: ({ number, title, spotlight }, table) => [
    { number, name: seatName(table, table.narrator), ...when(!table.narrator, "empty") },
    ...(spotlight ? [{ as: "spotlight", name: seatName(table, spotlight) }] : []),
    ...(title ? [{ as: "titled", title }] : []),
  ],
  sceneNamed: ({ title }) => ({ title }),
  actorSet: ({ present }) => when(!present, "out"),
  voted: ({ ballot: { id, nominee, reason } }, table) => ({
    name: seatName(table, id),
    ...(nominee ? { other: seatName(table, nominee), reason, ...when(reason, "why") } : { as: "withheld" }),
  }),
  rewarded: ({ bonus }) => ({ count: bonus }),
  sessionEnded: (_, { session }) => ({ number: session.number }),

  established: element,
  revised: element,
  forgotten: element,
  traitEstablished: (event) => ({ ...element(event), trait: event.trait.name, rating: event.trait.rating }),
  staged: ({ element: id, present }, table) => ({
    element: byId(table.elements, id)?.name ?? "",
    ...when(!present, "out"),
  }),
  requested: ({ request }, table) => ({ name: seatName(table, request.seat), text: request.text }),
  answered: ({ request, accepted }) => ({ text: request.text, ...when(!accepted, "declined") }),
  wounded: wound,
  healed: wound,

  intended: ({ text }) => (text ? { text } : { as: "ready" }),
  cited: ({ cite }) => ({ trait: cite.name, ...when(cite.hinders, "hindering") }),
  uncited: (event, table) => citeName(table, event),
  bidPlaced: ({ force, paid }) => ({ force, ...total(paid) }),
  rolled: ({ side, face }, table) => ({ ...leadName(table, side), face }),
  tied: (_, { conflict }) => ({ a: conflict?.dice[0] ?? 0, b: conflict?.dice[1] ?? 0 }),
  roundWon: ({ winner, damage }, table) => {
    const { conflict } = table;
    const score = (side: Side): number => (conflict ? (conflict.dice[side] ?? 0) + forceOf(conflict, side) : 0);
    return { ...leadName(table, winner), high: score(winner), low: score(otherSide(winner)), damage };
  },
  woundTaken: wound,
  pressed: ({ left }) => ({ left }),
  soaked: ({ paid }) => total(paid),
  roundStarted: ({ round }) => ({ round }),
  endingProposed: ({ ending, side }, table) => ({ ...leadName(table, side), as: ending }),
  refunded: ({ returned }) => total(returned),
  conflictEnded: ({ ending }, table) => {
    const winner = table.conflict?.effect?.winner;
    return { as: ending, ...(ending === "conceded" && winner !== undefined && leadName(table, winner)) };
  },

  restated: ({ attempt }) => ({ attempt }),
  related: ({ cite }) => ({ trait: cite.name, ...when(cite.marked, "struck") }),
  unrelated: (event, table) => citeName(table, event),
  fortuneRolled: ({ faces }) => ({ faces: faces.join(" ") }),
  tellerChosen: ({ rollOff: rolls }, table) => rollOff(table, rolls),
  narrated: ({ prevails, text }, { question }) => [
    { as: prevails ? "fails" : "succeeds" },
    ...(question?.attempt ? [{ as: "attempt", attempt: question.attempt }] : []),
    ...(text ? [{ text }] : []),
  ],
  questionDropped: ({ raised }) => when(raised, "raised"),

  flowRoundStarted: ({ round, scene }) => (scene ? { round, scene, as: "scene" } : { round }),
  activeChosen: ({ rollOff: rolls }, table) => rollOff(table, rolls),
  flowRolled: ({ faces }, table) => ({ name: seatName(table, table.flow?.active), faces: faces.join(" ") }),
  splitFixed: ({ split: [low, high] }) => ({ low, high }),
  triggered: ({ trigger: { seat, number, name } }, table) => ({
    name: seatName(table, seat),
    ...(number === null ? { as: "pass" } : { number, option: name, ...when(!name, "improvised") }),
  }),
  sceneUpdated: ({ text }) => (text ? { text } : []),
};

/** An event in words: `event.<type>` in the language files, or `event.<type>_<as>`. */
export function linesOf<K extends keyof EventBodies>(event: TableEvent<K>, before: Table): Line[] {
  const whose = "seat" in event && typeof event.seat === "string" ? { name: seatName(before, event.seat) } : undefined;
  return [wordings[event.type]?.(event, before) ?? {}].flat().map(({ as, ...data }) => ({
    key: `event.${event.type}${as ? `_${as}` : ""}`,
    // No wording sets a value to undefined; the type only allows for its branches having different keys.
    data: { ...whose, ...(data as Data) },
  }));
}
