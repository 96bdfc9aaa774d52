import { ask } from "../apps/prompt.ts";
import { CONFIG } from "../core/config.ts";
import { button, h, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { page } from "../core/page.ts";
import { watchers } from "../documents/changes.ts";
import { world } from "../documents/world.ts";
import { entryRow } from "./entries.ts";

type Listed = "Actor" | "Item" | "JournalEntry";

async function create(kind: Listed, noun: string): Promise<void> {
  const types = Object.keys(page.manifest.documentTypes?.[kind] ?? {});
  const name = h("input", { type: "text", required: true, "aria-label": "Name", placeholder: "Name" });
  const type = select(
    "Type",
    types.map((key) => [key, i18n.localize(`TYPES.${kind}.${key}`)]),
    "",
    () => undefined,
  );
  if (!(await ask(`Create ${noun}`, "Create", [name, types.length > 0 && type]))) return;
  await CONFIG[kind].documentClass.create({ name: name.value, type: type.value }, { renderSheet: true });
}

/** A sidebar tab that lists the documents whose `visible` is true. */
export function directory(kind: Listed, noun: string): HTMLElement {
  const element = h("div", { class: "directory" });
  const draw = (): void => {
    const documents = world[kind].contents
      .filter(({ visible }) => visible)
      .sort((a, b) => a.name.localeCompare(b.name));
    const rows = documents.map((document) => entryRow(kind, document));
    element.replaceChildren(
      CONFIG[kind].documentClass.canUserCreate(world.user) ? button(`Create ${noun}`, () => create(kind, noun)) : "",
      rows.length > 0
        ? h("ul", { class: "directory-list" }, ...rows)
        : h("p", { class: "pt-empty" }, "Nothing here yet."),
    );
    // The hook gets the application's element (types: client/hooks).
    if (kind === "Actor") Hooks.callAll("renderActorDirectory", { element }, element);
  };
  watchers.add((change) => {
    if (change.kind === kind && !change.pack && !change.parentUuid) draw();
  });
  draw();
  return element;
}

export function packDirectory(): HTMLElement {
  const rows = world.packs
    .filter(({ visible }) => visible)
    .map((pack) => {
      const label = h(
        "button",
        {
          type: "button",
          class: "entry-name",
          onclick: () => {
            pack.render(true);
          },
        },
        h("img", { src: "icons/svg/book.svg", alt: "" }),
        h("span", {}, pack.title),
      );
      return h(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        label,
        h("small", {}, String(pack.index.size)),
      );
    });
  return h("div", { class: "directory" }, h("ul", { class: "directory-list" }, ...rows));
}
