import { isReady, kept } from "../system.ts";
import { openTable, TABLE_WINDOW } from "./window.ts";

type App = foundry.applications.api.ApplicationV2.Any;
type Position = Partial<foundry.applications.api.ApplicationV2.Position>;

const screen = kept<{ windows: [string, Position][]; chat: string | undefined }>(sessionStorage, "screen");
let reloading = false;

/** A text area in V13 and a rich-text element in V14. Both have a `value`. */
function chatInput(): HTMLTextAreaElement | null {
  return document.querySelector("#chat-message");
}

function placeOf(app: App): [string, Position][] {
  // `instanceof` cannot tell which class of document a sheet has.
  const sheet = app instanceof foundry.applications.api.DocumentSheetV2 && (app.document as { uuid: string });
  const id = sheet ? sheet.uuid : app.id;
  return app.rendered && (sheet || id === TABLE_WINDOW) ? [[id, { ...app.position }]] : [];
}

/** Only a fresh load shows what was missed. Text in our own fields and unsettled moves are in session storage already. */
export function reloadKeepingWindows(): void {
  if (reloading) return;
  reloading = true;
  // Before `ready`, what the last reload kept has yet to be reopened.
  if (isReady()) {
    screen.write({ windows: [...foundry.applications.instances.values()].flatMap(placeOf), chat: chatInput()?.value });
  }
  location.reload();
}

export async function openSheet(uuid: string, position: Position = {}): Promise<void> {
  const found = await fromUuid(uuid);
  const sheet = found && "sheet" in found ? found.sheet : undefined;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true, position });
}

export function reopenWindows(): void {
  const { windows = [], chat } = screen.read() ?? {};
  screen.write(undefined);
  for (const [id, position] of windows) {
    if (id !== TABLE_WINDOW) void openSheet(id, position);
    else void openTable().then(() => foundry.applications.instances.get(id)?.setPosition(position));
  }
  const input = chatInput();
  if (input && chat) input.value = chat;
}
