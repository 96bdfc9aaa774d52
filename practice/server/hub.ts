import type { Socket } from "socket.io";
import * as v from "valibot";
import { type Data, deepClone, messageOf } from "../shared/objects.ts";
import { isGM } from "../shared/permissions.ts";
import type { Change, Reply, WorldData, Write } from "../shared/protocol.ts";
import { Link } from "./link.ts";
import { listing } from "./packs.ts";
import { WriteRequest, listImages, newPack, readPack, readWorld } from "./requests.ts";
import type { Store } from "./store.ts";
import type { Unkindness } from "./unkind.ts";
import { createDirectory, upload } from "./uploads.ts";
import { type Host, accept } from "./writes.ts";

export interface WriteRecord extends Pick<Change, "action" | "kind" | "parentUuid" | "pack" | "userId"> {
  /** Size of the documents or changes as the client sent them. */
  bytes: number;
}

/** Answers each client's requests, one at a time, and tells the others. */
export class Hub {
  readonly writes: WriteRecord[] = [];
  readonly #links = new Map<string, Link>();
  /** A world launches paused (foundryvtt#7671). */
  #paused = true;

  constructor(
    private readonly host: Host,
    private readonly store: Store,
    private readonly system: string,
    private readonly unkind: Unkindness,
  ) {}

  user(idOrName: unknown): Data {
    const user = this.store.world.user(idOrName);
    if (!user) throw new Error(`The practice world has no user "${String(idOrName)}".`);
    return user;
  }

  link(idOrName: unknown): Link {
    const id = String(this.user(idOrName)._id);
    const link = this.#links.get(id) ?? new Link();
    this.#links.set(id, link);
    return link;
  }

  /** Judges, stores and announces a write. */
  write(user: Data, write: Write, sender?: Socket): Change {
    if (this.unkind.forbids(user, write))
      throw new Error(`User ${String(user.name)} lacks permission to ${write.action} ${write.kind}`);
    const change = accept(this.host, this.store.world, user, write);
    this.store.commit({ change });
    const { action, kind, parentUuid, pack, userId } = change;
    this.writes.push({ action, kind, parentUuid, pack, userId, bytes: Buffer.byteLength(JSON.stringify(write.data)) });
    for (const [link, socket] of this.#others(sender)) {
      const send = (): void => link.send(socket, () => socket.emit("modifyDocument", change));
      if (this.unkind.loses(socket, change)) continue;
      if (this.unkind.broadcastLag) setTimeout(send, this.unkind.broadcastLag);
      else send();
    }
    return change;
  }

  /** Reaches only those connected now: nothing is kept for the absent (foundryvtt#10562). */
  #others(sender: Socket | undefined): [Link, Socket][] {
    const all = [...this.#links.values()].flatMap((link) =>
      [...link.sockets].map((socket): [Link, Socket] => [link, socket]),
    );
    return all.filter(([, socket]) => socket !== sender);
  }

  #broadcast(sender: Socket | undefined, event: string, ...payload: unknown[]): void {
    for (const [link, socket] of this.#others(sender)) link.send(socket, () => socket.emit(event, ...payload));
  }

  connect(socket: Socket): void {
    const userId = String(this.user(socket.handshake.query.user)._id);
    const link = this.link(userId);
    const { world } = this.store;
    const { manifest } = this.host;

    const respond = (acknowledge: unknown, handle: (user: Data) => unknown): void => {
      let reply: Reply<unknown>;
      try {
        const result = handle(this.user(userId));
        // A delayed reply must show the world as it was when asked.
        reply = { result: link.delays ? deepClone(result) : result };
      } catch (error) {
        reply = { error: messageOf(error) };
      }
      if (typeof acknowledge === "function") link.send(socket, () => void Reflect.apply(acknowledge, null, [reply]));
    };
    const on = (event: string, take: (request: unknown, acknowledge: unknown) => void): void => {
      socket.on(event, (request: unknown, acknowledge: unknown) =>
        link.receive(socket, () => take(request, acknowledge)),
      );
    };
    const answer = (event: string, handle: (request: unknown, user: Data) => unknown): void =>
      on(event, (request, acknowledge) => respond(acknowledge, (user) => handle(request, user)));

    answer("world", (): WorldData => {
      const activeUsers = [...this.#links].filter(([, { sockets }]) => sockets.size > 0).map(([id]) => id);
      const { documents } = world.stored;
      const JournalEntry = this.unkind.loaded(documents.JournalEntry);
      return {
        documents: { ...documents, JournalEntry },
        packs: world.packs.map(listing),
        activeUsers,
        paused: this.#paused,
      };
    });
    answer("readWorld", (request) => {
      const { kind, found } = readWorld(world, request);
      return kind === "JournalEntry" ? this.unkind.loaded(found) : found;
    });
    answer("pause", (paused, user) => {
      if (!isGM(user)) return null;
      this.#paused = paused === true;
      this.#broadcast(socket, "pause", this.#paused, userId);
      return null;
    });
    answer("deletePack", (id, user) => {
      if (!isGM(user) || world.pack(String(id)).metadata.packageType !== "world")
        throw new Error(`User ${String(user.name)} lacks permission to delete that compendium`);
      this.store.commit({ dropPack: String(id) });
      this.#broadcast(socket, "deletePack", id);
      return null;
    });
    on("modifyDocument", (request, acknowledge) => {
      this.unkind.schedule(request, (accepted) =>
        respond(acknowledge, (user) => {
          const write = v.parse(WriteRequest, request);
          if (link.breaks("before-write", write)) return undefined;
          const change = this.write(user, write, socket);
          accepted(change);
          link.breaks("after-write", write);
          return change;
        }),
      );
    });
    answer("echo", () => null);
    answer("readPack", (request, user) => readPack(world, user, request));
    answer("listImages", () => listImages(this.system, manifest.id));
    answer("createDirectory", (request, user) => createDirectory(this.store.files, user, request));
    answer("upload", (request, user) => upload(this.store.files, user, request));
    answer("createPack", (request, user) => {
      const pack = newPack(world, user, request);
      this.store.commit({ pack });
      this.#broadcast(socket, "createPack", listing(pack));
      return listing(pack);
    });

    // The server adds the sender's id; a system's channel needs `socket` in its manifest (foundryvtt.wiki, Sockets).
    for (const channel of ["module.dice-so-nice", ...(manifest.socket ? [`system.${manifest.id}`] : [])]) {
      socket.on(channel, (payload: unknown) => {
        link.receive(socket, () => {
          this.#broadcast(socket, channel, payload, userId);
        });
      });
    }

    link.sockets.add(socket);
    if (link.sockets.size === 1) this.#broadcast(socket, "userActivity", userId, true);
    socket.on("disconnect", () => {
      link.sockets.delete(socket);
      if (link.sockets.size === 0) this.#broadcast(socket, "userActivity", userId, false);
    });
  }
}
