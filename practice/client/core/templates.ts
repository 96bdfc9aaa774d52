import Handlebars from "handlebars";
import { type Data, escapeHTML } from "../../shared/objects.ts";
import { i18n } from "./i18n.ts";
import { fetchText } from "./page.ts";

// Our own versions of core's dice templates, with the class names that systems style (draw-steel, templates/rolls).
const CORE: Record<string, string> = {
  "templates/dice/roll.hbs": `<div class="dice-roll" data-action="expandRoll">
    {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}
    <div class="dice-total">{{total}}</div></div></div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip"><div class="wrapper">{{#each parts}}<ol class="dice-rolls">
    {{#each rolls}}<li class="roll {{classes}}">{{result}}</li>{{/each}}</ol>{{/each}}</div></div>`,
};

// Handlebars hands each helper its options as a last argument.
const given = (args: unknown[]): unknown[] => args.slice(0, -1);

// Types: client/applications/handlebars.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: { hash: Data }): string =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  // Core's concat returns a SafeString: what it joins is not escaped.
  concat: (...args: unknown[]) => new Handlebars.SafeString(given(args).join("")),
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  lte: (a: number, b: number): boolean => a <= b,
  gte: (a: number, b: number): boolean => a >= b,
  not: (value: unknown): boolean => !value,
  and: (...args: unknown[]): boolean => given(args).every(Boolean),
  or: (...args: unknown[]): boolean => given(args).some(Boolean),
});

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** A loaded template is also a partial, under its id or its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const load = async (): Promise<Handlebars.TemplateDelegate> => {
    if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`${escapeHTML(path)} is not a template file.`);
    return Handlebars.compile(CORE[path] ?? (await fetchText(path)), { preventIndent: true });
  };
  const loading = compiled.get(path) ?? load();
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
