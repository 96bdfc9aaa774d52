// Says what a Markdown table lists: one entry's fields, an entry in each row, or plain items.
import { wordOf } from "../labels.ts";
import { labelsSecret } from "../secret-marks.ts";
import { tellsTruth } from "./plot-words.ts";
import { ALL_LABELS, labelCalled, NO, YES } from "./vocabulary.ts";

export interface TableLine {
  /** The header is row 0. */
  row: number;
  /** A `hidden` line is a secret that ends with its cell. */
  is: "name" | "field" | "item" | "hidden";
  text: string;
}

const headsSecrets = (cell: string): boolean => labelsSecret(cell) || tellsTruth(cell);

/** A column may be headed by a question, such as `Hidden?`. */
const unasked = (cell: string): string => cell.replace(/^¿| ?[?？]:?$/g, "");
const isLabel = (cell = ""): boolean => Boolean(labelCalled(wordOf(unasked(cell).replace(/ \d:?$/, "")), ALL_LABELS));
export const isField = (cell = ""): boolean => isLabel(cell) || (labelsSecret(cell) && !/\d/.test(cell));
const ONLY_HEADS =
  /^(?:|field|property|key|label|attribute|value|trait|rating|level|name|slot|option|effect|result|clock|segment|size|d\d+|roll|#)$/;

/** Parts a row into this many cells, the last of which takes any that are left over. */
export function cellsOf(row: string, count: number): string[] {
  const cells = row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/\|(?![^[|]*\]\])/)
    .map((cell) => cell.trim());
  return [
    ...cells.slice(0, count - 1),
    cells
      .slice(count - 1)
      .filter(Boolean)
      .join(" | "),
  ];
}

/** The secrets come last, since a secret takes in whatever follows it. */
function fieldsOf(pairs: readonly { row: number; label: string; value: string }[]): TableLine[] {
  return pairs
    .filter(({ label, value }) => value || (label && !isField(label)))
    .toSorted((a, b) => Number(headsSecrets(a.label)) - Number(headsSecrets(b.label)))
    .map(({ row, label, value }) => ({
      row,
      is: "field",
      text: [(value ? unasked(label) : label).replace(/:$/, ""), value].filter(Boolean).join(": "),
    }));
}

/** `plain` gives a cell's words without their Markdown. */
export function linesOfTable(rows: readonly string[][], plain: (cell: string) => string): TableLine[] {
  const [first = [], ...body] = rows;
  const header = first.map(plain);
  const isHeads = header.every((cell) => ONLY_HEADS.test(wordOf(cell)));
  const hasFigures = header.some((cell) => /^(?:rating|level|slot|segment|size)$/.test(wordOf(cell)));
  if (header.length === 2 && !hasFigures && !isField(header[1]) && rows.some(([cell = ""]) => isField(plain(cell)))) {
    const pairs = rows.map(([label = "", value = ""], row) => ({ row, label: plain(label), value }));
    return fieldsOf(pairs.slice(Number(isHeads)));
  }
  const isNamed = wordOf(header[0] ?? "") === "name" && !hasFigures && header.slice(1).some(isLabel);
  if (isNamed || (body.length === 1 && header.every(isField))) {
    return body.flatMap((cells, i) => {
      const pairs = cells.map((value, column) => ({ row: i + 1, label: header[column] ?? "", value }));
      const name: TableLine[] = isNamed ? [{ row: i + 1, is: "name", text: cells[0] ?? "" }] : [];
      return [...name, ...fieldsOf(pairs.slice(name.length))];
    });
  }
  const isSecret = (column: number): boolean => headsSecrets(header[column] ?? "");
  const isRoll = /^(?:d\d+|roll|#)$/.test(wordOf(header[0] ?? ""));
  const hasHeader = isHeads || isRoll || header.some((_, column) => isSecret(column));
  return rows.flatMap((cells, row): TableLine[] => {
    if (!row && hasHeader) return [];
    const open = cells.filter((cell, column) => cell && !isSecret(column) && !(isRoll && !column)).join(" | ");
    const marked = cells.filter((cell, column) => cell && isSecret(column));
    // Under `Truth`, a yes or a no is itself the secret, and does not say whether the row is one.
    const flags = cells.filter(
      (cell, column) => labelsSecret(header[column] ?? "") && (YES.test(plain(cell)) || NO.test(plain(cell))),
    );
    const hidden = marked.filter((cell) => !flags.includes(cell));
    return [
      { row, is: flags.some((cell) => YES.test(plain(cell))) ? "hidden" : "item", text: open },
      ...hidden.map((cell): TableLine => ({ row, is: "hidden", text: open ? `${open} — ${cell}` : cell })),
    ];
  });
}
