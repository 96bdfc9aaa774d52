// The practice table's first world: four players with characters, in the first scene of the starter situation.
import { snapshotOf } from "../src/log/storage/format.ts";
import { decide, type Command } from "../src/rules/core/decide.ts";
import { emptyTable, type Table } from "../src/rules/core/state.ts";
import { readElement } from "../src/text/traits.ts";
import { packDocuments } from "./packs.ts";

export const PLAYERS = ["North", "East", "South", "West"];
const CAMPAIGN = "practiceCampaign";

export const idFor = (kind: string, name: string): string => `${kind}${name}`.padEnd(16, "0");

/** Played through the rules, so it is a table that players could have reached themselves. The narrator then plays `more`. */
export function readyTable(more: Command[] = []): Table {
  const [first = "", ...others] = PLAYERS.map((name) => idFor("user", name));
  const narrator = others.at(-1) ?? "";
  const establish = (line: string, kind: "person" | "place", picture?: string): [string, Command] => [
    narrator,
    { type: "establish", kind, picture, ...readElement(line) },
  ];
  const moves: [string, Command][] = [
    ...[first, ...others].map((user): [string, Command] => [user, { type: "sit" }]),
    [first, { type: "setHouse", house: {} }],
    [narrator, { type: "moveChair" }],
    [narrator, { type: "setActor", seat: first, present: true }],
    [narrator, { type: "nameScene", title: "The harbour gate, an hour before dawn" }],
    [
      narrator,
      {
        type: "describeScene",
        text: "The tide should have turned by now. Forty boats sit in the mud, and the only dry road out runs under the Gatekeeper’s lamp.",
      },
    ],
    establish(
      "The Gatekeeper: Heard It All Before 3, Big Ring of Keys 2",
      "person",
      "systems/orbit-table/assets/npcs/harbour-watch.svg",
    ),
    establish("The Harbour Wall: Slick with Weed 2", "place", "landscape:castle"),
    ...more.map((command): [string, Command] => [narrator, command]),
  ];
  return moves.reduce((table, [user, command], i) => {
    const name = PLAYERS.find((player) => idFor("user", player) === user) ?? "";
    const decision = decide(
      table,
      { id: `ready${i}`, command },
      { user, name, gamemaster: false, characterOf: () => undefined },
    );
    if (!("table" in decision)) throw new Error(`The ready table cannot ${command.type}: ${JSON.stringify(decision)}`);
    return decision.table;
  }, emptyTable());
}

export function readyWorld(table = readyTable()): Record<string, object[]> {
  const cast = packDocuments("characters");
  const chapter = { number: 1, session: 1, opened: true, root: true, snapshot: snapshotOf(table), entries: {} };
  return {
    User: [
      ...PLAYERS.map((name) => ({ _id: idFor("user", name), name, role: 1, character: idFor("actor", name) })),
      { _id: idFor("user", "Gamemaster"), name: "Gamemaster", role: 4 },
    ],
    Actor: PLAYERS.map((name, i) => ({
      ...cast[i],
      _id: idFor("actor", name),
      ownership: { default: 2, [idFor("user", name)]: 3 },
    })),
    JournalEntry: [
      {
        _id: idFor("journal", "Table"),
        name: "Orbit Table log",
        ownership: { default: 3 },
        flags: { "orbit-table": { campaign: CAMPAIGN, generation: 1 } },
        pages: [{ _id: idFor("page", "One"), name: "1", type: "chapter", system: chapter }],
      },
    ],
    Setting: [
      { key: "orbit-table.generation", value: "1" },
      { key: "orbit-table.campaign", value: JSON.stringify(CAMPAIGN) },
    ],
  };
}
