import { isReady, kept } from "../system.ts";
import { openTable, TABLE_WINDOW } from "./window.ts";

type App = foundry.applications.api.ApplicationV2.Any;
type Position = Partial<foundry.applications.api.ApplicationV2.Position>;

const screen = kept<{ windows: [string, Position][]; chat: string; sidebar: boolean }>(sessionStorage, "screen");
let reloading = false;

/** A text area in V13. V14's editor ignores a new `value`, but reads a change to its text. */
function chatInput(): HTMLElement | null {
  return document.querySelector("textarea#chat-message, #chat-message [contenteditable]");
}

const textOf = (input: HTMLElement): "value" | "innerText" => ("value" in input ? "value" : "innerText");

function typedChat(): string {
  const input = chatInput();
  return input ? String(Reflect.get(input, textOf(input))).replace(/\n$/, "") : "";
}

/** Chat may not be drawn yet. */
function retype(text: string, tries = 100): void {
  const input = chatInput();
  if (input) Reflect.set(input, textOf(input), text + typedChat());
  else if (tries) setTimeout(retype, 100, text, tries - 1);
}

/** Journal pages being read, and a document's settings, are sheets of it too, but not its own. */
function placeOf(app: App): [string, Position][] {
  // `instanceof` cannot tell which class of document a sheet has.
  const shown =
    app instanceof foundry.applications.api.DocumentSheetV2 && (app.document as { uuid: string; sheet: unknown });
  const id = shown ? app.hasFrame && shown.sheet === app && shown.uuid : app.id === TABLE_WINDOW && app.id;
  return app.rendered && id ? [[id, { ...app.position }]] : [];
}

/** Only a fresh load shows what was missed. Text in our own fields and unsettled moves are in session storage already. */
export function reloadKeepingWindows(): void {
  if (reloading) return;
  reloading = true;
  // Before `ready`, what the last reload kept has yet to be reopened.
  if (isReady()) {
    const windows = [...foundry.applications.instances.values()].flatMap(placeOf);
    screen.write({ windows, chat: typedChat(), sidebar: ui.sidebar.expanded });
  }
  location.reload();
}

export async function openSheet(uuid: string, position: Position = {}): Promise<void> {
  const found = await fromUuid(uuid);
  const sheet = found && "sheet" in found ? found.sheet : undefined;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true, position });
}

export function reopenWindows(): void {
  const { windows = [], chat, sidebar } = screen.read() ?? {};
  screen.write(undefined);
  for (const [id, position] of windows) {
    if (id !== TABLE_WINDOW) void openSheet(id, position);
    else void openTable().then(() => foundry.applications.instances.get(id)?.setPosition(position));
  }
  if (sidebar !== undefined) ui.sidebar.toggleExpanded(sidebar);
  if (chat) retype(chat);
}
