import type { WorldKind } from "../../shared/kinds.ts";
import { seat } from "../core/page.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

class Users extends DocumentCollection<User> {
  /** One connected Gamemaster, full before assistant (types: client/documents/collections/users). */
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Scenes extends DocumentCollection<Scene> {
  /** Types: client/documents/collections/scenes. */
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }
}

class ChatMessages extends DocumentCollection<ChatMessage> {
  /** Clearing the log deletes every message (types: client/documents/collections/chat-messages). */
  flush(): Promise<Document[]> {
    return this.documentClass.deleteDocuments([], { deleteAll: true });
  }
}

/** Everything that this client holds. */
export const world = {
  ready: false,
  User: new Users("User"),
  Setting: new DocumentCollection("Setting"),
  Folder: new DocumentCollection("Folder"),
  Actor: new DocumentCollection<Actor>("Actor"),
  Item: new DocumentCollection("Item"),
  JournalEntry: new DocumentCollection("JournalEntry"),
  Macro: new DocumentCollection<Macro>("Macro"),
  Playlist: new DocumentCollection("Playlist"),
  RollTable: new DocumentCollection("RollTable"),
  Scene: new Scenes("Scene"),
  ChatMessage: new ChatMessages("ChatMessage"),
  packs: new Collection<CompendiumCollection>(),
  get user(): User {
    const user = this.User.get(seat?.id);
    if (!user) throw new Error("There are no users before the setup hook.");
    return user;
  },
};

export function worldCollection(kind: string): DocumentCollection | undefined {
  const found: unknown = world[kind as WorldKind];
  return found instanceof DocumentCollection ? (found as DocumentCollection) : undefined;
}
