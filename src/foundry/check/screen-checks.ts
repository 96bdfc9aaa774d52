// Checks what we assume of core's markup, and whether our controls can be used under its styles.
import { notice } from "../../story/cards/results.ts";
import { writeRecord } from "../../story/cards/record.ts";
import { sleep } from "../../waiting.ts";
import type { Client } from "../../client/client.ts";
import { clearance, hasRoom, missingPiece, stackingFault } from "../applications/furniture.ts";
import { FULL_STAGE, FullForm } from "../applications/table-forms.ts";
import { hasCanvasSetting } from "../phone/choice.ts";
import { missingPart, SIZE_ERRORS } from "../phone/core-parts.ts";
import { scratchActor } from "./document-checks.ts";
import type { Checks } from "./log-checks.ts";
import { arrival, expect, Untried, type Scratch } from "./scratch.ts";

const find = (selector: string, within: ParentNode = document): Promise<HTMLElement> =>
  arrival(selector, () => within.querySelector<HTMLElement>(selector));

const selectorOf = ({ localName, classList }: Element): string => [localName, ...classList].join(".");

/** A control is named by its kind alone, since its words may be a player's. */
function expectUsable(root: HTMLElement): void {
  expect(root.checkVisibility() && root.offsetWidth, `${selectorOf(root)} is not shown`);
  expect(root.scrollWidth <= root.clientWidth + 1, `${selectorOf(root)} spills sideways`);
  const controls = [...root.querySelectorAll<HTMLElement>("button, textarea, select")];
  for (const control of controls.filter((each) => each.checkVisibility({ visibilityProperty: true }))) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // Another window may lie over it, which is nobody's fault.
    const top = root.ownerDocument.elementsFromPoint(x + width / 2, y + height / 2).find((each) => root.contains(each));
    const name = `${selectorOf(control)} in ${selectorOf(root)}`;
    expect(top && control.contains(top), `${name} is clipped or covered`);
    expect(
      !control.matches("button") || control.scrollHeight <= control.clientHeight + 4,
      `${name} is too low for its words`,
    );
  }
}

/** The phone screen hides core's controls, and has taken the chat out of the sidebar. */
const isOnPhone = (): boolean => document.querySelector(".ot-phone") !== null;

export function screenChecks(client: Client, scratch: Scratch): Checks {
  const withSheet = async (look: (sheet: HTMLElement) => unknown, needsKeyboard = false): Promise<void> => {
    // The editor takes the keyboard, so it is not tried while someone types.
    const { sheet } = await scratchActor(scratch);
    if (document.activeElement?.matches("input, textarea, [contenteditable=true]") && needsKeyboard)
      throw new Untried("typing");
    expect(sheet instanceof foundry.applications.api.ApplicationV2, "A character has no sheet");
    await sheet.render({ force: true });
    try {
      await find("prose-mirror", sheet.element);
      await sleep(300);
      await look(await find(".ot-sheet", sheet.element));
    } finally {
      await sheet.close();
    }
  };
  return {
    async chat() {
      if (isOnPhone()) throw new Untried("onPhone");
      ui.chat.activate();
      ui.sidebar.expand();
      const { record } = notice(client.table, [{ type: "help_title" }]);
      const system = { record: writeRecord(record) };
      const message = await ChatMessage.create({
        type: "card",
        flavor: scratch.name,
        whisper: [game.user.id],
        system,
        flags: scratch.flags,
      });
      // The message is looked for afresh each time, since it may be drawn again while others play.
      const drawn = `#sidebar .chat-log > .chat-message[data-message-id="${message?.id ?? ""}"]`;
      for (const part of [".message-metadata", ".message-sender", ".flavor-text"]) await find(`${drawn} ${part}`);
      for (const part of ["#chat-notifications", "#chat-message"]) await find(part);
      await sleep(300);
      expectUsable(await find(`${drawn} .message-content .ot-card`));
    },

    editor: () =>
      withSheet(async (sheet) => {
        const editor = await find("prose-mirror.inactive", sheet);
        (await find("button.toggle", editor)).click();
        const content = await find(
          "prose-mirror.active .editor-content[contenteditable=true], prose-mirror.active .editor-content [contenteditable=true]",
          sheet,
        );
        (content.querySelector("p") ?? content).append("typed");
        await arrival("An edit", () => String(Reflect.get(editor, "value")).includes("typed"));
      }, true),

    async frame() {
      if (isOnPhone()) throw new Untried("onPhone");
      const missing = missingPiece();
      expect(!missing, `${missing ?? ""} is not shown`);
      // An empty stage is transparent, so this one can be tried behind a map or the real stage.
      const trial = await new FullForm(`${FULL_STAGE}-trial`).render({ force: true });
      const fault = stackingFault(trial.element);
      const { offsetWidth, offsetHeight } = trial.element;
      await trial.close({ animate: false });
      expect(!fault, fault ?? "");
      expect(
        Math.abs(offsetWidth - innerWidth) + Math.abs(offsetHeight - innerHeight) < 4,
        "The stage does not fill the screen",
      );
      if (!hasRoom(clearance())) throw new Untried("tooSmall");
    },

    async phone() {
      await find("#chat-message");
      const missing = missingPart();
      expect(!missing, `${missing ?? ""} was not found`);
      expect(
        SIZE_ERRORS.some((key) => game.i18n.has(key)),
        "The error about a small screen was not found",
      );
      expect(hasCanvasSetting(), "core.noCanvas was not found");
    },

    async visible() {
      await withSheet(expectUsable);
      if (!isOnPhone()) expectUsable(await find(".ot-launcher"));
      const table = document.querySelector<HTMLElement>(".ot-table");
      if (!table) return;
      const scrolled = [table, ...table.querySelectorAll("*")].map((part) => ({ part, top: part.scrollTop }));
      try {
        expectUsable(table);
      } finally {
        for (const { part, top } of scrolled) part.scrollTop = top;
      }
    },
  };
}
