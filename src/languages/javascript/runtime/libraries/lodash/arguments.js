// The kinds of argument that the stand-in handles as lodash does, and what lodash makes of them.
"use strict";

const { refuse } = require("../gaps.js");

const isNil = (value) => value === undefined || value === null;
const isObject = (value) => typeof value === "object" && value !== null;
// lodash 4 does not know arrays of BigInts.
const isTyped = (value) => ArrayBuffer.isView(value) && /^(Int|Uint|Float)/.test(value[Symbol.toStringTag]);
const isIndexed = (value) => Array.isArray(value) || typeof value === "string" || isTyped(value);
const isPlain = (value) => !isObject(value) && typeof value !== "function";
const isSame = (left, right) => left === right || Object.is(left, right);
const identity = (value) => value;

const PATH = /^\w+(\.\w+|\[\d+\])*$/;
const isKey = (value) => typeof value === "string" || (typeof value === "number" && !Object.is(value, -0));
const isPath = (value) => (typeof value === "string" ? PATH.test(value) : isKey(value));
const isField = (value) => isPlain(value) && value !== undefined;

function isShorthand(value) {
  if (Array.isArray(value)) return isPath(value[0]) && isField(value[1]);
  if (!isObject(value)) return isPath(value);
  return !("length" in value) && Object.values(value).every(isField);
}

const is = {
  any: () => true,
  // Some functions read a further argument as a sign that `map` is calling them.
  absent: (value) => value === undefined,
  array: Array.isArray,
  list: (value) => isNil(value) || isIndexed(value),
  // lodash takes any object with a numeric `length` for an array.
  collection: (value) => is.list(value) || (isObject(value) && typeof value.length !== "number"),
  number: (value) => typeof value === "number" && !Number.isNaN(value),
  count: (value) => value === undefined || typeof value === "number",
  function: (value) => typeof value === "function",
  callback: (value) => isNil(value) || typeof value === "function" || isShorthand(value),
  path: (value) => (Array.isArray(value) ? value.every(isKey) : isPath(value)),
  optional: (kind) => (value) => value === undefined || kind(value),
  arrayOf: (kind) => (value) => Array.isArray(value) && Array.from(value).every(kind),
};

function unlike(name) {
  refuse("lodash", `\`_.${name}\` with these arguments`);
}

/** The function for `name`, which refuses arguments that are not of its `kinds`. `rest` is the kind of any more. */
function checked(name, [kinds, run, rest = is.any]) {
  return function (...given) {
    for (let at = 0; at < kinds.length || at < given.length; at++) {
      if (!(kinds[at] ?? rest)(given[at])) unlike(name);
    }
    return run(...given);
  };
}

const finite = (number) => Math.max(-Number.MAX_VALUE, Math.min(number, Number.MAX_VALUE));
const integer = (number, otherwise = 0) => (number === undefined ? otherwise : Math.trunc(number) || 0);
const lengthOf = (list) => list?.length ?? 0;

/** Where a search begins. A negative start counts from the end. */
function startOf(list, start) {
  const index = integer(start);
  return index < 0 ? Math.max(0, lengthOf(list) + index) : index;
}

/** A part of a list as a new array, without holes. A string gives its code units. */
function slice(list, start = 0, end = Infinity) {
  const part = [];
  for (let at = Math.max(0, start); at < Math.min(end, lengthOf(list)); at++) part.push(list[at]);
  return part;
}

function keys(collection) {
  if (!isIndexed(collection)) return Object.keys(collection ?? {});
  const others = Object.keys(collection).filter((key) => !/^(0|[1-9]\d*)$/.test(key));
  return Array.from({ length: collection.length }, (_, index) => `${index}`).concat(others);
}

const values = (collection) => keys(collection).map((key) => collection[key]);

/** Sets a field, even one named `__proto__`. */
function put(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, configurable: true, enumerable: true, writable: true });
  return object;
}

function get(object, path) {
  if (!Array.isArray(path)) {
    const isWhole = typeof path === "number" || !/[.[]/.test(path) || path in Object(object);
    return isWhole ? object?.[path] : get(object, path.match(/\w+/g));
  }
  return path.length ? path.reduce((inner, key) => inner?.[key], object) : undefined;
}

/** A callback, or the shorthand for one: a path, a `[path, value]` pair, or fields to match. */
function callback(given) {
  if (typeof given === "function") return given;
  if (isNil(given)) return identity;
  if (Array.isArray(given)) return (item) => isSame(get(item, given[0]), given[1]);
  if (!isObject(given)) return (item) => get(item, given);
  const fields = Object.entries(given);
  return (item) => fields.every(([key, value]) => isSame(item?.[key], value));
}

module.exports = {
  callback,
  checked,
  finite,
  get,
  identity,
  integer,
  is,
  isIndexed,
  isNil,
  isObject,
  isPath,
  isSame,
  isTyped,
  keys,
  lengthOf,
  put,
  slice,
  startOf,
  unlike,
  values,
};
