import type { Landscape } from "../ids.ts";

/**
 * Lists one language's words for each landscape, with `_` for a space. A word may start with these marks:
 *
 * - `~` is vague, and gives way to any other word, as "gate" does in "the harbour gate".
 * - `?` has another meaning or another language, and counts only where the words around it allow.
 * - `^` is a part of a starship wherever the skin or other words put it in space, as a cockpit is.
 * - `-` also counts at the end of a compound, as German words of six letters or more do without a mark.
 */
export type Vocabulary = Partial<Record<Landscape, string>>;
