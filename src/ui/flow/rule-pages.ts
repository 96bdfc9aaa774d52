export const RULE_PAGES = {
  roll: "flow/A round",
  split: "flow/A round",
  options: "flow/Options",
  update: "flow/A round",
};
