import type {
  Archive,
  ClaimKind,
  Journal,
  JournalFlags,
  Journals,
  PageChange,
  StoredPicture,
} from "../client/ports.ts";
import type { ArchivedChapter } from "../log/storage/archive.ts";
import type { Page } from "../log/storage/store.ts";
import { byId, withoutId } from "../rules/core/lists.ts";
import { allow, changing, type StoredJournal, type StoredPage, type WorldData } from "./data.ts";
import type { Socket } from "./socket.ts";

const withoutClaims = ({ claims, ...page }: StoredPage): Page => page;

class MemoryJournal implements Journal {
  readonly id: string;
  readonly created: number;
  #socket: Socket;
  /** The journal as this tab last had it, which outlasts its deletion. */
  #last: StoredJournal;

  constructor(socket: Socket, stored: StoredJournal) {
    this.id = stored.id;
    this.created = stored.created;
    this.#socket = socket;
    this.#last = stored;
    socket.watch("journals", (_, journals) => (this.#last = byId(journals, this.id) ?? this.#last));
  }

  get #stored(): StoredJournal {
    return byId(this.#socket.data.journals, this.id) ?? this.#last;
  }

  get flags(): JournalFlags {
    return this.#stored.flags;
  }

  get isOwner(): boolean {
    return !this.#stored.archived || this.#socket.user.gamemaster;
  }

  get isDeleted(): boolean {
    return !byId(this.#socket.data.journals, this.id);
  }

  pages(): Page[] {
    return this.#stored.pages.map(withoutClaims);
  }

  write(page: string, entries: Record<string, string>): Promise<void> {
    return this.#editPage(page, (old) => ({ entries: { ...old.entries, ...entries } }));
  }

  async addPage(page: Omit<Page, "id">): Promise<string> {
    const id = this.#socket.server.chance.documentId();
    await this.#edit(({ pages }) => ({ pages: [...pages, { ...page, id }] }));
    return id;
  }

  async updatePage(page: string, change: PageChange): Promise<void> {
    if (byId(this.#stored.pages, page))
      await this.#editPage(page, ({ entries }) => ({ ...change, entries: { ...entries, ...change.entries } }));
  }

  removePages(ids: string[]): Promise<void> {
    return this.#edit(({ pages }) => ({ pages: pages.filter(({ id }) => !ids.includes(id)) }));
  }

  claims(kind: ClaimKind): [string, number][] {
    return this.#stored.pages.flatMap(({ claims }) => Object.entries(claims?.[kind] ?? {}));
  }

  claim(page: string, kind: ClaimKind, tab: string, until: number): Promise<void> {
    return this.#editPage(page, ({ claims }) => ({
      claims: { ...claims, [kind]: { ...claims?.[kind], [tab]: until } },
    }));
  }

  pictures(): StoredPicture[] {
    return this.#stored.pictures ?? [];
  }

  addPicture(picture: Omit<StoredPicture, "page">): Promise<void> {
    const page = this.#socket.server.chance.documentId();
    return this.#edit(({ pictures = [] }) => ({ pictures: [...pictures, { ...picture, page }] }));
  }

  updatePicture(page: string, change: Partial<StoredPicture>): Promise<void> {
    return this.#edit(({ pictures = [] }) => ({
      pictures: pictures.map((each) => (each.page === page ? { ...each, ...change } : each)),
    }));
  }

  setFlags(change: JournalFlags): Promise<void> {
    return this.#edit(({ flags }) => ({ flags: { ...flags, ...change } }));
  }

  delete(): Promise<void> {
    return this.#socket.write(({ journals }) => {
      allow(this.isOwner, "delete this journal");
      return { journals: withoutId(journals, this.id) };
    });
  }

  #edit(change: (journal: StoredJournal) => Partial<StoredJournal>): Promise<void> {
    return this.#socket.write(({ journals }) => {
      allow(this.isOwner && byId(journals, this.id), "change this journal");
      return { journals: changing(journals, this.id, change) };
    });
  }

  #editPage(page: string, change: (page: StoredPage) => Partial<StoredPage>): Promise<void> {
    return this.#edit(({ pages }) => {
      allow(byId(pages, page), "write to a page that has been deleted");
      return { pages: changing(pages, page, change) };
    });
  }
}

