// The cycle check looks for imports at the top of a syntax tree, where Svelte's parser has none. This gives it the script alone.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the plugin loads parsers with require
const { parser } = require("typescript-eslint");

exports.parseForESLint = (text, options) =>
  parser.parseForESLint(/<script\b(?:"[^"]*"|[^>"])*>(.*?)<\/script>/s.exec(text)?.[1] ?? "", options);
