// lodash's arithmetic and ranges.
"use strict";

const { callback, finite, integer, is, isNil, lengthOf, unlike } = require("./arguments.js");

const bestBy = (beats) => (list, by) => {
  const keyOf = callback(by);
  let best, bestKey;
  for (let at = 0, length = lengthOf(list); at < length; at++) {
    const item = list[at];
    const key = keyOf(item);
    if (isNil(key) || (bestKey === undefined ? Number.isNaN(key) : !beats(key, bestKey))) continue;
    best = item;
    bestKey = key;
  }
  return best;
};
const maxBy = bestBy((key, best) => key > best);
const minBy = bestBy((key, best) => key < best);

function sumBy(list, by) {
  const [termOf, length] = [callback(by), lengthOf(list)];
  let total = length ? undefined : 0;
  for (let at = 0; at < length; at++) {
    const term = termOf(list[at]);
    if (term !== undefined) total = total === undefined ? term : total + term;
  }
  return total;
}

function meanBy(list, by) {
  const length = lengthOf(list);
  return sumBy(list, by) / length;
}

/** Adds the step again and again, so a fraction gathers rounding errors as it does in lodash. */
function range(start = 0, end, step) {
  [start, end] = end === undefined ? [0, start] : [start, end];
  step ??= start < end ? 1 : -1;
  const numbers = Array.from({ length: Math.ceil((end - start) / (step || 1)) });
  for (let at = 0; at < numbers.length; at++, start += step) numbers[at] = start;
  return numbers;
}

function times(count, make) {
  const [length, run] = [integer(count), callback(make)];
  if (length > 2 ** 32 - 1) unlike("times");
  return Array.from({ length }, (_, at) => run(at));
}

function random(first, second) {
  const ends = second === undefined ? [0, first ?? 1] : [first ?? 0, second];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return low + Math.floor(Math.random() * (high - low + 1));
}

/** Moves the decimal point in the text of the number, which multiplying would not do exactly. */
function shifted(number, places) {
  const [digits, exponent = 0] = (Object.is(number, -0) ? "-0" : `${number}`).split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

const rounding = (round) => [
  [
    (value) => typeof value === "number",
    is.optional((places) => Math.abs(places) <= 20 && is.number(places)),
  ],
  (number, digits) => {
    const places = integer(digits);
    return places && Number.isFinite(number)
      ? shifted(round(shifted(number, places)), -places)
      : round(number);
  },
];

function clamp(number, ...bounds) {
  const [low, high] = bounds[1] === undefined ? [-Infinity, bounds[0]] : bounds;
  const capped = number <= high ? number : high;
  return capped >= low ? capped : low;
}

function inRange(number, start, end = 0) {
  return Math.min(finite(start), finite(end)) <= number && number < Math.max(finite(start), finite(end));
}

const bound = is.optional(Number.isFinite);
const whole = is.optional(Number.isInteger);

const table = {
  add: [[is.number, is.number], (left, right) => left + right],
  ceil: rounding(Math.ceil),
  clamp: [[is.number, is.number, is.optional(is.number)], clamp],
  floor: rounding(Math.floor),
  inRange: [[is.number, is.number, is.optional(is.number)], inRange],
  max: [[is.list], (list) => maxBy(list)],
  maxBy: [[is.list, is.callback], maxBy],
  mean: [[is.list], (list) => meanBy(list)],
  meanBy: [[is.list, is.callback], meanBy],
  min: [[is.list], (list) => minBy(list)],
  minBy: [[is.list, is.callback], minBy],
  random: [[whole, whole, is.absent], random],
  range: [[bound, bound, bound], range],
  rangeRight: [[bound, bound, bound], (...bounds) => range(...bounds).reverse()],
  round: rounding(Math.round),
  sum: [[is.list], (list) => sumBy(list)],
  sumBy: [[is.list, is.callback], sumBy],
  times: [[is.count, is.callback], times],
};

module.exports = { table };
