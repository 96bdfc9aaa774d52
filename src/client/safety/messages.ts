// Struck and withdrawn words stay stored in a chat message until its author or a Gamemaster is there to take them out.
// Whatever draws, searches or rewrites a message reads it through this module.
import { asTyped } from "../../rules/core/links.ts";
import { mapMarked } from "../../rules/core/marks.ts";
import { redactCopy, redactText, sinceMark } from "../../rules/safety/struck.ts";
import { CardRecord, parseRecord, writeRecord } from "../../story/cards/record.ts";
import { literally } from "../../text/passages.ts";
import type { Client } from "../client.ts";
import { asHtml, plainText } from "../html.ts";
import type { Message, MessageText } from "../ports.ts";

/** A strike knows a whisper by its id. A speaker's name or a card in any other message is a copy of what is shared. */
export const placeOfMessage = ({ id, isWhisper }: Message): string | undefined => (isWhisper ? id : undefined);

/** What someone wrote in the chat stands in that message alone. */
export const placeOfWords = (message: Message): string | undefined =>
  message.entry || message.record ? placeOfMessage(message) : message.id;

/** Returns the entry that a card tells of. A line of the story has the id of the entry that added it. */
export const toldOf = ({ entry, undoes }: Message): string => undoes || entry;

/** A message's speaker, or the subject of a card's sentence, may be a player or a character. Only the name says which. */
export function isPlayersName({ table, ports }: Client, name: string): boolean {
  return (
    table.seats.some((seat) => seat.name === name || seat.aliases?.includes(name)) ||
    ports.users.list().some((user) => user.name === name)
  );
}

/** Changes what a card holds of the story. `spared` is given the players' names, which stay as they are. */
export function mapCardText<T>(
  client: Client,
  record: T,
  change: (text: string) => string,
  spared = (name: string): string => name,
): T {
  // A role that has an id is a story element, whatever it is called.
  const name = (text: string, holder: object): string =>
    !("id" in holder) && isPlayersName(client, text) ? spared(text) : change(text);
  return mapMarked(CardRecord, record, { name, player: spared, words: change, prose: change });
}

/** A card's plain text is in its author's language, so the passages that have changed are replaced in it. */
function shownCard(
  client: Client,
  { content, record }: Message,
  left: (text: string) => string,
): Pick<MessageText, "content" | "record"> {
  const passages = new Map<string, string>();
  const noting = (change: typeof left) => (text: string) => {
    const [old, shown] = [asTyped(text), change(text)];
    if (old && (shown !== text || !passages.has(old))) passages.set(old, asTyped(shown));
    return shown;
  };
  const stored = parseRecord(record);
  const shown = mapCardText(client, stored, noting(left), noting(String));
  if (shown === stored || typeof shown === "string") return { content, record };
  // The longest passage is matched first, so that a short one is never struck from inside another.
  const longestFirst = [...passages.keys()].sort((a, b) => b.length - a.length).map(literally);
  const text = plainText(content).replace(new RegExp(longestFirst.join("|"), "g"), (old) => passages.get(old) ?? old);
  return { content: asHtml(text.split(/\n+/)), record: writeRecord(shown) };
}

export function shownMessage(client: Client, message: Message): MessageText {
  const { content, flavor, alias, record, entry } = message;
  if (client.withdrawn.has(entry))
    return {
      content: record ? asHtml([client.translator.t("card.takenBack")]) : content,
      flavor,
      alias: "",
      record: "",
    };
  const due = sinceMark(client.table.struck, message.strikes);
  if (!due.length) return { content, flavor, alias, record };
  const place = placeOfMessage(message);
  const written = (text: string): string => redactText(text, due, placeOfWords(message));
  const copied = (text: string): string => redactCopy(text, due, [place, toldOf(message)]);
  return {
    ...(record ? shownCard(client, message, copied) : { content: written(content), record }),
    flavor: written(flavor),
    alias: isPlayersName(client, alias) ? alias : redactText(alias, due, place),
  };
}
