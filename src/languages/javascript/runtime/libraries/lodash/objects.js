// lodash's functions of objects and of values in general.
"use strict";

const { callback, get, identity, integer, is, isIndexed, isNil, isObject } = require("./arguments.js");
const { isSame, isTyped, keys, put, unlike, values } = require("./arguments.js");

const isKeyed = (value) => value instanceof Map || value instanceof Set;

/** Which of the kinds that solutions hold an object is. lodash has rules for many more. */
function kindOf(object, name) {
  if (Array.isArray(object)) return "Array";
  if (isTyped(object)) return "Typed";
  const kind = Object.prototype.toString.call(object).slice(8, -1);
  const isKnown = kind === "Object" || (isKeyed(object) && !Object.keys(object).length);
  return isKnown && !Object.getOwnPropertySymbols(object).length ? kind : unlike(name);
}

/** `copies` maps each object to its copy, so that shared parts and cycles come out the same. */
function copy(value, isDeep, copies = new Map()) {
  if (!isObject(value)) return value;
  if (copies.has(value)) return copies.get(value);
  const inner = (item) => (isDeep ? copy(item, true, copies) : item);
  // Even a shallow copy of a set or a map has shallow copies of the items.
  const member = (item) => copy(item, isDeep, copies);
  const keep = (made) => (copies.set(value, made), made);
  const kind = kindOf(value, isDeep ? "cloneDeep" : "clone");
  if (kind === "Typed") {
    const buffer = isDeep ? value.buffer.slice(0) : value.buffer;
    const view = new value.constructor(buffer, value.byteOffset, value.length);
    return isDeep ? keep(view) : view;
  }
  if (kind === "Array") {
    if (Object.hasOwn(value, "index")) unlike("clone");
    const array = isDeep ? keep([]) : [];
    for (let at = 0; at < value.length; at++) array.push(inner(value[at]));
    return array;
  }
  if (kind === "Object") {
    const object = typeof value.constructor === "function" ? Object.create(Object.getPrototypeOf(value)) : {};
    if (isDeep) keep(object);
    for (const key of Object.keys(value)) put(object, key, inner(value[key]));
    return object;
  }
  const made = keep(new value.constructor());
  value.forEach((item, key) => (kind === "Set" ? made.add(member(item)) : made.set(key, member(item))));
  return made;
}

function haveSameItems(left, right, isUnordered, areEqual) {
  if (left.length !== right.length) return false;
  const matched = new Set();
  for (let at = 0; at < left.length; at++) {
    let other = isUnordered ? 0 : at;
    const last = isUnordered ? right.length - 1 : at;
    while (other <= last && (matched.has(other) || !areEqual(left[at], right[other]))) other++;
    if (other > last) return false;
    if (isUnordered) matched.add(other);
  }
  return true;
}

function haveSameFields(left, right, areEqual) {
  const names = Object.keys(left);
  const isShared = (name) => Object.hasOwn(right, name) && areEqual(left[name], right[name]);
  if (names.length !== Object.keys(right).length || !names.every(isShared)) return false;
  const hasClass = (object) => "constructor" in object;
  const isOfClass = hasClass(left) && hasClass(right) && !names.includes("constructor");
  return !isOfClass || left.constructor === right.constructor;
}

/** Inside a set or a map lodash ignores the order of every array, even of a map's key and value. */
function isEqual(left, right, isUnordered, open) {
  if (!isObject(left) || !isObject(right) || left === right) {
    for (const side of [left, right]) if (isObject(side)) kindOf(side, "isEqual");
    return isSame(left, right);
  }
  const kind = kindOf(left, "isEqual");
  if (kind !== kindOf(right, "isEqual")) return false;
  if (kind === "Typed" && left[Symbol.toStringTag] !== right[Symbol.toStringTag]) return false;
  if (open.has(left)) unlike("isEqual");
  open.add(left);
  const isLoose = isUnordered || isKeyed(left);
  const areEqual = (one, other) => isEqual(one, other, isLoose, open);
  const items = (whole) => (isKeyed(whole) ? [...whole] : whole);
  const areSame =
    kind === "Object"
      ? haveSameFields(left, right, areEqual)
      : haveSameItems(items(left), items(right), isLoose, areEqual);
  open.delete(left);
  return areSame;
}

function isEmpty(value) {
  return isKeyed(value) ? !value.size : !(isIndexed(value) ? value : keys(value)).length;
}

function mapValues(object, change) {
  const run = callback(change);
  return keys(object).reduce((all, key) => put(all, key, run(object[key], key, Object(object))), {});
}

function invert(object) {
  const inverse = {};
  for (const key of keys(object)) inverse[isObject(object[key]) ? unlike("invert") : object[key]] = key;
  return inverse;
}

function memoize(compute, keyOf) {
  function memoized(...given) {
    const [key, cache] = [keyOf ? keyOf.apply(this, given) : given[0], memoized.cache];
    if (cache.has(key)) return cache.get(key);
    const result = compute.apply(this, given);
    memoized.cache = cache.set(key, result) || cache;
    return result;
  }
  memoized.cache = new Map();
  return memoized;
}

function getOr(object, path, otherwise) {
  const found = get(object, path);
  return found === undefined ? otherwise : found;
}

const isData = (value) => typeof value !== "function";
const isText = (value) => typeof value === "string";
const pairsOf = (whole) =>
  isKeyed(whole) ? [...whole.entries()] : keys(whole).map((key) => [key, whole[key]]);
const toPairs = [[is.collection], pairsOf];

const table = {
  clone: [[isData], (value) => copy(value, false)],
  cloneDeep: [[isData], (value) => copy(value, true)],
  constant: [[], (value) => () => value],
  entries: toPairs,
  get: [[is.any, is.path], getOr],
  identity: [[], identity],
  invert: [[is.collection], invert],
  isArray: [[], Array.isArray],
  isEmpty: [[(value) => typeof value === "number" || is.collection(value)], isEmpty],
  isEqual: [[], (left, right) => isEqual(left, right, false, new Set())],
  isNil: [[], isNil],
  isNumber: [[], (value) => typeof value === "number" || value instanceof Number],
  isString: [[], (value) => isText(value) || value instanceof String],
  keys: [[is.collection], keys],
  mapValues: [[is.collection, is.callback], mapValues],
  memoize: [[is.function, is.optional(is.function)], memoize],
  repeat: [
    [isText, is.optional(Number.isFinite), is.absent],
    (text, n) => text.repeat(Math.max(0, integer(n, 1))),
  ],
  toPairs,
  values: [[is.collection], values],
};

module.exports = { table };
