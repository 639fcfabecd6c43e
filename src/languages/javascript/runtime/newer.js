// Standard methods that the sites have and that a Node before 22 lacks.
"use strict";

function supply(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
}

/** Turns functions of a receiver into methods. */
function supplyMethods(prototype, functions) {
  const method = (run) =>
    function (...values) {
      return run(this, ...values);
    };
  supply(prototype, Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, method(run)])));
}

function groupBy(items, keyOf) {
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function* filter(items, keeps) {
  let index = 0;
  for (const item of items) if (keeps(item, index++)) yield item;
}

function* flatMap(items, expand) {
  let index = 0;
  for (const item of items) yield* expand(item, index++);
}

function* take(items, count) {
  if (count <= 0) return;
  for (const item of items) {
    yield item;
    if (--count <= 0) return;
  }
}

supply(Map, { groupBy });
supply(Object, {
  groupBy(items, keyOf) {
    const groups = groupBy(items, (item, index) => String(keyOf(item, index)));
    return Object.setPrototypeOf(Object.fromEntries(groups), null);
  },
});

supplyMethods(Array.prototype, {
  toReversed: (items) => [...items].reverse(),
  toSorted: (items, compare) => [...items].sort(compare),
  toSpliced(items, ...change) {
    const copy = [...items];
    copy.splice(...change);
    return copy;
  },
  with: (items, index, value) => items.toSpliced(index, 1, value),
});

supplyMethods(Set.prototype, {
  union: (own, other) => new Set([...own, ...other.keys()]),
  intersection: (own, other) => new Set(filter(own, (item) => other.has(item))),
  difference: (own, other) => new Set(filter(own, (item) => !other.has(item))),
  symmetricDifference: (own, other) => own.union(other).difference(own.intersection(other)),
  isSubsetOf: (own, other) => own.difference(other).size === 0,
  isSupersetOf: (own, other) => own.union(other).size === own.size,
  isDisjointFrom: (own, other) => own.intersection(other).size === 0,
});

supplyMethods(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), {
  filter,
  flatMap,
  take,
  map: (items, change) => flatMap(items, (item, index) => [change(item, index)]),
  drop: (items, count) => filter(items, (_, index) => index >= count),
  find: (items, matches) => filter(items, matches).next().value,
  some: (items, matches) => !filter(items, matches).next().done,
  every: (items, matches) => filter(items, (item, index) => !matches(item, index)).next().done,
  forEach: (items, visit) => [...items].forEach((item, index) => visit(item, index)),
  reduce: (items, ...folding) => [...items].reduce(...folding),
  toArray: (items) => [...items],
});
