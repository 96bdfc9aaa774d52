export interface TypedTrait {
  name: string;
  rating: 1 | 2 | 3;
  weakness: boolean;
}

/** The interface language's words, understood beside the English ones. */
export interface RatingWords extends Record<1 | 2 | 3 | "weakness" | "name" | "concept", string[]> {
  /** What heads a list or a table's column, such as "Traits" and "Rating". */
  columns?: string[];
  /** What heads anything but traits, such as "Notes" and "Wounds". */
  notes?: string[];
}

export interface TypedTraits {
  traits: TypedTrait[];
  /** Lines count from 1. */
  unread: { line: number; text: string }[];
}

export interface TypedCharacter extends TypedTraits {
  name?: string;
  concept?: string;
}

export interface TypedElement extends TypedTraits {
  name: string;
}
