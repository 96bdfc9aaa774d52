import * as v from "valibot";
import type { Typing } from "../../client/ports.ts";
import { CHANNEL } from "../system.ts";

const Note = v.object({ isWriting: v.boolean() });

export const TYPING: Typing = {
  tell: (isWriting) => void game.socket.emit(CHANNEL, { isWriting }),
  listen(listener) {
    // The server adds the sender's id.
    game.socket.on(CHANNEL, (note: unknown, user: unknown) => {
      if (v.is(Note, note) && typeof user === "string") listener(user, note.isWriting);
    });
  },
};
