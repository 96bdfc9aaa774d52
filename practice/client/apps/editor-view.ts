// A real ProseMirror, with the few kinds of content that our notes meet.
import { baseKeymap, toggleMark } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { DOMParser, DOMSerializer, type MarkSpec, type NodeSpec, Schema } from "prosemirror-model";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { h, parseHTML } from "../core/dom.ts";

const node = (tag: string, content: string, group = "block"): NodeSpec => ({
  content,
  group,
  parseDOM: [{ tag }],
  toDOM: () => [tag, 0],
});
const mark = (tag: string, other: string): MarkSpec => ({ parseDOM: [{ tag }, { tag: other }], toDOM: () => [tag, 0] });

const schema = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph: node("p", "inline*"),
    ...Object.fromEntries(["h1", "h2", "h3"].map((tag) => [tag, node(tag, "inline*")])),
    blockquote: node("blockquote", "block+"),
    bullets: node("ul", "item+"),
    numbers: node("ol", "item+"),
    item: node("li", "block+", "listed"),
    secret: {
      content: "block+",
      group: "block",
      attrs: { id: { default: null }, class: {} },
      parseDOM: [{ tag: "section.secret", getAttrs: ({ id, className }) => ({ id: id || null, class: className }) }],
      toDOM: ({ attrs }) => ["section", attrs, 0],
    },
    text: { group: "inline" },
    lineBreak: { inline: true, group: "inline", parseDOM: [{ tag: "br" }], toDOM: () => ["br"] },
  },
  marks: { strong: mark("strong", "b"), em: mark("em", "i") },
});

export function openEditor(mount: HTMLElement, html: string): EditorView {
  const doc = DOMParser.fromSchema(schema).parse(parseHTML(html).content);
  const keys = { ...baseKeymap, "Mod-b": toggleMark(schema.marks.strong), "Mod-i": toggleMark(schema.marks.em) };
  return new EditorView({ mount }, { state: EditorState.create({ doc, plugins: [keymap(keys)] }) });
}

export function htmlOf({ state: { doc } }: EditorView): string {
  const { innerHTML } = h("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(doc.content));
  return innerHTML === "<p></p>" ? "" : innerHTML;
}
