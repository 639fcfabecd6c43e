// Values in the sites' notation, and the range in which two answers differ.

/** @import { Input, Place, Value, Values } from "../server/types.js" */

/** @typedef {{ text: string, mark?: [number, number] }} Marked */

/** @param {Value} value @returns {string} */
export function notation(value) {
  if (Array.isArray(value)) return `[${value.map(notation).join(",")}]`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** An input as the server takes it. @param {Input} input @returns {Values} */
export function valuesOf(input) {
  if (typeof input === "string") return { input };
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, notation(value)]));
}

/** A program's answer is its output, which has no quotes. @param {Input} input @param {Value} answer */
export function answerText(input, answer) {
  return typeof input === "string" && typeof answer === "string" ? answer : notation(answer);
}

/**
 * @param {Input} input @param {Value} expected @param {Value} actual @param {Place} place
 * @returns {[Marked, Marked]}
 */
export function difference(input, expected, actual, place) {
  const [one, other] = [answerText(input, expected), answerText(input, actual)];
  if (place !== "whole" && "item" in place && Array.isArray(expected) && Array.isArray(actual)) {
    return [
      { text: one, mark: itemRange(expected, place.item) },
      { text: other, mark: itemRange(actual, place.item) },
    ];
  }
  if (place !== "whole" && "text" in place && typeof input === "string") {
    return [
      { text: one, mark: wordRange(one, place.text.expected) },
      { text: other, mark: wordRange(other, place.text.actual) },
    ];
  }
  const isText = typeof expected === "string" && typeof actual === "string";
  const [head, tail] = isText ? commonEnds(one, other) : [0, 0];
  return [
    { text: one, mark: [head, one.length - tail] },
    { text: other, mark: [head, other.length - tail] },
  ];
}

/** Where the item is missing, the range is the closing bracket. @param {Value[]} items @param {number} index @returns {[number, number]} */
function itemRange(items, index) {
  const before = notation(items.slice(0, index)).length;
  if (index >= items.length) return [before - 1, before];
  const start = index === 0 ? 1 : before;
  return [start, start + notation(items[index]).length];
}

/** @param {string} text @param {number} byte @returns {[number, number]} */
function wordRange(text, byte) {
  const start = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, byte)).length;
  return [start, start + (/^(\S+|\s)/.exec(text.slice(start))?.[0].length ?? 0)];
}

/** How many characters two texts share at their start, and then at their end. @param {string} one @param {string} other */
function commonEnds(one, other) {
  const most = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && one[head] === other[head]) head += 1;
  while (head + tail < most && one.at(-1 - tail) === other.at(-1 - tail)) tail += 1;
  return [head, tail];
}
