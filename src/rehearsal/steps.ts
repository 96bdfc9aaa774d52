// The scene, step by step: what the partners do to open each step, what ends it, and how they take what happened.
import { systemPath } from "../client/system.ts";
import type { Link } from "../log/chapter.ts";
import type { Command } from "../rules/core/decide.ts";
import { byId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import { isFaceDown } from "../rules/preparation/access.ts";
import type { FoeId, Script, StepId } from "./script.ts";
import { foeOn } from "./tactics.ts";

/** A move that is written ahead. It is worked out when its turn comes, and is left out if the rules do not offer it. */
export interface Cue {
  by: "chair" | "companion";
  command: (table: Table) => Command;
}

export interface Situation {
  script: Script;
  table: Table;
  player: SeatId;
  /** The moves that have been made in this step, and not undone. */
  moves: Link[];
  tiersLost: number;
}

export interface Outcome {
  cues: Cue[];
  losesTier?: boolean;
}

interface Step {
  foe: FoeId;
  opening: (situation: Situation) => Cue[];
  /** Returns undefined until the player has done what the step teaches. */
  outcome: (situation: Situation) => Outcome | undefined;
}

const chair = (command: Command): Cue => ({ by: "chair", command: () => command });
export const companion = (command: Command): Cue => ({ by: "companion", command: () => command });
export const line = (text = ""): Command => ({ type: "addMoment", text });
const foeSays = (text: string): Cue => ({
  by: "chair",
  command: (table) => ({ type: "addMoment", text, voice: foeOn(table)?.id }),
});
const foeLeaves: Cue = {
  by: "chair",
  command: (table) => ({ type: "stage", element: foeOn(table)?.id ?? "", present: false }),
};
const enters = (foes: Script["foes"], id: FoeId, more: Partial<Extract<Command, { type: "establish" }>>): Cue => {
  const { name, note, traits } = foes[id];
  return chair({ kind: "person", ...more, type: "establish", id, name, note, traits });
};
const figure = (name: string): string => systemPath(`assets/npcs/${name}.svg`);

const eventsOf = (moves: Link[]): NonNullable<Link["entry"]["events"]> =>
  moves.flatMap(({ entry }) => entry.events ?? []);
const doneIf = (isDone: boolean, ...cues: Cue[]): Outcome | undefined => (isDone ? { cues } : undefined);

export const hasWritten = ({ moves, player }: Situation): boolean =>
  eventsOf(moves).some((event) => event.type === "momentAdded" && event.moment.seat === player);

export const usedAnOption = ({ moves, player }: Situation): boolean =>
  eventsOf(moves).some(
    (event) => event.type === "triggered" && event.trigger.seat === player && event.trigger.number !== null,
  );

/** Returns whether the latest question went the way of the attempt, or undefined if none has been answered. */
function succeeded({ moves }: Situation): boolean | undefined {
  const narrated = eventsOf(moves).findLast((event) => event.type === "narrated");
  return narrated && narrated.prevails === 0;
}

function conflictOutcome({ moves, player, script: { wall } }: Situation): Outcome | undefined {
  for (const { entry, before } of moves) {
    const ended = entry.events?.find((event) => event.type === "conflictEnded");
    const member = byId(before.conflict?.members ?? [], player);
    if (!ended || ended.ending === "cancelled" || !member) continue;
    const result =
      ended.ending === "agreed" ? "agreed" : before.conflict?.effect?.winner === member.side ? "won" : "lost";
    const isWounded = before.conflict?.wounds.some(({ seat }) => seat === player);
    const cues = [chair(line(wall[result])), ...(isWounded ? [companion(line(wall.wounded))] : [])];
    return { cues, losesTier: result === "lost" };
  }
  return undefined;
}

export const STEPS: Record<StepId, Step> = {
  answer: {
    foe: "constable",
    opening: ({ script: { gate, foes } }) => [
      chair({ type: "pictureScene", picture: "landscape:harbour" }),
      chair({ type: "frameScene", title: gate.title, text: gate.text }),
      enters(foes, "constable", { picture: figure("harbour-watch") }),
      foeSays(gate.challenge),
    ],
    outcome: (situation) => doneIf(hasWritten(situation), companion(line(situation.script.gate.backing))),
  },
  karma: {
    foe: "constable",
    opening: ({ script }) => [foeSays(script.gate.refusal)],
    outcome(situation) {
      const isWon = succeeded(situation);
      if (isWon === undefined) return undefined;
      return { cues: [chair(line(situation.script.gate[isWon ? "won" : "lost"]))], losesTier: !isWon };
    },
  },
  conflict: {
    foe: "heron",
    opening: ({ script: { wall, foes } }) => [
      foeLeaves,
      chair(line(wall.text)),
      enters(foes, "heron", { picture: figure("clockwork-heron") }),
      companion(line(wall.aside)),
    ],
    outcome: conflictOutcome,
  },
  flow: {
    foe: "cart",
    opening: ({ script: { hill, foes } }) => [
      foeLeaves,
      chair(line(hill.text)),
      enters(foes, "cart", { kind: "thing", picture: "landscape:road" }),
      chair({ type: "startFlow", scene: hill.stakes }),
    ],
    // The narrator opens this card, so the step is over once it is no longer there.
    outcome: () => ({ cues: [] }),
  },
  chair: {
    foe: "bride",
    opening: ({ script: { door, foes }, tiersLost }) => [
      chair({ type: "nextScene" }),
      chair({ type: "pictureScene", picture: "landscape:lighthouse" }),
      chair({ type: "frameScene", title: door.title, text: `${door.arrivals[tiersLost] ?? ""}\n${door.text}` }),
      enters(foes, "bride", { secret: door.secret }),
    ],
    outcome: ({ table, player }) => doneIf(table.narrator === player),
  },
  secret: {
    foe: "bride",
    opening: () => [],
    outcome({ table, player }) {
      const about = foeOn(table)?.id;
      const secrets = table.preparation.filter((item) => about && isFaceDown(item) && item.about === about);
      return doneIf(secrets.every(({ readers }) => readers?.includes(player)));
    },
  },
  describe: { foe: "bride", opening: () => [], outcome: (situation) => doneIf(hasWritten(situation)) },
  judge: {
    foe: "bride",
    opening: ({ script: { door } }) => [companion(line(door.aside)), companion({ type: "ask", attempt: door.attempt })],
    outcome(situation) {
      const isWon = succeeded(situation);
      return { cues: isWon === undefined ? [] : [companion(line(situation.script.door[isWon ? "won" : "lost"]))] };
    },
  },
  end: { foe: "bride", opening: () => [], outcome: () => undefined },
};
