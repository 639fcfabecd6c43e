// Priority queues for files written for either of the versions that sites have had.
//
// Version 5 gives back `{ priority, element }` and version 6 the element itself. Mostly the arguments of the
// constructor or of `enqueue` show which is meant. Where they do not, the queue holds plain numbers, and gives
// back numbers that answer to `.element` and `.priority`. Only a value that this cannot serve, such as a 0
// that the file may test for truth, takes a guess from the file's text. A guess that the run does not bear
// out ends it without a verdict.
"use strict";

const { refuse } = require("../gaps.js");

const FIELD = "(?:element|priority)\\b";
const READ = `(?:\\??\\.\\s*|\\[["'])${FIELD}`;
const PATTERN = `\\{[^{};]*\\b${FIELD}[^{};]*\\}\\s*`;
const TAKE = "([\\w$]*)\\??\\.(?:dequeue|front|back|toArray)\\(\\)";

/** Whether the text reads a field of what a queue gave: at once, by a pattern, or through a variable. */
function seemsOlder(code) {
  const found = (pattern) => [...code.matchAll(new RegExp(pattern, "g"))];
  const escaped = (name) => name.replaceAll("$", "\\$");
  const has = (pattern) => new RegExp(pattern).test(code);
  const isRead = (name) => has(`(?<![\\w$])${escaped(name)}${READ}|${PATTERN}=\\s*${escaped(name)}\\b`);
  const isOtherQueue = (name) =>
    has(`(?<![\\w$])${escaped(name)}\\s*=\\s*new (?!M..PriorityQueue\\s*\\(\\s*\\))`) &&
    !has(`(?<![\\w$])${escaped(name)}\\s*=\\s*new M..PriorityQueue\\s*\\(\\s*\\)`);
  const takes = [
    ...found(`(?<![\\w$])${TAKE}${READ}`),
    ...found(`${PATTERN}(?:=|of)[^;=\\n]*?${TAKE}`),
    ...found(`(?<![\\w$])([\\w$]+)\\s*=[^;=\\n]*?${TAKE}`).filter((match) => isRead(match[1])),
  ];
  return takes.some((match) => !match.at(-1) || !isOtherQueue(match.at(-1)));
}

/** What the run has shown of the version that the file was written for. */
class Evidence {
  isOlder = false;
  #isGuessing = false;
  #seemsOlder;
  /** The values that undecided queues gave back in this case. */
  #given = new Set();
  #answering = new Set();

  constructor(code) {
    this.code = code;
    this.readsFields = new RegExp(`${READ}|${PATTERN}(?:=|of\\b|\\)|,)|Object\\.(?:values|entries)`).test(
      code,
    );
  }

