/** How a player wants to be told that it is their move. */
export interface TurnSetup {
  /** It is new for each address and after each test that arrives, so that older failures no longer count. */
  id: string;
  inTab: boolean;
  /** A Discord webhook or an ntfy topic, or empty. */
  address: string;
  /** The sentence for each reason in the player's own language, which the sender's browser may not have. */
  words: Record<string, string>;
}

/** The latest notice that one user's browser had for another user. */
export interface SentNotice {
  /** The id of the entry that called for it. */
  entry: string;
  /** The id of the receiver's setup at the time. */
  setup: string;
  /** Says why it did not arrive, or is empty. */
  failure: string;
}

/** What is kept on a user, and so is in no log or export. A user can write only their own, and everyone can read it. */
export interface TurnFlags {
  setup?: Partial<TurnSetup>;
  /** By the receiver's user id. */
  sent?: Record<string, SentNotice>;
  /** Names the latest notice from each sender since which this user has looked at the table. */
  seen?: Record<string, string>;
}

export interface TurnStore {
  /** Its user could have written anything there, so it has to be checked. */
  read(user: string): unknown;
  /** Merges the change into this user's own flags. */
  write(change: TurnFlags): Promise<void>;
  onChange(listener: () => void): void;
}

export interface WebRequest {
  url: string;
  /** It is sent as JSON. */
  body: Record<string, unknown>;
}

/** A page that is not served over https cannot show notifications, and they are `unavailable` there. */
export type NotificationState = "granted" | "denied" | "default" | "unavailable";

/** The ways to reach a player who is not looking at the table. */
export interface Messenger {
  /** Resolves to the answer's status, and rejects if none comes. The request outlasts the tab. */
  post(request: WebRequest): Promise<number>;
  /** Puts these words before the tab's title. Without words, the title is as it was. */
  markTitle(words: string | undefined): void;
  /** Shows a notification if the browser allows it, and returns a function that takes it down. */
  notify(title: string, body: string): () => void;
  notifications(): NotificationState;
  askToNotify(): Promise<unknown>;
  /** The listener is called whenever the player uses the keyboard, the pointer or the screen. */
  onInput(listener: () => void): void;
}
