import { type Data, asText } from "../../shared/objects.ts";
import { getDragEventData } from "../apps/text-editor.ts";
import { CONFIG } from "../core/config.ts";
import { blankControl, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";

const SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const slots = h("div", { id: "action-bar" });
const flank = (side: string): HTMLElement =>
  h("div", { id: `hotbar-controls-${side}` }, blankControl(), blankControl());
const element = h(
  "div",
  { id: "hotbar", class: "faded-ui", role: "group", "aria-label": "Hotbar" },
  flank("left"),
  slots,
  flank("right"),
);

/** A hook takes over by returning false at once; otherwise core makes a macro that opens the sheet (types: client/hooks). */
export async function dropOnHotbar(
  data: Data,
  slot = SLOTS.find((free) => !world.user.hotbar[free]) ?? "10",
): Promise<void> {
  if (!Hooks.call("hotbarDrop", hotbar, data, slot)) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (!dropped) return;
  const isMacro = dropped.documentName === "Macro";
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
  const source = isMacro
    ? world.Macro.fromCompendium(dropped)
    : { name: `Display ${dropped.name}`, type: "script", command };
  const macro = isMacro && !dropped.inCompendium ? dropped : await CONFIG.Macro.documentClass.create(source);
  await world.user.assignHotbarMacro(macro as Document, slot);
}

function slotButton(slot: string): HTMLElement {
  const macro = world.Macro.get(world.user.hotbar[slot]);
  const taking =
    (act: (event: DragEvent) => unknown) =>
    (event: DragEvent): void => {
      event.preventDefault();
      act(event);
    };
  const attributes = {
    type: "button",
    class: "slot",
    "data-slot": slot,
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    "data-tooltip-text": macro?.name,
    tabindex: macro ? undefined : "-1",
    onclick: () => macro?.execute(),
    oncontextmenu: taking(() => world.user.assignHotbarMacro(null, slot)),
    ondragover: taking(() => undefined),
    ondrop: taking((event) => dropOnHotbar(getDragEventData(event), slot)),
  };
  return h("button", attributes, macro && h("img", { src: macro.img, alt: "", draggable: "false" }));
}

export const hotbar = strict("ui.hotbar", {
  element,
  locked: false,
  render(): void {
    slots.replaceChildren(...SLOTS.map(slotButton));
  },
});
