import { blankControl, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { hasSwitch, isV14 } from "../core/page.ts";
import { strict } from "../core/strict.ts";

const TABS = { chat: "Chat", actors: "Actors", items: "Items", journal: "Journals", compendium: "Packs" };
type Tab = keyof typeof TABS;

const names = Object.keys(TABS) as Tab[];
const FIRST: Tab = "chat";
/** Core's other tabs, such as combat and playlists, only take their room here. V14 has one more, for placeables. */
const OTHER_TABS = isV14 ? 8 : 7;

export const panels = Object.fromEntries(
  names.map((id) => [
    id,
    h("div", { id, class: "sidebar-tab", role: "tabpanel", "aria-label": TABS[id], hidden: id !== FIRST }),
  ]),
) as Record<Tab, HTMLDivElement>;

const tabs = names.map((tab) =>
  iconButton(tab, TABS[tab], {
    class: "pt-icon ui-control",
    role: "tab",
    "data-tab": tab,
    "aria-controls": tab,
    "aria-selected": String(tab === FIRST),
    onclick: () => {
      sidebar.changeTab(tab);
      show(true);
    },
  }),
);

const toggle = iconButton("panel", "Show or hide the sidebar", {
  class: "pt-icon ui-control",
  onclick: () => {
    show();
  },
});

// Core starts collapsed: public browser tests expand it after each join, though no official source says so.
const content = h("div", { id: "sidebar-content" }, ...Object.values(panels));
content.classList.toggle("expanded", hasSwitch("chat") || hasSwitch("sidebar"));

const element = h(
  "div",
  { id: "sidebar" },
  h(
    "div",
    { id: "sidebar-tabs", class: "faded-ui" },
    h("div", { role: "tablist" }, ...tabs),
    ...Array.from({ length: OTHER_TABS }, blankControl),
    toggle,
  ),
  content,
);

/** The tabs stay, and the content slides off the screen. The hook is called as it starts to move. */
function show(expanded: boolean = !sidebar.expanded): void {
  if (sidebar.expanded === expanded) return;
  content.classList.toggle("expanded", expanded);
  Hooks.callAll("collapseSidebar", sidebar, !expanded);
}

/** `changeTab` does not expand a collapsed sidebar, though a click on a tab does (types: client/applications/sidebar/sidebar). */
export const sidebar = strict("ui.sidebar", {
  element,
  get expanded(): boolean {
    return content.classList.contains("expanded");
  },
  expand(): void {
    show(true);
  },
  collapse(): void {
    show(false);
  },
  toggleExpanded: show,
  changeTab(tab: Tab): void {
    for (const name of names) panels[name].hidden = name !== tab;
    for (const button of tabs) button.ariaSelected = String(button.dataset.tab === tab);
    Hooks.callAll("changeSidebarTab", { tabName: tab });
  },
});
