import type { Result } from "../../story/cards/results.ts";

/** What one of our chat messages stores. A field that does not apply is empty. */
export interface CardFields {
  /** The id of the entry that called for the message. */
  entry: string;
  /** The id of the entry that the message takes back. */
  undoes: string;
  /** The id of the procedure that the message shows in play. */
  live: string;
  /** The card's record, as JSON. */
  record: string;
}

export interface Speaker {
  alias: string;
  /** The UUID of a world Actor that every player may see. */
  actor?: string;
}

export interface NewCard {
  card: CardFields;
  /** The card as plain text, for whatever reads a message without drawing it. */
  lines: string[];
  /** The dice that the message carries come from here. */
  result: Result | undefined;
  speaker: Speaker | undefined;
  /** The users who alone may see it. When empty, everyone may. */
  whisper: string[];
  /** This marks how many passages had been struck when it was written. */
  strikes: string;
}

/** The parts of a message that can hold a player's words. `content` and `flavor` are HTML. */
export interface MessageText {
  content: string;
  flavor: string;
  alias: string;
  /** The record of one of our cards. Any other message has an empty one. */
  record: string;
}

export interface Message extends MessageText {
  id: string;
  /** The id of the user who posted it. */
  author: string;
  /** The id of the entry that called for it, if it is one of our cards. */
  entry: string;
  undoes: CardFields["undoes"];
  strikes: NewCard["strikes"];
  /** The id of the line that it became, if it joined the story by itself. */
  line?: string | undefined;
  isWhisper: boolean;
  mayRead: boolean;
  mayEdit: boolean;
}

export interface Chat {
  /** Returns every message, oldest first. */
  messages(): Message[];
  /** Returns the id of the latest message whose card passes the test. `among` limits the search to the last few. */
  findCard(test: (card: CardFields) => boolean, among?: number): string | undefined;
  post(card: NewCard): Promise<void>;
  rewrite(id: string, text: MessageText): Promise<void>;
  redraw(id: string): void;
  /** The listener is called when one of our cards is posted or deleted. */
  onCard(listener: (card: CardFields) => void): void;
}
