// lodash's functions that take arrays, strings and objects alike.
"use strict";

const { callback, identity, is, isIndexed, isNil, isPath } = require("./arguments.js");
const { keys, put, slice, startOf, unlike, values } = require("./arguments.js");
const { findIndex, findLastIndex, flatten, indexOf } = require("./arrays.js");

/** Visits each item until `visit` gives `false`. The keys are fixed at the start; the items are not. */
function each(collection, visit) {
  const [whole, names] = [Object(collection), isIndexed(collection) ? null : keys(collection)];
  for (let at = 0, length = (names ?? whole).length; at < length; at++) {
    const key = names ? names[at] : at;
    if (visit(whole[key], key, whole) === false) break;
  }
  return collection;
}

function map(collection, change) {
  const [run, changed] = [callback(change), []];
  each(collection, (item, key, whole) => void changed.push(run(item, key, whole)));
  return changed;
}

const select = (wanted) => (collection, matches) => {
  const [test, kept] = [callback(matches), []];
  each(collection, (item, key, whole) => {
    if (Boolean(test(item, key, whole)) === wanted) kept.push(item);
  });
  return kept;
};

/** Whether some item's test gives `wanted`. */
function meets(collection, matches, wanted) {
  const test = callback(matches);
  let isMet = false;
  each(collection, (item, key, whole) => !(isMet = Boolean(test(item, key, whole)) === wanted));
  return isMet;
}

const finder = (search) => (collection, matches, start) => {
  if (isIndexed(collection)) {
    const at = search(collection, matches, start);
    return at < 0 ? undefined : collection[at];
  }
  const [test, names] = [callback(matches), keys(collection)];
  const at = search(names, (key) => test(collection[key], key, collection), start);
  return at < 0 ? undefined : collection[names[at]];
};

function includes(collection, sought, start) {
  if (typeof collection !== "string") {
    return indexOf(isIndexed(collection) ? collection : values(collection), sought, start) >= 0;
  }
  const from = startOf(collection, start);
  return from <= collection.length && collection.indexOf(sought, from) >= 0;
}

function reduce(collection, fold, ...initial) {
  let [total, hasTotal] = [initial[0], initial.length > 0];
  each(collection, (item, key, whole) => {
    total = hasTotal ? fold(total, item, key, whole) : item;
    hasTotal = true;
  });
  return total;
}

const gather = (start, add) => [
  [is.collection, is.callback],
  (collection, by) => {
    const [keyOf, gathered] = [callback(by), start()];
    each(collection, (item) => void add(gathered, keyOf(item), item));
    return gathered;
  },
];
const byKey = (merge) =>
  gather(Object, (all, key, item) =>
    put(all, key, merge(Object.hasOwn(all, key) ? all[key] : undefined, item)),
  );

/** lodash gives missing values and NaN places of their own in the order, which this does not. */
function orderBy(collection, criteria = [], directions = []) {
  const getters = [criteria].flat().map(callback);
  if (!getters.length) getters.push(identity);
  const ways = [directions].flat();
  const signs = getters.map((_, at) => (ways[at] === "desc" ? -1 : 1));
  const ordered = (key) => (isNil(key) || Number.isNaN(key) ? unlike("sortBy") : key);
  const rows = map(collection, (item) => ({ item, keys: getters.map((getter) => ordered(getter(item))) }));
  rows.forEach((row, index) => (row.index = index));
  rows.sort((left, right) => {
    for (let at = 0; at < signs.length; at++) {
      if (left.keys[at] === right.keys[at]) continue;
      if (left.keys[at] > right.keys[at]) return signs[at];
      if (left.keys[at] < right.keys[at]) return -signs[at];
    }
    return left.index - right.index;
  });
  return rows.map((row) => row.item);
}

function sortBy(collection, ...criteria) {
  // With an array after a key, lodash asks whether `map` is the caller.
  if (criteria.length > 1 && criteria.some(Array.isArray)) unlike("sortBy");
  return orderBy(collection, criteria.flat());
}

const below = (count) => Math.floor(Math.random() * count);
const itemsOf = (collection) => (Array.isArray(collection) ? slice(collection) : values(collection));

function sample(collection) {
  const items = Array.isArray(collection) ? collection : values(collection);
  return items.length ? items[below(items.length)] : undefined;
}

function shuffle(collection) {
  const items = itemsOf(collection);
  for (let at = 0; at < items.length; at++) {
    const other = at + below(items.length - at);
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}

function size(collection) {
  // lodash counts a string in symbols, by rules of its own.
  if (typeof collection === "string" && /[\u0300-\uffff]/.test(collection)) unlike("size");
  if (collection instanceof Map || collection instanceof Set) return collection.size;
  return (isIndexed(collection) ? collection : keys(collection)).length;
}

const isCriterion = (value) => typeof value === "function" || isPath(value);
const isDirection = (value) => value === "asc" || value === "desc";
const oneOrMore = (kind) => (value) => kind(value) || is.arrayOf(kind)(value);
const visiting = [is.collection, is.callback];
const forEach = [visiting, (collection, visit) => each(collection, callback(visit))];

const table = {
  countBy: byKey((count = 0) => count + 1),
  each: forEach,
  every: [[...visiting, is.absent], (collection, matches) => !meets(collection, matches, false)],
  filter: [visiting, select(true)],
  find: [[...visiting, is.count], finder(findIndex)],
  findLast: [[...visiting, is.count], finder(findLastIndex)],
  flatMap: [visiting, (collection, expand) => flatten(map(collection, expand))],
  forEach,
  groupBy: byKey((group = [], item) => (group.push(item), group)),
  includes: [[is.collection, is.any, is.count, is.absent], includes],
  keyBy: byKey((_, item) => item),
  map: [visiting, map],
  orderBy: [
    [is.collection, is.optional(oneOrMore(isCriterion)), is.optional(oneOrMore(isDirection)), is.absent],
    orderBy,
  ],
  partition: gather(
    () => [[], []],
    (sides, isKept, item) => sides[isKept ? 0 : 1].push(item),
  ),
  reduce: [[is.collection, is.function], reduce],
  reject: [visiting, select(false)],
  sample: [[is.collection], sample],
  shuffle: [[is.collection], shuffle],
  size: [[is.collection], size],
  some: [[...visiting, is.absent], (collection, matches) => meets(collection, matches, true)],
  sortBy: [[is.collection], sortBy, oneOrMore(isCriterion)],
};

module.exports = { table };
