import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { Server } from "socket.io";
import { WORLD_KINDS, type WorldKind } from "../shared/kinds.ts";
import { type Data, asData, deepClone } from "../shared/objects.ts";
import { ROLES } from "../shared/permissions.ts";
import type { Generation, Manifest, Write } from "../shared/protocol.ts";
import { Hub, type WriteRecord } from "./hub.ts";
import type { CutMoment } from "./link.ts";
import { readPacks, readPacksOnce } from "./packs.ts";
import { isOwnRequest, serveSite } from "./site.ts";
import { openStore } from "./store.ts";
import { Unkindness, type UnkindMode } from "./unkind.ts";
import type { Snapshot } from "./world.ts";
import { type Host, complete } from "./writes.ts";

/** Source data by document name, with embedded documents inline. */
export type Seed = Partial<Record<WorldKind, readonly object[]>>;

export interface PracticeOptions {
  /** The folder that stores the world. */
  data: string;
  /** 0, the default, takes any free port. */
  port?: number | undefined;
  /** The built system folder. */
  system?: string | undefined;
  /** The folder that `buildPractice` wrote. */
  client?: string | undefined;
  /** The folder of the built page that offers the rehearsal. Without it, the root leads straight to a seat. */
  front?: string | undefined;
  /** The world to start from when `data` holds none. */
  seed?: Seed | undefined;
  generation?: Generation | undefined;
  /** A route prefix, such as `vtt`. */
  prefix?: string | undefined;
  unkind?: UnkindMode | undefined;
  /** Leaves out the table's own backdrop and shadows, which are slow to paint without a GPU. */
  plain?: boolean | undefined;
  /** The built files will not change while this process runs, so packs are read once and browsers may keep the rest. */
  fixedBuild?: boolean | undefined;
}

/** A running practice table. Users are given by name or id. */
export interface Practice {
  /** Includes the prefix, and ends in no slash. */
  url: string;
  /** Every accepted write since the start, oldest first. */
  writes: WriteRecord[];
  /** A copy of the stored documents of one kind, in the world or in a pack. */
  documents: (kind: WorldKind, pack?: string) => Data[];
  /** Writes as a user who need not be connected. */
  write: (user: string, write: Omit<Write, "options"> & Partial<Write>) => Data[];
  setDelay: (user: string, roundTripMs: number) => void;
  /** Keeps back all that the user is sent, in order, until the returned function is called. Their writes still land. */
  hold: (user: string) => () => void;
  /** Breaks the user's connections until `restore`, now or at their next matching write. Resolves once broken. */
  cut: (user: string, moment?: CutMoment, matches?: (write: Write) => boolean) => Promise<void>;
  restore: (user: string) => void;
  close: () => Promise<void>;
}

// The seed is not validated, so a test can store a document that clients must cope with.
function plant(host: Host, seed: Seed): Snapshot {
  const full = { ...seed, User: seed.User ?? [{ name: "Gamemaster", role: ROLES.GAMEMASTER }] };
  const lists = WORLD_KINDS.map((kind) => [kind, (full[kind] ?? []).map((data) => complete(host, kind, asData(data)))]);
  return { documents: Object.fromEntries(lists) as Snapshot["documents"], packs: [] };
}

export async function startPractice(options: PracticeOptions): Promise<Practice> {
  const { data, port = 0, seed = {}, generation = 14, plain = false, fixedBuild = false } = options;
  const system = resolve(options.system ?? "dist");
  const client = resolve(options.client ?? "lib/practice");
  const prefix = `/${options.prefix ?? ""}`.replace(/^\/+/, "/").replace(/\/$/, "");
  const manifestFile = join(system, "system.json");
  if (!existsSync(manifestFile)) throw new Error(`There is no built system in ${system}. Run "npm run build" first.`);
  const host: Host = { manifest: JSON.parse(readFileSync(manifestFile, "utf8")) as Manifest, generation };

  const packs = await (fixedBuild ? readPacksOnce : readPacks)(system, host.manifest);
  const store = openStore(resolve(data), packs, () => plant(host, seed));
  const { world } = store;
  const hub = new Hub(host, store, system, new Unkindness(options.unkind, store));
  const http = createServer(
    serveSite({ ...host, world, files: store.files, prefix, system, client, front: options.front, plain, fixedBuild }),
  );
  const io = new Server(http, {
    path: `${prefix}/socket.io`,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    allowRequest(request, decide): void {
      const user = new URLSearchParams(request.url?.split("?")[1]).get("user");
      decide(null, isOwnRequest(request) && world.user(user) !== undefined && !hub.link(user).down);
    },
  });
  io.on("connection", (socket) => {
    const user = world.user(socket.handshake.query.user);
    if (user && !hub.link(user._id).down) hub.connect(socket);
    else socket.conn.close();
  });

  try {
    await once(http.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    store.close();
    throw error;
  }

  let closing: Promise<void> | undefined;
  return {
    url: `http://127.0.0.1:${String((http.address() as AddressInfo).port)}${prefix}`,
    writes: hub.writes,
    documents: (kind, pack) => deepClone(world.locate({ kind, pack }).list),
    write: (user, write) => hub.write(hub.user(user), { options: {}, ...write }).data,
    setDelay(user, roundTripMs): void {
      hub.link(user).roundTrip = roundTripMs;
    },
    hold(user): () => void {
      let release = (): void => undefined;
      hub.link(user).hold(new Promise<void>((resolve) => (release = resolve)));
      return release;
    },
    async cut(user, moment = "now", matches = () => true): Promise<void> {
      const link = hub.link(user);
      if (moment === "now") link.cut();
      else await new Promise<void>((sprung) => (link.trap = { moment, matches, sprung }));
    },
    restore(user): void {
      Object.assign(hub.link(user), { down: false, trap: undefined });
    },
    close(): Promise<void> {
      closing ??= io.close().then(() => {
        store.close();
      });
      http.closeAllConnections();
      return closing;
    },
  };
}
