import { OWNERSHIP } from "../client/characters.ts";
import type { ActorChange, ActorData, Actors, Landing, NewActor, UserData, Users } from "../client/ports.ts";
import { defaultArt, pictureOf } from "../client/system.ts";
import { byId, withoutId } from "../rules/core/lists.ts";
import type { Fields, Sheet } from "../sheets/edit.ts";
import { LIFE, textAt } from "../sheets/items.ts";
import { allow, changing, type StoredActor } from "./data.ts";
import type { MemoryServer } from "./server.ts";
import type { Socket } from "./socket.ts";

/** The values that Foundry's data models give a new document, by its type. */
const CHARACTER = { concept: "", want: "", bonds: "", links: "", notes: "", others: "" };
const DEFAULTS: Record<string, Fields> = {
  character: CHARACTER,
  npc: CHARACTER,
  trait: { rating: 2, weakness: false, description: "" },
  option: { slot: null, effect: "" },
};

function withDefaults(fields: Fields, life: string): Fields {
  const type = textAt(fields, "type");
  const system = Object.entries(DEFAULTS[type] ?? {}).map(([name, value]) => [`system.${name}`, value] as const);
  return { ...Object.fromEntries(system), [LIFE]: life, ...fields, img: textAt(fields, "img") || defaultArt(type) };
}

/** A new Item belongs to the character that is being played, unless it says otherwise. */
function newItems(items: Sheet["items"], actor: Fields): Sheet["items"] {
  return Object.fromEntries(
    Object.entries(items).map(([id, item]) => [id, withDefaults({ sort: 0, ...item }, textAt(actor, LIFE))]),
  );
}

export function newActor(
  server: MemoryServer,
  { uuid, items = {}, ownership, flags = {}, ...given }: NewActor,
): StoredActor {
  const whole = withDefaults(given.fields, "");
  const fields = { "prototypeToken.name": whole.name, "prototypeToken.texture.src": whole.img, ...whole };
  return {
    id: uuid ?? `Actor.${server.chance.documentId()}`,
    created: server.now(),
    sheet: { fields, items: newItems(items, fields) },
    ownership: { default: OWNERSHIP.none, ...ownership },
    flags,
  };
}

function levelOf({ ownership }: StoredActor, { id, gamemaster, disabled }: UserData): number {
  if (disabled) return OWNERSHIP.none;
  return gamemaster ? OWNERSHIP.owner : (ownership[id] ?? ownership.default ?? OWNERSHIP.none);
}

function actorData(socket: Socket, actor: StoredActor): ActorData {
  const { id: uuid, ...rest } = actor;
  const text = (path: string): string => textAt(actor.sheet.fields, path);
  return {
    ...rest,
    uuid,
    type: text("type"),
    name: text("name"),
    portrait: pictureOf(text("img")),
    readers: socket.data.users.filter((user) => levelOf(actor, user) >= OWNERSHIP.observer).map(({ id }) => id),
    isOwner: levelOf(actor, socket.user) === OWNERSHIP.owner,
    home: "world",
  };
}

function merged(actor: StoredActor, { fields, ownership, flags }: ActorChange): Partial<StoredActor> {
  return {
    sheet: { ...actor.sheet, fields: { ...actor.sheet.fields, ...fields } },
    ownership: { ...actor.ownership, ...ownership },
    flags: { ...actor.flags, ...flags },
  };
}

export interface MemoryActors extends Actors {
  /** Changes an Actor's sheet on the server, and rejects if the Actor is not there. */
  rewrite(uuid: string, change: (sheet: Sheet) => Sheet): Promise<Landing>;
}

export function actorsOn(socket: Socket): MemoryActors {
  const renameListeners = new Set<(uuid: string, oldName: string) => void>();
  const get = (uuid: string): ActorData | undefined => {
    const actor = byId(socket.data.actors, uuid);
    return actor && actorData(socket, actor);
  };
  const write = async (uuid: string, change: (actor: StoredActor) => Partial<StoredActor>): Promise<Landing> => {
    const landing = await socket.ask(({ actors }) => {
      const actor = byId(actors, uuid);
      allow(actor && levelOf(actor, socket.user) === OWNERSHIP.owner, `change ${uuid}`);
      const changed = { ...actor, ...change(actor) };
      socket.server.change(() => ({ actors: changing(actors, uuid, () => changed) }));
      return { before: actor.sheet, after: changed.sheet };
    });
    const oldName = textAt(landing.before.fields, "name");
    if (landing.after.fields.name !== oldName) for (const listener of renameListeners) listener(uuid, oldName);
    return landing;
  };
  const edit = async (uuid: string, change: (actor: StoredActor) => Partial<StoredActor>): Promise<boolean> =>
    Boolean(get(uuid) && (await write(uuid, change)));
  return {
    list: () => socket.data.actors.map((actor) => actorData(socket, actor)),
    get,
    // A world in memory has no packs.
    mayLoad: () => false,
    load: (uuid) => Promise.resolve(get(uuid)),
    portraitOf: (uuid) => get(uuid)?.portrait,
    chosenPicture: pictureOf,

    async create(given) {
      const uuid = given.uuid ?? `Actor.${socket.server.chance.documentId()}`;
      await socket.write(({ actors }) => {
        allow(socket.user.gamemaster && !byId(actors, uuid), `create ${uuid}`);
        return { actors: [...actors, newActor(socket.server, { ...given, uuid })] };
      });
      return uuid;
    },

    update: (uuid, change) => edit(uuid, (actor) => merged(actor, change)),
    rewrite: (uuid, change) => write(uuid, ({ sheet }) => ({ sheet: change(sheet) })),

    updateItems: (uuid, { add = {}, change = {}, remove = [] }) =>
      edit(uuid, ({ sheet: { fields, items } }) => {
        const kept = Object.entries({ ...items, ...newItems(add, fields) }).filter(([id]) => !remove.includes(id));
        return {
          sheet: { fields, items: Object.fromEntries(kept.map(([id, item]) => [id, { ...item, ...change[id] }])) },
        };
      }),

    remove: (uuid) =>
      socket.write(({ actors, users }) => {
        allow(socket.user.gamemaster, `delete ${uuid}`);
        const unassigned = users.map((user) => (user.character === uuid ? { ...user, character: undefined } : user));
        return { actors: withoutId(actors, uuid), users: unassigned };
      }),

    onChange: (listener) => socket.watch("actors", () => listener()),
    onRename: (listener) => void renameListeners.add(listener),
  };
}

export function usersOn(socket: Socket): Users {
  return {
    me: () => socket.user,
    list: () => socket.data.users,
    activeGamemaster: () => socket.data.users.find(({ online, gamemaster }) => online && gamemaster)?.id,
    assign: (user, character) =>
      socket.write(({ users }) => {
        allow(socket.user.gamemaster || socket.user.id === user, "choose another user's character");
        return { users: changing(users, user, () => ({ character })) };
      }),
    onChange(listener) {
      socket.watch("users", (before, after) => {
        const hasNewRole = ({ id, gamemaster, disabled }: UserData): boolean => {
          const old = byId(before, id);
          return old?.gamemaster !== gamemaster || old.disabled !== disabled;
        };
        listener(after.some(hasNewRole));
      });
    },
  };
}
