const BEHIND = {
  Safety: "Menu",
  Ledger: "Menu",
  Settings: "Menu",
  "Threads and clocks": "World",
  "Session zero": "World",
};

/** Lists the buttons that lead to a page of the table window, each with the part of the window that holds it. */
export function wayTo(page: string): [part: string, button: string][] {
  const first = BEHIND[page];
  if (!first) return [[".ot-top", page]];
  return [
    [".ot-top", first],
    [first === "Menu" ? ".ot-menu" : ".ot-subtabs", page],
  ];
}
