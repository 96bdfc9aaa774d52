// The little of Foundry's API that the benchmark calls inside pages.
interface BenchDocument {
  id: string;
  update(change: object): Promise<unknown>;
}

interface BenchGlobals {
  game: {
    ready: boolean;
    user: {
      character: BenchDocument & { sheet: { render(options: object): Promise<unknown>; close(): Promise<unknown> } };
    };
    journal: { getName(name: string): BenchDocument };
    messages: { contents: BenchDocument[] };
    socket: {
      emit(channel: string, payload: object): void;
      on(channel: string, listener: (payload: object) => void): void;
      prependAny(listener: () => void): void;
    };
    system: {
      api: {
        table(): import("../src/rules/core/public-ids.ts").PublicTable;
        submit(command: object): Promise<{ status: string }>;
        prompt(): Promise<object>;
        bringPlayset(text: string): Promise<object>;
        savePlayset(): Promise<string>;
        roll(ruleset: string, options: object): Promise<boolean>;
      };
    };
  };
  Hooks: { once(name: string, listener: () => void): unknown };
  ChatMessage: { deleteDocuments(ids: string[]): Promise<unknown> };
  /** Milliseconds spent loading the bundle and in its start-up hooks. */
  startUp: number;
  seen: Promise<{ at: number; work: number }>;
  stalls?: { restart(): void; stop(): Promise<number> };
}

declare const game: BenchGlobals["game"];
declare const Hooks: BenchGlobals["Hooks"];
declare const ChatMessage: BenchGlobals["ChatMessage"];
declare const bench: Pick<BenchGlobals, "startUp" | "seen" | "stalls">;
