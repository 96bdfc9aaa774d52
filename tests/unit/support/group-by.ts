// Node 20 lacks this, which every supported browser has.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce(
    (groups, item, i) => groups.set(keyOf(item, i), [...(groups.get(keyOf(item, i)) ?? []), item]),
    new Map(),
  );