  get seemsOlder() {
    return (this.#seemsOlder ??= seemsOlder(this.code));
  }

  /** A value as version 6 gives it, which also answers as an entry of version 5 where that is the same. */
  bare(value) {
    if (value === null || value === undefined) return value;
    this.#given.add(value);
    const prototype = Object.getPrototypeOf(value);
    if (!this.#answering.has(prototype)) this.#answer(prototype);
    return value;
  }

  #answer(prototype) {
    this.#answering.add(prototype);
    const given = this.#given;
    const read = (value) => {
      if (!given.has(value)) return undefined;
      // Other values are in another order in version 5.
      if (typeof value !== "number") undecided();
      this.isOlder = true;
      return value;
    };
    for (const name of ["element", "priority"]) {
      Object.defineProperty(prototype, name, {
        configurable: true,
        get() {
          return read(this);
        },
        set() {
          if (given.has(this)) undecided();
        },
      });
    }
  }

  /** An entry of version 5 that tells how it is used. If it is a guess, some entry must be read as one. */
  watched(entry, isGuess) {
    if (this.isOlder || entry === null) return entry;
    this.#isGuessing ||= isGuess;
    const get = (target, name) => {
      if (name === "element" || name === "priority") this.isOlder = true;
      else if (!this.isOlder && !(name in target)) undecided();
      return target[name];
    };
    return new Proxy(entry, { get });
  }

  endCase() {
    if (this.#isGuessing && !this.isOlder) undecided();
    if (!this.isOlder) this.#given.clear();
  }
}

function undecided() {
  refuse(
    null,
    "to say which version of @datastructures-js/priority-queue it is written for, as they differ on what it " +
      "does. `new MinPriorityQueue({ priority: (x) => x })` is version 5, and `new MinPriorityQueue((x) => x)` is 6.",
  );
}

/** Whether version 5 would take the value without a priority. */
const isNumeric = (value) => ["number", "string", "boolean"].includes(typeof value) && !Number.isNaN(+value);
const isOptions = (order) => typeof order === "object" && order !== null;
const TAKEN = Symbol("taken");

/** A class that is `Newer` until it proves to be `Older`, and then hands every call to one of those. */
function either(Newer, Older, evidence, isDirected) {
  class Queue extends Newer {
    #older = null;
    /** While it could be either: each value that came in, and `TAKEN` for each that left. */
    #history = null;
    /** Whether the file's text, and not its arguments, chose version 5. Null if the constructor's did. */
    #isGuess = null;

    constructor(order, values) {
      const isOlder = isOptions(order) && !values && isDirected === !order.compare;
      if (isOlder) super(() => 0);
      else super(!isDirected && isOptions(order) ? order.compare : order, values);
      if (isOlder) this.#older = new Older(order);
      else if (isDirected && !order && !values && evidence.readsFields) this.#history = [];
    }

    static fromArray(values, order) {
      return new Queue(order, values);
    }

    /** Version 5's way to fill a queue. */
    static from(entries) {
      const queue = new Queue({});
      entries.forEach(([element, priority]) => queue.enqueue(element, priority));
      return queue;
    }

    #becomeOlder(isGuess) {
      this.#older = new Older();
      for (const value of this.#history) {
        if (value === TAKEN) this.#older.dequeue();
        else this.#older.enqueue(value);
      }
      this.#history = null;
      this.#isGuess = isGuess;
    }

    /** Settles on version 5 if the run has shown it, or if `value`, which is to be given back, needs a guess. */
    #consider(value) {
      const isServed = value === null || (typeof value === "number" && value !== 0);
      if (evidence.isOlder || (!isServed && evidence.seemsOlder)) this.#becomeOlder(true);
    }

    #shown(entry) {
      return this.#isGuess === null ? entry : evidence.watched(entry, this.#isGuess);
    }

    enqueue(...given) {
      if (this.#history) {
        if (given.length === 2 && given[1] !== undefined) this.#becomeOlder(!evidence.seemsOlder);
        else if (isNumeric(given[0])) this.#history.push(given[0]);
        else this.#history = null;
      }
      if (this.#older) this.#older.enqueue(given[0], given[1]);
      else super.enqueue(given[0]);
      return this;
    }

    dequeue() {
      if (this.#history) this.#consider(super.front());
      if (this.#older) return this.#shown(this.#older.dequeue());
      if (!this.#history) return super.dequeue();
      if (super.size() > 1) this.#history.push(TAKEN);
      else this.#history = [];
      return evidence.bare(super.dequeue());
    }

    front() {
      if (this.#history) this.#consider(super.front());
      if (this.#older) return this.#shown(this.#older.front());
      return this.#history ? evidence.bare(super.front()) : super.front();
    }

    back() {
      // The versions track the last item differently.
      if (this.#history) this.#consider(undefined);
      if (this.#older) return this.#shown(this.#older.back());
      return this.#history ? evidence.bare(super.back()) : super.back();
    }

    toArray() {
      if (this.#history) this.#consider(null);
      if (this.#older) return this.#older.toArray().map((entry) => this.#shown(entry));
      return this.#history ? super.toArray().map((value) => evidence.bare(value)) : super.toArray();
    }

    size() {
      return this.#older ? this.#older.size() : super.size();
    }

    isEmpty() {
      return this.#older ? this.#older.isEmpty() : super.isEmpty();
    }

    clear() {
      this.#history &&= [];
      return this.#older ? this.#older.clear() : super.clear();
    }
  }
  return Queue;
}

/** The three classes, from those of each version, and a check to run when a case or the program has ended. */
function bothVersions(newer, older, code) {
  const evidence = new Evidence(code);
  const classes = {
    PriorityQueue: either(newer.PriorityQueue, older.MinPriorityQueue, evidence, false),
    MinPriorityQueue: either(newer.MinPriorityQueue, older.MinPriorityQueue, evidence, true),
    MaxPriorityQueue: either(newer.MaxPriorityQueue, older.MaxPriorityQueue, evidence, true),
  };
  return { classes, endCase: () => evidence.endCase() };
}

module.exports = { bothVersions };
