// The functions of lodash that solutions use most, which sites provide as `_`.
"use strict";

const { isDeepStrictEqual } = require("util");

const identity = (value) => value;
const isIndexed = (collection) => typeof collection?.length === "number";
const values = (collection) =>
  isIndexed(collection) ? Array.from(collection) : Object.values(collection ?? {});
const entries = (collection) =>
  isIndexed(collection)
    ? Array.from(collection, (item, index) => [index, item])
    : Object.entries(collection ?? {});

function get(object, path, otherwise) {
  const keys = Array.isArray(path) ? path : (String(path).match(/[^.[\]]+/g) ?? []);
  const found = keys.reduce((inner, key) => inner?.[key], object);
  return found === undefined ? otherwise : found;
}

/** A callback, or the shorthand for one: a path, a `[path, value]` pair, or fields to match. */
function iteratee(given) {
  if (typeof given === "function") return given;
  if (given === undefined || given === null) return identity;
  if (typeof given !== "object") return (item) => get(item, given);
  const wanted = Array.isArray(given) ? [given] : Object.entries(given);
  return (item) => wanted.every(([path, value]) => isDeepStrictEqual(get(item, path), value));
}

/** The array method of that name, for arrays, strings and objects alike. */
const overEntries = (method) => (collection, callback) => {
  const run = iteratee(callback);
  return entries(collection)[method](([key, item]) => run(item, key, collection));
};
const map = overEntries("map");
const filter = (collection, keeps) => overEntries("filter")(collection, keeps).map(([, item]) => item);
const reject = (collection, drops) => filter(collection, (...item) => !iteratee(drops)(...item));
const keysOf = (collection, keyOf) => values(collection).map((item) => iteratee(keyOf)(item));

const bestBy = (beats) => (items, keyOf) => {
  const keys = keysOf(items, keyOf);
  let best = -1;
  keys.forEach((key, index) => {
    const counts = key !== undefined && key !== null && !Number.isNaN(key);
    if (counts && (best < 0 || beats(key, keys[best]))) best = index;
  });
  return items?.[best];
};
const maxBy = bestBy((key, best) => key > best);
const minBy = bestBy((key, best) => key < best);

function sumBy(items, keyOf) {
  const terms = keysOf(items, keyOf).filter((term) => term !== undefined);
  return terms.length ? terms.reduce((total, term) => total + term) : 0;
}

const gather = (add) => (collection, keyOf) => {
  const items = values(collection);
  const gathered = new Map();
  keysOf(items, keyOf).forEach((key, index) =>
    gathered.set(`${key}`, add(gathered.get(`${key}`), items[index])),
  );
  return Object.fromEntries(gathered);
};

function orderBy(collection, criteria = [identity], directions = []) {
  const getters = [criteria].flat().map(iteratee);
  const signs = getters.map((_, index) => ([directions].flat()[index] === "desc" ? -1 : 1));
  const rows = values(collection).map((item) => ({ item, keys: getters.map((getter) => getter(item)) }));
  rows.sort((left, right) => {
    const index = left.keys.findIndex((key, at) => key < right.keys[at] || key > right.keys[at]);
    return index < 0 ? 0 : signs[index] * (left.keys[index] < right.keys[index] ? -1 : 1);
  });
  return rows.map((row) => row.item);
}

const searchBy = (isBefore) => (items, value, keyOf) => {
  const getter = iteratee(keyOf);
  const key = getter(value);
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(getter(items[middle]), key)) low = middle + 1;
    else high = middle;
  }
  return low;
};
const sortedIndexBy = searchBy((own, key) => own < key);
const sortedLastIndexBy = searchBy((own, key) => own <= key);

function range(start, end, step) {
  if (end === undefined) [start, end] = [0, start];
  step ??= start < end ? 1 : -1;
  const length = Math.max(0, Math.ceil((end - start) / (step || 1)));
  return Array.from({ length }, (_, index) => start + index * step);
}