function writeAsGamemaster(
  socket: Socket,
  action: string,
  change: (data: WorldData) => Partial<WorldData>,
): Promise<void> {
  return socket.write((data) => {
    allow(socket.user.gamemaster, action);
    return change(data);
  });
}

const tablesAmong = (journals: readonly StoredJournal[]): StoredJournal[] =>
  journals.filter(({ archived }) => !archived);

export function journalsOn(socket: Socket): Journals {
  const known = new Map<string, Journal>();
  const journalOf = (stored: StoredJournal): Journal => {
    const journal = known.get(stored.id) ?? new MemoryJournal(socket, stored);
    known.set(stored.id, journal);
    return journal;
  };
  const idsOf = (journals: readonly StoredJournal[]): string =>
    tablesAmong(journals)
      .map(({ id }) => id)
      .join();
  return {
    list: () =>
      tablesAmong(socket.data.journals)
        .filter(({ flags }) => flags.generation)
        .map(journalOf),
    hasInvalid: () => false,
    async create(id, flags, page) {
      const { server } = socket;
      const stored = { id, created: server.now(), flags, pages: [{ ...page, id: server.chance.documentId() }] };
      await writeAsGamemaster(socket, "create a journal", ({ journals }) => ({ journals: [...journals, stored] }));
      return journalOf(stored);
    },
    noted: () => socket.data.noted,
    note: (noted) => writeAsGamemaster(socket, "change the world's settings", () => ({ noted })),
    onListChange(listener) {
      socket.watch("journals", (before, after) => {
        if (idsOf(before) !== idsOf(after)) listener();
      });
      // The settings can decide which journal is in play.
      socket.watch("noted", () => listener());
    },
    onChange(listener) {
      socket.watch("journals", (before, after) => {
        for (const stored of tablesAmong(after)) if (!before.includes(stored)) listener(journalOf(stored));
      });
    },
    onPictures(listener) {
      socket.watch("journals", (before, after) => {
        if (after.some(({ id, pictures }) => pictures !== byId(before, id)?.pictures)) listener();
      });
    },
  };
}

function listed(journals: readonly StoredJournal[], campaign: string): ArchivedChapter[] {
  return journals.flatMap(({ id, flags, archived, pages }) =>
    archived?.aside === false && flags.campaign === campaign
      ? pages.map(({ number, session }) => ({ id, number, session, page: archived.page }))
      : [],
  );
}

export function archiveOn(socket: Socket): Archive {
  const { server } = socket;
  const edit = (change: (journals: StoredJournal[]) => StoredJournal[]): Promise<void> =>
    writeAsGamemaster(socket, "change the archive", ({ journals }) => ({ journals: change(journals) }));
  return {
    isLocked: () => false,
    list: (campaign) => Promise.resolve(listed(socket.data.journals, campaign)),
    read(chapters, progress) {
      const found = socket.data.journals.filter(({ id }) => byId(chapters, id));
      progress?.(1);
      return Promise.resolve(new Map(found.flatMap(({ id, pages }) => pages.map((page) => [id, page] as const))));
    },
    async add(campaign, chapters, { aside = false, progress } = {}) {
      const added = chapters.map(({ id: page, ...chapter }) => ({
        id: server.chance.documentId(),
        created: server.now(),
        flags: { campaign },
        archived: { page, aside },
        pages: [{ ...chapter, opened: true, id: server.chance.documentId() }],
      }));
      await edit((journals) => [...journals, ...added]);
      progress?.(1);
    },
    setAside: (chapters) =>
      edit((journals) =>
        journals.map((each) =>
          byId(chapters, each.id) ? { ...each, archived: { page: each.archived?.page, aside: true } } : each,
        ),
      ),
    remove: (campaign) =>
      edit((journals) => {
        const gone = listed(journals, campaign);
        return journals.filter(({ id }) => !byId(gone, id));
      }),
    journals: () =>
      Promise.resolve(
        socket.data.journals.filter(({ archived }) => archived).map((each) => new MemoryJournal(socket, each)),
      ),
  };
}
