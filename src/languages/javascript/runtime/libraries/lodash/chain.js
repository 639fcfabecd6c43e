// lodash's chains: `_.chain(x)` runs its steps at `value()`, and `_(x)` also at a step that gives no collection.
"use strict";

const { refuse, withhold } = require("../gaps.js");
const { runChain } = require("./joined.js");

const words = (text) => new Set(text.split(/\s+/));

const GIVES_VALUE =
  words(`add ceil clamp clone cloneDeep each every find findIndex findLast findLastIndex first
  floor forEach get head identity includes indexOf inRange isArray isEmpty isEqual isNil isNumber isString join
  last max maxBy mean meanBy min minBy random reduce repeat round sample size some sortedIndex sortedIndexBy
  sortedIndexOf sortedLastIndex sortedLastIndexBy sum sumBy times`);

/** Gives the function that starts a chain. `lacking` names the steps that `functions` does not have. */
function chaining(functions, lacking) {
  class Chain {
    #start;
    #steps;
    #isExplicit;

    constructor(start, steps, isExplicit) {
      this.#start = start;
      this.#steps = steps;
      this.#isExplicit = isExplicit;
    }

    value() {
      return runChain(this.#start, this.#steps, this.#isExplicit, functions);
    }

    static {
      for (const name of Object.keys(functions)) {
        this.prototype[name] = function (...given) {
          const next = new Chain(this.#start, [...this.#steps, [name, given]], this.#isExplicit);
          return this.#isExplicit || !GIVES_VALUE.has(name) ? next : next.value();
        };
      }
    }
  }
  Chain.prototype.valueOf = Chain.prototype.toJSON = Chain.prototype.value;
  withhold(
    Chain.prototype,
    "lodash",
    "_",
    `${lacking} chain commit next plant pop push shift sort splice unshift`,
  );
  Chain.prototype[Symbol.iterator] = () => refuse("lodash", "a loop over a chain");
  return (start, isExplicit) =>
    start instanceof Chain ? refuse("lodash", "a chain of a chain") : new Chain(start, [], isExplicit);
}

module.exports = { chaining };