function uniqBy(items, keyOf) {
  const keys = keysOf(items, keyOf);
  const seen = new Set();
  return values(items).filter((_, index) => !seen.has(keys[index]) && seen.add(keys[index]));
}
const uniq = (items) => [...new Set(items)];

function difference(items, ...others) {
  const excluded = new Set(others.flat());
  return items.filter((item) => !excluded.has(item));
}

function remove(items, drops) {
  const [dropped, kept] = [filter(items, drops), reject(items, drops)];
  items.length = 0;
  for (const item of kept) items.push(item);
  return dropped;
}

function copy(value, copyInner) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value.map((item) => copyInner(item));
  if (value instanceof Set) return new Set([...value].map((item) => copyInner(item)));
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copyInner(item)]));
  const fields = mapValues(value, (item) => copyInner(item));
  return Object.setPrototypeOf(fields, Object.getPrototypeOf(value));
}
const cloneDeep = (value) => copy(value, cloneDeep);

function memoize(compute, keyOf = identity) {
  function memoized(...given) {
    const key = keyOf.apply(this, given);
    if (!memoized.cache.has(key)) memoized.cache.set(key, compute.apply(this, given));
    return memoized.cache.get(key);
  }
  memoized.cache = new Map();
  return memoized;
}

function mapValues(object, change) {
  const run = iteratee(change);
  return Object.fromEntries(Object.entries(object).map(([key, item]) => [key, run(item, key, object)]));
}

function reduce(collection, fold, ...initial) {
  const pairs = entries(collection);
  const first = initial.length ? initial[0] : pairs.shift()?.[1];
  return pairs.reduce((total, [key, item]) => fold(total, item, key, collection), first);
}

function forEach(collection, visit) {
  entries(collection).every(([key, item]) => visit(item, key, collection) !== false);
  return collection;
}

const size = (collection) =>
  collection instanceof Map || collection instanceof Set ? collection.size : values(collection).length;
const zip = (...rows) => range(maxBy(rows, "length")?.length ?? 0).map((at) => rows.map((row) => row[at]));
const random = (low, high) =>
  high === undefined ? random(0, low ?? 1) : low + Math.floor(Math.random() * (high - low + 1));
const rounding = (round) => (value, digits) => {
  const shift = Number.isInteger(digits) ? digits : 0;
  const scaled = (number, by) => Number(number.toExponential().replace(/e(.*)/, (_, own) => `e${+own + by}`));
  return shift ? scaled(round(scaled(value, shift)), -shift) : round(value);
};

