// lodash joins the neighbouring steps of a chain that visit and cut an array into one pass. Callbacks then
// see only the items that the cuts keep, an item at a time.
"use strict";

const { refuse } = require("../gaps.js");
const { callback, integer } = require("./arguments.js");

const FILTERS = ["compact", "filter", "reject"];
const CUTS = ["drop", "dropRight", "tail", "take", "takeRight"];

/** The steps that stand for one that ends a chain with a single item. */
const PICKS = {
  first: () => [["take", []]],
  head: () => [["take", []]],
  last: () => [["takeRight", []]],
  find: (given) => [["filter", given], ...PICKS.head()],
  findLast: (given) => [["reverse", []], ...PICKS.find(given)],
};

const takesOne = ([first]) => typeof first !== "function" || first.length === 1;
const visits = (name, given) => (name === "map" || FILTERS.includes(name)) && takesOne(given);

function visitor(name, given) {
  const run = callback(name === "compact" ? undefined : given[0]);
  if (name === "map") return (item) => [run(item)];
  return (item) => (Boolean(run(item)) === (name === "reject") ? [] : [item]);
}

/** Runs steps that lodash has joined. Where nothing is cut or reversed, it runs them one by one after all. */
function runJoined(array, steps, functions, followsFilter = false) {
  const oneByOne = () => steps.reduce((value, [name, given]) => functions[name](value, ...given), array);
  if (!steps.length || !Array.isArray(array)) return oneByOne();
  let [places, limit, isReversed, isFiltered] = [[...array.keys()], Infinity, false, false];
  const visitors = [];
  for (const [at, [name, given]] of steps.entries()) {
    // An empty array has the arguments checked.
    functions[name]([], ...given);
    if (isFiltered && name === "reverse") {
      return runJoined(runJoined(array, steps.slice(0, at), functions), steps.slice(at), functions, true);
    }
    // lodash's own results for these differ from those of the steps one by one.
    if (isFiltered && name !== "map" && name !== "take" && (limit < Infinity || CUTS.includes(name))) {
      refuse("lodash", `\`${name}\` after a filter in a chain`);
    }
    if (visits(name, given)) visitors.push(visitor(name, given));
    else if (isFiltered) limit = Math.min(limit, Math.max(0, integer(given[0], 1)), Number.MAX_VALUE);
    else places = functions[name](places, ...given);
    isReversed = isReversed !== (name === "reverse");
    isFiltered ||= followsFilter || FILTERS.includes(name);
  }
  if (!isReversed && places.length === array.length && limit >= array.length) return oneByOne();
  const kept = [];
  for (let at = 0; at < places.length && kept.length < limit; at++) {
    kept.push(
      ...visitors.reduce((items, visit) => (items.length ? visit(items[0]) : items), [array[places[at]]]),
    );
  }
  return kept;
}

/** The value of a chain, whose steps are `[name, arguments]`. */
function runChain(start, steps, isExplicit, functions) {
  let [value, joined, hasJoined] = [start, [], false];
  for (const [name, given] of steps) {
    if (
      Array.isArray(start) &&
      (visits(name, given) || CUTS.includes(name) || (name === "reverse" && hasJoined))
    ) {
      joined.push([name, given]);
      hasJoined = true;
    } else if (joined.length && !isExplicit && Object.hasOwn(PICKS, name) && takesOne(given)) {
      if (given.length > 1) refuse("lodash", `\`${name}\` in a chain with a start`);
      return runJoined(value, [...joined, ...PICKS[name](given)], functions)[0];
    } else {
      value = functions[name](runJoined(value, joined, functions), ...given);
      joined = [];
    }
  }
  return runJoined(value, joined, functions);
}

module.exports = { runChain };
