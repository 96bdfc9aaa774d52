import * as v from "valibot";
import type { Client } from "./client.ts";
import type { Host } from "./host.ts";
import { lazy } from "./lazy.ts";

const album = (): Promise<typeof import("./pictures/album.ts")> => lazy(import("./pictures/album.ts"));

export function hostFor(client: Client): Host {
  const { chance, notices, screen } = client.ports;
  return {
    view: () => client.shown,
    subscribe: (listener) => client.subscribe(listener),
    send: (command, options) => client.send(command, options),
    actFor: (seat) => client.actFor(seat),
    newId: () => chance.newId(),
    drafts: client.session.item("drafts", v.record(v.string(), v.string())),
    unsent: client.outbox.words,
    writers: client.writers,
    pictures: client.pictures,
    readPicture: async (file, longest) => (await album()).readPicture(client, file, longest),
    addPicture: async (data) => (await album()).addPicture(client, data),
    keepPicturesOf: async (playset) => !client.pictures.lent.size || (await album()).keepLent(client, playset),
    fetchFile: (path) => client.ports.files.fetch(path),
    tracks: () => client.ports.music.tracks(),
    translator: client.translator,
    warn: (text) => void notices.show("warn", text),
    sealedForce: (seal) => client.sealedBids.forceOf(seal),
    dropped: (event) => screen.dropped(event),
    bringInTokens: () => screen.bringInTokens(),
    openSheet: (uuid) => screen.openSheet(uuid),
    openDocument: (uuid) => screen.openDocument(uuid),
    catchUp: () => client.absence.catchUp(),
    showElement: (id) => screen.showElement(id),
    openRule: (page) => screen.openRule(page),
    browse: () => screen.browse(),
    postCard(live) {
      if (client.view.unposted.includes(live)) void client.chat.post({ live });
    },
  };
}
