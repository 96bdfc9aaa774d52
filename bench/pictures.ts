// Everything in a world is sent on joining, so this times a world that is at its picture limit against one with none.
import { randomBytes } from "node:crypto";
import { PICTURE_LIMITS } from "../src/client/pictures/stored.ts";
import { LONGEST_PICTURE } from "../src/rules/core/saved-pictures.ts";
import { idFor, readyWorld } from "../scripts/ready-world.ts";
import { atTable, ms, oneAction, reloading, times, type Row } from "./harness.ts";

const SAMPLES = 5;
const START = "data:image/webp;base64,";

/** Random bytes compress as badly as pictures do. Nothing shows them, so they need not decode. */
function picturePage(): object {
  const key = randomBytes(10).toString("hex");
  const data = (START + randomBytes(LONGEST_PICTURE).toString("base64")).slice(0, LONGEST_PICTURE);
  return { name: key, type: "picture", system: { key, by: idFor("user", "North"), data, file: "", removed: false } };
}

function measure(count: number): Promise<Record<"load" | "startUp" | "move", number>> {
  return atTable(readyWorld(), async ({ join, server }) => {
    const parentUuid = `JournalEntry.${idFor("journal", "Table")}`;
    for (let i = 0; i < count; i++)
      server.write("North", { action: "create", kind: "JournalEntryPage", parentUuid, data: [{ ...picturePage() }] });
    const north = await join("North");
    return { ...(await reloading(north, SAMPLES)), move: await oneAction(north) };
  });
}

export async function pictures(): Promise<Row[]> {
  const count = PICTURE_LIMITS.total / LONGEST_PICTURE;
  const [none, full] = [await measure(0), await measure(count)];
  const compared = (part: keyof typeof none): string =>
    `${ms(full[part])} against ${ms(none[part])}, ${times(full[part] / none[part])}`;
  return [
    [`Joining with ${PICTURE_LIMITS.total / 1e6} MB in ${count} pictures, against none`, "", compared("load")],
    ["… our start-up within that", "", compared("startUp")],
    ["… one move, until it is stored", "", compared("move")],
  ];
}
