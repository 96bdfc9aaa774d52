import type { Files, Library, NoticeBoard, Ports, Screen } from "../client/ports.ts";
import type { Strings } from "../client/translator.ts";
import { actorsOn, usersOn } from "./actors.ts";
import type { Browser, Download, Notice } from "./browser.ts";
import { chatOn } from "./chat.ts";
import { archiveOn, journalsOn } from "./journals.ts";
import { sheetsOn } from "./sheets.ts";
import type { Socket } from "./socket.ts";
import { messengerOn, turnStoreOn, type Outside } from "./turns.ts";

/** What the page that a world runs in gives its tabs. */
export interface Surroundings {
  title: string;
  strings: Strings;
  /** Resolves to a text file from the system's folder. Playsets, prompts and opponents need it. */
  fetch: (path: string) => Promise<string>;
  /** The page's own ways to show things. Whatever it leaves out does nothing. */
  screen: Partial<Screen>;
  /** Without these two, the tab only keeps a list of its notices and downloads. */
  notices?: NoticeBoard | undefined;
  save?: Files["save"];
}

const nothing = (): undefined => undefined;

const NO_SCREEN: Screen = {
  isStream: () => false,
  isHidden: () => false,
  onVisibilityChange: nothing,
  openTable: () => Promise.resolve(),
  frame: () => ({ isFull: false, mayFill: false }),
  setFrame: nothing,
  putAway: nothing,
  greet: nothing,
  drawAttention: nothing,
  dropped: nothing,
  bringInTokens: nothing,
  openSheet: nothing,
  openDocument: nothing,
  documentName: nothing,
  showElement: nothing,
  openRule: nothing,
  openRules: nothing,
  browse: nothing,
  startTour: nothing,
  rehearse: nothing,
  checkFoundry: () => Promise.reject(new Error("A world in memory has no Foundry to check.")),
  copy: (text) => navigator.clipboard.writeText(text),
};

/** A world in memory has no packs, Items or roll tables. */
const EMPTY_LIBRARY: Library = {
  packedActors: () => Promise.resolve([]),
  items: () => [],
  offeredItems: () => Promise.resolve({ own: [], ours: [] }),
  ourCharacters: () => Promise.resolve([]),
  prompts: () => Promise.resolve([]),
};

/** One load of one browser tab. It provides a client's ports, and keeps what the client shows or hands to the player. */
export class Tab {
  readonly socket: Socket;
  readonly browser: Browser;
  readonly sessionStorage: Map<string, string>;
  readonly surroundings: Surroundings;
  readonly notices: Notice[] = [];
  readonly downloads: Download[] = [];
  readonly outside: Outside = { titleMark: undefined, notifications: [], inputListeners: [] };
  /** The last thing that was said to screen readers. */
  announced = "";
  /** The track that the client last asked for. */
  track: string | undefined;
  /** Once the client has asked to be reloaded, this says why. */
  reloadCause: string | undefined;

  constructor(
    socket: Socket,
    browser: Browser,
    surroundings: Surroundings,
    sessionStorage = new Map<string, string>(),
  ) {
    this.socket = socket;
    this.browser = browser;
    this.surroundings = surroundings;
    this.sessionStorage = sessionStorage;
  }

  ports(): Ports {
    const { socket, surroundings } = this;
    const actors = actorsOn(socket);
    return {
      strings: surroundings.strings,
      storage: this.browser.storagesFor(this.sessionStorage),
      chance: socket.server.chance,
      notices: surroundings.notices ?? {
        show: (level, text) => {
          this.notices.push({ level, text });
          return nothing;
        },
        announce: (text) => void (this.announced = text),
      },
      server: {
        worldTitle: () => surroundings.title,
        isLoaded: () => true,
        isConnected: () => socket.isConnected,
        onDrop: (listener) => void socket.dropListeners.add(listener),
        onReturn: (listener) => void socket.returnListeners.add(listener),
        // The server sends the whole world on connecting, so after one round trip nothing is missing.
        catchUp: () => socket.ask(nothing),
        reload: (cause) => void (this.reloadCause ??= cause ?? "unknown"),
      },
      users: usersOn(socket),
      actors,
      journals: journalsOn(socket),
      chat: chatOn(socket),
      typing: {
        tell(isWriting) {
          void socket.ask(() => {
            for (const listener of socket.server.typingListeners) listener(socket.user.id, isWriting);
          });
        },
        listen(listener) {
          socket.server.typingListeners.add((user, isWriting) => socket.receive(() => listener(user, isWriting)));
        },
      },
      files: {
        fetch: surroundings.fetch,
        read: (file) => file.text(),
        save:
          surroundings.save ?? ((text, mediaType, fileName) => void this.downloads.push({ text, mediaType, fileName })),
        mayUpload: () => false,
        upload: () => Promise.reject(new Error("A world in memory has no folder for files.")),
      },
      music: { tracks: () => [], play: (track) => void (this.track = track) },
      screen: { ...NO_SCREEN, ...surroundings.screen },
      turns: turnStoreOn(socket),
      archive: () => Promise.resolve(archiveOn(socket)),
      library: () => Promise.resolve(EMPTY_LIBRARY),
      sheets: () => Promise.resolve(sheetsOn(actors)),
      messenger: () => Promise.resolve(messengerOn(socket, this.outside)),
    };
  }
}
