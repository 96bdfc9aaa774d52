import type { Chapter, Link } from "../../log/chapter.ts";
import type { Client } from "../client.ts";
import type { Messenger } from "../ports.ts";
import { TabNotice } from "./in-tab.ts";
import { watchLooking } from "./looking.ts";
import { NoticeSender } from "./sender.ts";
import { keepWordsCurrent, turnSettings, type TurnSettings } from "./settings.ts";

export interface TurnNotices {
  settings: TurnSettings;
  /** Tells the players whose move it has become by an entry that this tab wrote. */
  sendFor(link: Link, chapter: Chapter): Promise<void>;
}

export function startNotices(client: Client, messenger: Messenger): TurnNotices {
  const [sender, inTab] = [new NoticeSender(client, messenger), new TabNotice(client, messenger)];
  watchLooking(client, messenger);
  inTab.watch();
  keepWordsCurrent(client);
  return {
    settings: turnSettings(client, messenger, inTab),
    sendFor: (link, chapter) => sender.sendFor(link, chapter),
  };
}