const functions = {
  add: (left, right) => left + right,
  ceil: rounding(Math.ceil),
  chunk: (items, length = 1) =>
    range(0, items.length, length).map((at) => values(items.slice(at, at + length))),
  clamp: (value, low, high) =>
    high === undefined ? Math.min(value, low) : Math.max(Math.min(value, high), low),
  clone: (value) => copy(value, identity),
  cloneDeep,
  compact: (items) => items.filter(Boolean),
  concat: (...parts) => [].concat(...parts),
  constant: (value) => () => value,
  countBy: gather((count = 0) => count + 1),
  difference,
  drop: (items, count = 1) => values(items).slice(count),
  dropRight: (items, count = 1) => values(items).slice(0, Math.max(0, items.length - count)),
  each: forEach,
  entries: Object.entries,
  every: overEntries("every"),
  fill: (items, ...filling) => items.fill(...filling),
  filter,
  find: (collection, matches) => overEntries("find")(collection, matches)?.[1],
  findIndex: overEntries("findIndex"),
  findLast: (collection, matches) => overEntries("findLast")(collection, matches)?.[1],
  findLastIndex: overEntries("findLastIndex"),
  first: (items) => items?.[0],
  flatMap: overEntries("flatMap"),
  flatten: (items) => items.flat(),
  flattenDeep: (items) => items.flat(Infinity),
  floor: rounding(Math.floor),
  forEach,
  fromPairs: Object.fromEntries,
  get,
  groupBy: gather((group = [], item) => (group.push(item), group)),
  head: (items) => items?.[0],
  identity,
  includes: (collection, item) => (isIndexed(collection) ? collection : values(collection)).includes(item),
  indexOf: (items, ...sought) => items.indexOf(...sought),
  inRange: (value, start, end = 0) => Math.min(start, end) <= value && value < Math.max(start, end),
  intersection: (first, ...others) =>
    others.reduce((kept, row) => difference(kept, difference(kept, row)), uniq(first)),
  invert: (object) => Object.fromEntries(Object.entries(object).map(([key, item]) => [item, key])),
  isArray: Array.isArray,
  isEmpty: (collection) => size(collection) === 0,
  isEqual: (left, right) => left === right || isDeepStrictEqual(left, right),
  isNil: (value) => value === undefined || value === null,
  isNumber: (value) => typeof value === "number",
  isString: (value) => typeof value === "string",
  join: (items, separator) => values(items).join(separator),
  keyBy: gather((_, item) => item),
  keys: Object.keys,
  last: (items) => items?.[items.length - 1],
  map,
  mapValues,
  max: (items) => maxBy(items),
  maxBy,
  mean: (items) => sumBy(items) / items.length,
  meanBy: (items, keyOf) => sumBy(items, keyOf) / items.length,
  memoize,
  min: (items) => minBy(items),
  minBy,
  orderBy,
  partition: (collection, keeps) => [filter(collection, keeps), reject(collection, keeps)],
  pull: (items, ...dropped) => (remove(items, (item) => dropped.includes(item)), items),
  random,
  range,
  rangeRight: (...bounds) => range(...bounds).reverse(),
  reduce,
  reject,
  remove,
  repeat: (text, count) => text.repeat(count),
  reverse: (items) => items.reverse(),
  round: rounding(Math.round),
  sample: (items) => items[random(items.length - 1)],
  shuffle: (items) => orderBy(items, Math.random),
  size,
  some: overEntries("some"),
  sortBy: (collection, ...criteria) => orderBy(collection, criteria.length ? criteria.flat() : undefined),
  sortedIndex: (items, value) => sortedIndexBy(items, value),
  sortedIndexBy,
  sortedIndexOf: (items, value) =>
    items[sortedIndexBy(items, value)] === value ? sortedIndexBy(items, value) : -1,
  sortedLastIndex: (items, value) => sortedLastIndexBy(items, value),
  sortedLastIndexBy,
  sortedUniq: uniq,
  sum: (items) => sumBy(items),
  sumBy,
  tail: (items) => values(items).slice(1),
  take: (items, count = 1) => values(items).slice(0, Math.max(0, count)),
  takeRight: (items, count = 1) => values(items).slice(Math.max(0, items.length - count)),
  times: (count, make = identity) => range(0, count, 1).map((index) => make(index)),
  toPairs: Object.entries,
  union: (...rows) => uniq(rows.flat()),
  uniq,
  uniqBy,
  unzip: (rows) => zip(...rows),
  values,
  without: (items, ...dropped) => difference(items, dropped),
  zip,
  zipObject: (keys, items) => Object.fromEntries(keys.map((key, index) => [key, items[index]])),
};

const ENDS_CHAIN =
  /^(every|find|first|get|head|in[cdR]|is|join|last|max|mean|min|reduce|size|some|sum|sortedIndex)/;

/** `_.chain(x)` wraps every result until `value()`; `_(x)` stops at the first that is no collection. */
function wrap(value, isExplicit) {
  const step =
    (name) =>
    (...given) => {
      const result = functions[name](value, ...given);
      return !isExplicit && ENDS_CHAIN.test(name) ? result : wrap(result, isExplicit);
    };
  return new Proxy(
    {},
    { get: (_, name) => (name === "value" ? () => value : name in functions ? step(name) : undefined) },
  );
}

module.exports = Object.assign((value) => wrap(value, false), functions, {
  chain: (value) => wrap(value, true),
});
