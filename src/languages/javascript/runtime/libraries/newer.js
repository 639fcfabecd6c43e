// Standard methods that the sites have and that a Node before 22 lacks.
"use strict";

const { absent, refuse } = require("./gaps.js");

/** What stands for a package's name where the cure is a newer Node. */
const NODE = "node";

const IteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
const TypedPrototype = Object.getPrototypeOf(Int8Array.prototype);

function supply(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
}

/** Turns functions of a receiver into methods. `check` sees the first argument before any of them runs. */
function supplyMethods(prototype, functions, check = () => {}) {
  const method = (name, run) =>
    function (...values) {
      check(values[0], name);
      return run(this, ...values);
    };
  supply(
    prototype,
    Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, method(name, run)])),
  );
}

function supplyAbsent(target, owner, names) {
  supply(target, Object.fromEntries(names.split(" ").map((name) => [name, absent(NODE, owner + name)])));
}

function checkCallback(callback) {
  if (typeof callback !== "function") throw new TypeError(`${typeof callback} is not a function`);
}

function groupBy(items, keyOf) {
  checkCallback(keyOf);
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

supply(Map, { groupBy });
supply(Object, {
  groupBy(items, keyOf) {
    checkCallback(keyOf);
    const asKey = (key) => (typeof key === "symbol" ? key : `${key}`);
    const groups = groupBy(items, (item, index) => asKey(keyOf(item, index)));
    return Object.setPrototypeOf(Object.fromEntries(groups), null);
  },
});

for (const [prototype, copy] of [
  [Array.prototype, Array.from],
  [TypedPrototype, (items) => items.slice()],
]) {
  supplyMethods(prototype, {
    toReversed: (items) => copy(items).reverse(),
    toSorted: (items, compare) => copy(items).sort(compare),
    with(items, index, value) {
      const [changed, offset] = [copy(items), Math.trunc(index) || 0];
      const at = offset < 0 ? items.length + offset : offset;
      changed[at] = value;
      if (at < 0 || at >= items.length) throw new RangeError(`the index ${index} is out of range`);
      return changed;
    },
  });
}
supplyMethods(Array.prototype, {
  toSpliced(items, ...change) {
    const copy = Array.from(items);
    copy.splice(...change);
    return copy;
  },
});

function* filter(items, keeps) {
  let index = 0;
  for (const item of items) if (keeps(item, index++)) yield item;
}

const within = (items, set, isWanted = true) => filter(items, (item) => set.has(item) === isWanted);
const isNone = (items) => items.next().done;

supplyMethods(
  Set.prototype,
  {
    union: (own, other) => new Set([...own, ...other.keys()]),
    // The smaller set gives the order.
    intersection: (own, other) =>
      new Set(own.size <= other.size ? within(own, other) : within(other.keys(), own)),
    difference: (own, other) => new Set(within(own, other, false)),
    symmetricDifference: (own, other) =>
      new Set([...within(own, other, false), ...within(other.keys(), own, false)]),
    isSubsetOf: (own, other) => isNone(within(own, other, false)),
    isSupersetOf: (own, other) => isNone(within(other.keys(), own, false)),
    isDisjointFrom: (own, other) =>
      isNone(own.size <= other.size ? within(own, other) : within(other.keys(), own)),
  },
  (other, name) => {
    if (other instanceof Set || other instanceof Map) return;
    if (other?.size === undefined) throw new TypeError(`${name} takes a set`);
    refuse(NODE, `\`${name}\` with an object that is like a set`);
  },
);

const first = (items) => {
  for (const item of items) return { item };
  return null;
};

supplyMethods(
  IteratorPrototype,
  {
    filter,
    *map(items, change) {
      let index = 0;
      for (const item of items) yield change(item, index++);
    },
    *flatMap(items, expand) {
      let index = 0;
      for (const item of items) {
        const inner = expand(item, index++);
        if (typeof inner !== "object")
          throw new TypeError("flatMap takes a function that gives an iterable object");
        yield* inner;
      }
    },
    find: (items, matches) => first(filter(items, matches))?.item,
    some: (items, matches) => first(filter(items, matches)) !== null,
    every: (items, matches) => first(filter(items, (item, index) => !matches(item, index))) === null,
    forEach: (items, visit) => void first(filter(items, (item, index) => void visit(item, index))),
    reduce(items, fold, ...initial) {
      let [index, total] = [0, initial[0]];
      for (const item of items) {
        total = index === 0 && !initial.length ? item : fold(total, item, index);
        index++;
      }
      if (index === 0 && !initial.length) throw new TypeError("reduce of nothing, with no initial value");
      return total;
    },
  },
  checkCallback,
);

supplyMethods(
  IteratorPrototype,
  {
    *take(items, count) {
      let left = Math.trunc(count);
      if (left === 0) items.return?.();
      else {
        for (const item of items) {
          yield item;
          if (--left === 0) return;
        }
      }
    },
    drop: (items, count) => filter(items, (_, index) => index >= Math.trunc(count)),
  },
  (count) => {
    if (!(Math.trunc(count) >= 0)) throw new RangeError(`${count} is not a count`);
  },
);
supplyMethods(IteratorPrototype, { toArray: (items) => [...items] });

supplyAbsent(globalThis, "", "Iterator");
supplyAbsent(Array, "Array.", "fromAsync");
supplyAbsent(Promise, "Promise.", "withResolvers");
supplyAbsent(String.prototype, "", "isWellFormed toWellFormed");
supplyAbsent(ArrayBuffer.prototype, "", "resize transfer transferToFixedLength");
