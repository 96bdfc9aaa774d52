export const RULE_PAGES = { vote: "table/Points and rewards" };
