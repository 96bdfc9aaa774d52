// Gives each private text a marker of its own, and looks for the markers in everything that a player can get.
// A feature that has private text adds a move to tests/unit/client/privacy.test.ts. One that shows text adds it here.
import { directoryOf } from "../../../src/client/directory.ts";
import { ledgerOf } from "../../../src/client/history/records.ts";
import { storiesOf } from "../../../src/client/history/stories.ts";
import { shownMessage } from "../../../src/client/safety/messages.ts";
import { gunzipped } from "../../../src/log/storage/gzip.ts";
import { storyElements } from "../../../src/rules/cast/records.ts";
import { traitsOf } from "../../../src/ui/offers.ts";

const MARKER = /Zq\d+x/gi;

const asText = (data: unknown): string =>
  JSON.stringify(data, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value)) ?? "";

export const markersIn = (data: unknown): string[] =>
  (asText(data).match(MARKER) ?? []).map((each) => each.toLowerCase());

/** Knows who may read each marker, without asking the product. */
export class Markers {
  #readers = new Map<string, Set<string>>();
  /** Holds the markers that each reveal has made public, by the id of its move. */
  readonly reveals = new Map<string, string[]>();

  fresh(...readers: string[]): string {
    const marker = `Zq${this.#readers.size}x`;
    this.#readers.set(marker.toLowerCase(), new Set(readers));
    return marker;
  }

  share(data: unknown, reader: string): void {
    for (const marker of markersIn(data)) this.#readers.get(marker).add(reader);
  }

  mayRead(user: string, marker: string): boolean {
    return this.#readers.get(marker).has(user) || [...this.reveals.values()].some((each) => each.includes(marker));
  }
}

/** Resolves to all that this client's player can see, search, be offered or save, by where it comes from. */
export async function allThatIsShown(client): Promise<Record<string, unknown>> {
  const { api, services, ports, tab } = client;
  const view = client.host.view();
  const { table, players, characters, latest, leftOff, sender } = view;
  const exported = await api.exportTable();
  const sessions = Array.from({ length: table.session.number }, (_, i) => storiesOf(client).read(i + 1));
  const numbers = sessions.map((_, i) => i + 1);
  const packed = JSON.parse(await gunzipped(JSON.parse(exported).packed));
  const suggestions = [];
  for (let i = 0; i < 3; i++) suggestions.push(await api.prompt());
  return {
    view: [
      table,
      players,
      characters,
      latest,
      leftOff,
      sender,
      storyElements(table).map((each) => traitsOf(view, each)),
    ],
    api: api.table(),
    story: await Promise.all(sessions),
    lines: await Promise.all(numbers.map((session) => api.story({ session }))),
    ledger: await Promise.all(numbers.map((session) => ledgerOf(client, session))),
    passages: await services.findPassages("Zq"),
    search: await api.search("Zq"),
    suggestions,
    completions: directoryOf(view).completions("@Zq", 1000),
    chat: ports.chat.messages().flatMap((message) => (message.mayRead ? shownMessage(client, message) : [])),
    notices: tab.notices.splice(0),
    // Whoever reads a channel or a topic sees what is sent there, so every request counts as shown to everyone.
    turnNotices: [tab.outside, tab.socket.server.posted.map(({ body }) => body)],
    book: await api.book("md"),
    pictures: (await services.album()).pictures.map(({ id }) => client.pictures.chosen({ picture: `own:${id}` })),
    playset: await api.savePlayset(),
    // Base 64 can spell a marker by chance.
    export: { ...JSON.parse(exported), packed: undefined },
    // The packed part is not for reading. In a player's export it may hold what lies face down, and nothing of anyone's own.
    packed: view.gamemaster ? "" : packed.table.preparation.filter(({ owner }) => owner),
  };
}
