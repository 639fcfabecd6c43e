// What the differential tests of the JavaScript stand-ins share.
"use strict";

const { inspect } = require("util");

const LIBRARIES = `${__dirname}/../../src/languages/javascript/runtime/libraries`;

/** A stand-in refused. In the judge that ends the process, so nothing may catch it. */
let refusal = null;
require(`${LIBRARIES}/gaps.js`).onGap((library, wanted) => {
  refusal = wanted;
  throw new Error("refused");
});

/** What a stand-in refuses while `run` runs, or null. */
function refused(run) {
  refusal = null;
  try {
    run();
  } catch (error) {
    if (refusal === null) throw error;
  }
  const wanted = refusal;
  refusal = null;
  return wanted;
}

class Random {
  constructor(seed) {
    this.state = seed;
  }

  fraction() {
    let mixed = (this.state = (this.state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  below(count) {
    return Math.floor(this.fraction() * count);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  list(most, make) {
    return Array.from({ length: this.below(most + 1) }, make);
  }
}

/** Text that differs where two values do: in signs of zero, classes, order of keys, and which parts are shared. */
function show(value, seen = new Map()) {
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return inspect(value);
  if (seen.has(value)) return `#${seen.get(value)}`;
  seen.set(value, seen.size);
  const isListed =
    Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set;
  const parts = (isListed ? [...value] : Object.entries(value)).map((part) => show(part, seen));
  return `${Object.getPrototypeOf(value)?.constructor.name}(${parts})`;
}

/** The result of `run`, or the class of its error. Messages are each library's own. */
function outcome(run) {
  try {
    return run();
  } catch (error) {
    if (refusal !== null) throw error;
    return `threw ${error.name}`;
  }
}

const failures = new Map();

/** Notes a failure. The first of each member is shown. */
function check(holds, member, detail = "") {
  if (!holds && !failures.has(member)) failures.set(member, detail);
}

process.on("exit", () => {
  for (const [member, detail] of failures) console.error(`${member}: ${detail}\n`);
  if (failures.size) process.exitCode = 1;
});

module.exports = { LIBRARIES, Random, check, outcome, refused, show };
