// Struck and withdrawn words stay stored in a chat message until its author or a Gamemaster is there to take them out.
// Whatever draws, searches or rewrites a message reads it through this module.
import { asTyped } from "../../rules/core/links.ts";
import { mapMarked } from "../../rules/core/marks.ts";
import { mapSpots, type SpotChange, type Spot } from "../../rules/safety/spots.ts";
import { redactAt, sinceMark, type Reach } from "../../rules/safety/struck.ts";
import { CardRecord, parseRecord, writeRecord } from "../../story/cards/record.ts";
import { literally } from "../../text/passages.ts";
import { cardAsText } from "../card-text.ts";
import type { Client } from "../client.ts";
import { asHtml, plainText } from "../html.ts";
import type { Message, MessageText } from "../ports.ts";

/** A strike knows a whisper by its id. A speaker's name or a card in any other message is a copy of what is shared. */
const placeOfMessage = ({ id, isWhisper }: Message): string | undefined => (isWhisper ? id : undefined);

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

/** Says which strikes reach a text on a card, or without a spot, the message's speaker. */
export const reachIn = (message: Message, spot?: Spot): Required<Reach> => ({
  places: [placeOfMessage(message), ...(spot && toldOf(message) ? [toldOf(message)] : [])],
  address: `${message.id} ${spot?.address ?? ""}`,
});

/** Changes what a card holds of the story. Players' names stay as they are. */
export function mapCardText<T>(client: Client, record: T, change: SpotChange): T {
  // A role that has an id is a story element, whatever it is called.
  return mapSpots(CardRecord, record, (text, spot, kind) =>
    kind === "name" && isPlayersName(client, text) && !("id" in spot().holder) ? text : change(text, spot, kind),
  );
}

/** Lists a card's texts in the order in which its plain text has them. */
function inReadingOrder({ translator }: Client, record: CardRecord): string[] {
  const texts: string[] = [];
  const numbered = (text: string): string => text && `\uE000${texts.push(asTyped(text)) - 1}\uE000`;
  const changes = { name: numbered, player: numbered, words: numbered, prose: numbered };
  const lines = cardAsText({ record: mapMarked(CardRecord, record, changes), rolls: [] }, translator);
  return [...lines.join().matchAll(/\uE000(\d+)\uE000/g)].map(([, number]) => texts[Number(number)] ?? "");
}

/** A card's plain text is in its author's language, so the passages that have changed are replaced in it. */
function shownCard(client: Client, message: Message, left: SpotChange): Pick<MessageText, "content" | "record"> {
  const { content, record } = message;
  const stored = parseRecord(record);
  const shown = mapCardText(client, stored, left);
  if (shown === stored || typeof stored === "string" || typeof shown === "string") return { content, record };
  const [before, after] = [inReadingOrder(client, stored), inReadingOrder(client, shown)];
  if (!before.length) return { content, record: writeRecord(shown) };
  // The longest passage is matched first, so that a short one is never struck from inside another.
  const longestFirst = [...new Set(before)].sort((a, b) => b.length - a.length).map(literally);
  const [plain, anyPassage] = [plainText(content), new RegExp(longestFirst.join("|"), "g")];
  const found = [...(plain.match(anyPassage) ?? [])];
  let at = 0;
  const text = plain.replace(anyPassage, (old) => {
    const fates = after.filter((_, i) => before[i] === old);
    const countIn = (texts: string[]): number => texts.filter((each) => each === old).length;
    const nth = countIn(found.slice(0, at++));
    // Equal texts are told apart by their order. If that cannot be trusted, a strike on one takes them all.
    return (countIn(found) === fates.length ? fates[nth] : fates.find((each) => each !== old)) ?? old;
  });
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
  const written = (text: string): string => redactAt(text, due, () => ({ places: [placeOfWords(message)] }));
  const copied: SpotChange = (text, spot) => redactAt(text, due, () => reachIn(message, spot()));
  return {
    ...(record ? shownCard(client, message, copied) : { content: written(content), record }),
    flavor: written(flavor),
    alias: isPlayersName(client, alias) ? alias : redactAt(alias, due, () => reachIn(message)),
  };
}
