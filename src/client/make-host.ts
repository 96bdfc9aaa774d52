import * as v from "valibot";
import type { Client } from "./client.ts";
import type { Host } from "./host.ts";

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
