const TYPED =
  /^(name|text|note|title|premise|tone|attempt|intention|scene|reason|why|improvised|system\.(concept|effect))$/;

/** The words that a player typed into a command or an item. What has an id was picked, not typed. */
export function typedWordsIn(value: unknown): string[] {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
    if (typeof inner !== "string") return key === "was" || key === "playset" ? [] : typedWordsIn(inner);
    return TYPED.test(key) && inner.trim() && !(key === "name" && "id" in value) ? inner.trim() : [];
  });
}
