import type { Host } from "../../client/host.ts";
import type { Playset } from "../../rules/setting/playset.ts";
import { uiFor } from "../context.ts";

/** Brings in a playset as this user, whomever they act for. A paste is cleared if it is what went in. */
export async function bring(host: Host, playset: Playset, first = false): Promise<boolean> {
  const { drafts, live, send } = uiFor(host);
  const brought =
    (await host.keepPicturesOf(playset)) &&
    (await send({ type: "bringPlayset", playset, first }, { as: live.view.own }));
  if (brought && drafts.get("playsetText")?.includes(playset.title)) drafts.set("playsetText");
  return brought;
}
