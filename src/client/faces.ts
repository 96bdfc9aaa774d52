import { NARRATOR } from "../art/gallery.ts";
import type { Subject } from "../art/pictures.ts";
import { recordOf } from "../rules/cast/records.ts";
import type { StoryElement } from "../rules/cast/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Role } from "../story/cards/record.ts";
import { coverOf } from "../story/feed/cover.ts";
import { directoryOf } from "./directory.ts";
import type { View } from "./host.ts";
import { playerNames } from "./names.ts";

/** Returns the face of a seat's character, or of its player if it has no character. */
export function seatFace(view: View, seat: SeatId): Subject {
  const player = view.players.get(seat);
  const { id, name = playerNames(view)(view.table)(seat) } = player?.character ?? {};
  return { id, name, kind: "person", picture: player?.img };
}

export function elementFace(view: View, { id, name, kind, picture }: StoryElement): Subject {
  return { id, name, kind, picture: picture ?? view.portraitOf(id) };
}

/** Returns the face that a character or an element has now, for a line that remembers them by an earlier name. */
export function faceOf(view: View, { id = "", name }: { id: string | undefined; name: string }): Subject {
  const someone = directoryOf(view).get(id);
  if (!someone) return { name, kind: "person" };
  return {
    id: someone.id,
    name: someone.name,
    kind: someone.kind,
    picture: someone.picture ?? view.portraitOf(someone.id),
  };
}

/** Until it has words to be drawn from, a scene has the setting's picture. */
export function sceneFace({ table: { scene, session, setting } }: View): Subject {
  const picture = scene.picture || (scene.title || scene.description ? "" : setting.picture);
  return coverOf(session.number, { ...scene, picture }, scene.description);
}

/** Returns a seat's face on a card. A narrator never wears their own character's face there. */
export function roleFace(view: View, seat: SeatId, role: Role | undefined, narrates: boolean): Subject {
  if (!role)
    return narrates
      ? { name: view.translator.t("table.narrator"), kind: "fact", picture: NARRATOR }
      : seatFace(view, seat);
  if (!role.id) return { ...seatFace(view, seat), name: role.name };
  const element = recordOf(view.table, role.id);
  return { ...(element ? elementFace(view, element) : { kind: role.kind ?? "person" }), name: role.name };
}
