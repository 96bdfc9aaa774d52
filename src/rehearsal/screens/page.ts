import type { Files, NoticeBoard } from "../../client/ports.ts";
import type { Strings } from "../../client/translator.ts";
import type { WorldOptions } from "../../memory/world.ts";

/** What the rehearsal needs of the page that shows it, which is Foundry's or our own. Nothing here can write to a world. */
export interface Page {
  strings: Strings;
  fetch: Files["fetch"];
  save: Files["save"];
  /** Inside Foundry, this goes back to the game. */
  leave?: () => void;
  /** Inside Foundry, this says why the game needs the player, for as long as it does. */
  summons?: () => string | undefined;
  /** Our own page also previews playsets, and offers other languages and sometimes the practice table. */
  site?: { languages: { code: string; name: string }[]; table: string | undefined };
}

/** What every table that the rehearsal shows is built on. */
export type Venue = WorldOptions & { notices: NoticeBoard };
