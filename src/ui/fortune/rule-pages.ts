export const RULE_PAGES = { karma: "fortune/Karma", fortune: "fortune/Fortune", narration: "fortune/Fortune" };
