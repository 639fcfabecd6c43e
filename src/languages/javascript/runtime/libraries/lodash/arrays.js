// lodash's functions of arrays. Each entry is `[kinds, function, kind of further arguments]`.
"use strict";

const { callback, identity, integer, is, isNil, isSame, isTyped } = require("./arguments.js");
const { lengthOf, slice, startOf, unlike } = require("./arguments.js");

const withoutSign = (item) => (item === 0 ? 0 : item);

function flatten(list, depth = 1, flat = []) {
  for (let at = 0; at < lengthOf(list); at++) {
    if (depth > 0 && Array.isArray(list[at])) flatten(list[at], depth - 1, flat);
    else flat.push(list[at]);
  }
  return flat;
}

function findIndex(list, matches, start) {
  const [test, length] = [callback(matches), lengthOf(list)];
  for (let at = startOf(list, start); at < length; at++) if (test(list[at], at, list)) return at;
  return -1;
}

function findLastIndex(list, matches, start = Infinity) {
  const test = callback(matches);
  for (let at = Math.min(startOf(list, start), lengthOf(list) - 1); at >= 0; at--) {
    if (test(list[at], at, list)) return at;
  }
  return -1;
}

const indexOf = (list, sought, start) => findIndex(list, (item) => isSame(item, sought), start);

function uniqBy(list, by) {
  const [keyOf, seen, kept] = [callback(by), new Set(), []];
  for (let at = 0, length = lengthOf(list); at < length; at++) {
    const item = list[at];
    if (seen.size < seen.add(keyOf(item)).size) kept.push(withoutSign(item));
  }
  return kept;
}

function difference(array, ...others) {
  const excluded = new Set(flatten(others));
  return slice(array)
    .filter((item) => !excluded.has(item))
    .map(withoutSign);
}

function intersection(first, ...others) {
  const sets = others.map((other) => new Set(other));
  return uniqBy(first).filter((item) => sets.every((set) => set.has(item)));
}

function remove(array, drops) {
  const [test, dropped, places] = [callback(drops), [], new Set()];
  for (let at = 0, length = array.length; at < length; at++) {
    const item = array[at];
    if (!test(item, at, array)) continue;
    dropped.push(item);
    places.add(at);
  }
  let kept = 0;
  for (let at = 0; at < array.length; at++) if (!places.has(at)) array[kept++] = array[at];
  array.length = kept;
  return dropped;
}

/** A binary search. lodash gives missing values and NaN places of their own, which this does not. */
const search = (name, isBefore) => (list, value, by) => {
  if (!lengthOf(list)) return 0;
  const keyOf = callback(by);
  const ordered = (key) => (isNil(key) || Number.isNaN(key) ? unlike(name) : key);
  const sought = ordered(keyOf(value));
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(ordered(keyOf(list[middle])), sought)) low = middle + 1;
    else high = middle;
  }
  return low;
};
const firstPlace = search("sortedIndex", (key, sought) => key < sought);
const lastPlace = search("sortedLastIndex", (key, sought) => key <= sought);

function sortedIndexOf(list, value) {
  const at = firstPlace(list, value);
  return at < lengthOf(list) && list[at] === value ? at : -1;
}

function chunk(list, size) {
  const [step, chunks] = [integer(size, 1), []];
  for (let at = 0; step > 0 && at < lengthOf(list); at += step) chunks.push(slice(list, at, at + step));
  return chunks;
}

function unzip(rows) {
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return Array.from({ length }, (_, at) => rows.map((row) => row[at]));
}

function assigned(pairs) {
  const object = {};
  for (const [key, value] of pairs) {
    if (key === "__proto__") unlike("fromPairs");
    object[key] = value;
  }
  return object;
}

const cut = (part) => [[is.list, is.count, is.absent], (list, count) => part(list, integer(count, 1))];
const fill = (array, item, start, end) => (array.length ? array.fill(item, start, end) : []);
const head = [[is.list], (list) => (lengthOf(list) ? list[0] : undefined)];
const isMutable = (value) => Array.isArray(value) || isTyped(value);
const isSeparator = is.optional((value) => typeof value === "string");

const table = {
  chunk: [[is.list, is.count, is.absent], chunk],
  compact: [[is.list], (list) => slice(list).filter(Boolean)],
  concat: [[], (...parts) => flatten(parts)],
  difference: [[is.array], difference, is.array],
  drop: cut((list, count) => slice(list, count)),
  dropRight: cut((list, count) => slice(list, 0, lengthOf(list) - count)),
  fill: [[isMutable, is.any, is.count, is.count], fill],
  findIndex: [[is.list, is.callback, is.count], findIndex],
  findLastIndex: [[is.list, is.callback, is.count], findLastIndex],
  first: head,
  flatten: [[is.list], (list) => flatten(list)],
  flattenDeep: [[is.list], (list) => flatten(list, Infinity)],
  fromPairs: [[is.arrayOf(is.array)], assigned],
  head,
  indexOf: [[is.list, is.any, is.count], indexOf],
  intersection: [[is.array], intersection, is.array],
  join: [[is.list, isSeparator], (list, separator) => Array.prototype.join.call(list ?? [], separator)],
  last: [[is.list], (list) => (lengthOf(list) ? list[list.length - 1] : undefined)],
  pull: [[is.array], (array, ...dropped) => (remove(array, (item) => dropped.includes(item)), array)],
  remove: [[is.array, is.callback], remove],
  reverse: [[isMutable], (array) => array.reverse()],
  sortedIndex: [[is.list], (list, value) => firstPlace(list, value)],
  sortedIndexBy: [[is.list, is.any, is.callback], firstPlace],
  sortedIndexOf: [[is.list], sortedIndexOf],
  sortedLastIndex: [[is.list], (list, value) => lastPlace(list, value)],
  sortedLastIndexBy: [[is.list, is.any, is.callback], lastPlace],
  sortedUniq: [
    [is.list],
    (list) =>
      slice(list)
        .filter((item, at) => at === 0 || !isSame(item, list[at - 1]))
        .map(withoutSign),
  ],
  tail: [[is.list], (list) => slice(list, 1)],
  take: cut((list, count) => slice(list, 0, count)),
  takeRight: cut((list, count) => slice(list, lengthOf(list) - count)),
  union: [[], (...arrays) => uniqBy(flatten(arrays)), is.array],
  uniq: [[is.list], (list) => uniqBy(list, identity)],
  uniqBy: [[is.list, is.callback], uniqBy],
  unzip: [[is.arrayOf(is.array)], unzip],
  without: [[is.array], (array, ...dropped) => difference(array, dropped)],
  zip: [[], (...rows) => unzip(rows), is.array],
  zipObject: [
    [is.list, is.list],
    (keys, items) => assigned(slice(keys).map((key, at) => [key, items?.[at]])),
  ],
};

module.exports = { findIndex, findLastIndex, flatten, indexOf, table };
