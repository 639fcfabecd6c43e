// Holds the stand-in for lodash against the real one. Usage: node lodash.js NODE_MODULES
"use strict";

const { LIBRARIES, Random, check, outcome, refused, show } = require("./support.js");

// lodash keeps the function that it finds as it loads.
let chance;
Math.random = () => chance.fraction();

const real = require(`${process.argv[2]}/lodash`);
const own = require(`${LIBRARIES}/lodash/index.js`);

const ROUNDS = 1200;

class Point {
  constructor(a) {
    this.a = a;
  }
}

/** Makes arguments. Two makers with one seed make equal ones, and each logs the calls of its callbacks. */
class Maker extends Random {
  log = [];

  number() {
    return this.below(4)
      ? this.below(9) - 3
      : this.pick([-0, NaN, 0.5, 2.5, -1.5, 0.1, 1.005, 1e21, Infinity, -Infinity]);
  }

  small() {
    return this.pick([undefined, -0, 0.1, 2.5, -1.5, NaN, ...real.range(-3, 8)]);
  }

  text() {
    return this.pick([
      "",
      "a",
      "b",
      "ab",
      "aba",
      "10",
      "9",
      "length",
      "__proto__",
      "constructor",
      "a.b",
      "e\u0301😀",
    ]);
  }

  scalar() {
    return this.below(4)
      ? this.number()
      : this.pick([null, undefined, true, false, 2n, this.text(), this.text()]);
  }

  record(item = () => this.scalar()) {
    const key = () => (this.below(12) ? this.pick(["a", "b", "c", "1", "0"]) : this.text());
    return Object.fromEntries(this.list(4, () => [key(), item()]));
  }

  array() {
    const whole = () => this.below(6);
    const items = [
      whole,
      whole,
      () => this.number(),
      () => this.scalar(),
      () => this.text(),
      () => this.value(1),
    ];
    items.push(
      () => ({ a: whole(), b: { a: whole() } }),
      () => [whole(), whole()],
    );
    // lodash changes its method at 200 items.
    const array = this.list(this.below(40) ? 6 : 260, this.pick(items));
    if (!this.below(15)) array.length += 2;
    if (!this.below(30)) array[-1] = 7;
    return array;
  }

  sorted() {
    return this.list(9, () => this.below(6)).sort();
  }

  sequence() {
    if (this.below(4)) return this.array();
    return this.pick([null, undefined, this.text(), Int32Array.from(this.sorted())]);
  }

  collection() {
    const keyed = () => this.pick([new Set(this.sorted()), new Map(this.sorted().entries())]);
    return this.pick([this.sequence, this.sequence, this.record, keyed]).call(this);
  }

  value(depth = 2) {
    if (!depth || !this.below(4)) return this.scalar();
    const inner = () => this.value(depth - 1);
    const made = this.pick([
      () => this.list(3, inner),
      () => this.list(3, inner),
      () => this.record(inner),
      () => new Point(inner()),
      () => Object.assign(Object.create(null), { a: inner() }),
      () => new Set(this.list(3, inner)),
      () => new Map(this.list(3, () => [this.below(3), inner()])),
      () =>
        this.pick([
          Uint8Array.of(1, 2),
          Int8Array.of(1, 2),
          BigInt64Array.of(1n),
          new Date(5),
          Object(1),
          /a/,
        ]),
      () => Array(2).fill(inner()),
    ])();
    if (!this.below(10) && (Array.isArray(made) || made instanceof Point)) made[0] = made;
    return made;
  }

  /** It logs its arguments. Its answers do not depend on them alone, and it may change the collection or throw. */
  function() {
    const answers = [
      (item) => item,
      (item) => item % 2,
      (item) => item > 1,
      (item) => [item, [item]],
      (item, other) => item + other,
      () => this.log.length % 3,
      () => this.log.length % 4 !== 3,
      (item, key, whole) => (Array.isArray(whole) && (whole[key + 1] = 1), item),
      (item) => item.a.b,
    ];
    const answer = this.pick(answers);
    return (...given) => (
      this.log.push(given.map((one) => (one?.length > 9 ? "long" : show(one))).join()),
      answer(...given)
    );
  }

  path() {
    return this.pick(["a", "b", "b.a", "length", 0, 1, "0", "a[0]", "a b", ["b", "a"], [0], [], -0]);
  }

  callback() {
    if (this.below(3)) return this.function();
    return this.pick([
      undefined,
      null,
      this.path(),
      this.path(),
      { a: this.scalar() },
      {},
      ["a", this.scalar()],
    ]);
  }

  criterion() {
    return this.pick([this.function(), this.function(), "a", 0, 1, "b.a", "length"]);
  }

  criteria() {
    return this.below(2) ? this.criterion() : this.list(2, () => this.criterion());
  }

  directions() {
    return this.pick(["asc", "desc", ["desc"], ["asc", "desc"], [true], undefined]);
  }

  rows() {
    return this.list(3, () => this.list(3, () => this.scalar()));
  }

  /** A value that is often equal to the one before, or nearly so. */
  twin(before) {
    if (!this.below(4)) return this.value();
    const changed = (part) =>
      typeof part === "number" && !this.below(4) ? this.pick([-part, 1]) : undefined;
    const copy = real.cloneDeepWith(before, changed);
    return copy instanceof Map && this.below(2) ? new Map([...copy].map((pair) => pair.reverse())) : copy;
  }

  /** Arguments of the named kinds. The last may be left out, and any may be of a wrong kind. */
  arguments(kinds) {
    const given = [];
    for (const kind of kinds.split(" ")) {
      // No huge number may become the length of a result.
      const stray = () => (kind === "small" ? this.pick([null, "2", [1]]) : this.value());
      given.push(this.below(15) ? this[kind](kind === "twin" ? given[0] : undefined) : stray());
    }
    while (given.length && !this.below(given.length > 1 ? 4 : 30)) given.pop();
    // As `rows.map(_.sum)` calls it.
    return this.below(15) ? given : [given[0], 0, [given[0]]];
  }
}

const SHAPES = {
  "array array array": "concat difference intersection union zip",
  "array callback": "remove",
  "array scalar scalar": "pull without",
  "array scalar number number": "fill",
  collection: "entries invert isEmpty keys sample shuffle size toPairs values",
  "collection callback":
    "countBy each every filter flatMap forEach groupBy keyBy map mapValues partition reject some",
  "collection callback number": "find findLast",
  "collection criteria criterion": "sortBy",
  "collection criteria directions": "orderBy",
  "collection function scalar": "reduce",
  "collection scalar number": "includes",
  "function function": "memoize",
  "number number": "add ceil floor round",
  "number number number": "clamp inRange",
  rows: "fromPairs unzip",
  sequence: "compact first flatten flattenDeep head last max mean min reverse sortedUniq sum tail uniq",
  "sequence callback": "maxBy meanBy minBy sumBy uniqBy",
  "sequence callback number": "findIndex findLastIndex",
  "sequence number": "chunk drop dropRight take takeRight",
  "sequence scalar number": "indexOf",
  "sequence sequence": "zipObject",
  "sequence text": "join",
  "small callback": "times",
  "small small": "random",
  "small small small": "range rangeRight",
  "sorted scalar": "sortedIndex sortedIndexOf sortedLastIndex",
  "sorted scalar callback": "sortedIndexBy sortedLastIndexBy",
  "text small": "repeat",
  value: "clone cloneDeep constant identity isArray isNil isNumber isString",
  "value path scalar": "get",
  "value twin": "isEqual",
};
const shapes = new Map(
  Object.entries(SHAPES).flatMap(([kinds, names]) => names.split(" ").map((name) => [name, kinds])),
);

/** Compares all that `use` lets a caller see. Says whether it could, which it cannot if the stand-in refuses. */
function compare(member, seed, use) {
  const observe = (library) => {
    const maker = new Maker(seed);
    chance = new Random(seed);
    const given = [];
    let result = outcome(() => use(library, maker, given));
    if (typeof result === "function" && !given.includes(result)) {
      const calls = maker.list(8, () => [maker.scalar(), maker.scalar()]);
      result = calls.map((call) => outcome(() => result(...call)));
    }
    return `${show([given, result])} after the calls ${maker.log.join(" | ")}`;
  };
  let got;
  if (refused(() => (got = observe(own)))) return false;
  const expected = observe(real);
  check(
    got === expected,
    member,
    `seed ${seed}\n  stand-in ${got.slice(0, 600)}\n  lodash   ${expected.slice(0, 600)}`,
  );
  return true;
}

function compareOften(member, rounds, use) {
  let compared = 0;
  for (let seed = 0; seed < rounds; seed++) compared += compare(member, seed * 7919, use);
  check(compared > rounds / 5, member, `the stand-in took only ${compared} of ${rounds} calls`);
}

function argumentsOf(name, maker, given) {
  const made = maker.arguments(shapes.get(name));
  given.push(...made);
  return made;
}

check(own.VERSION === real.VERSION && own._ === own, "VERSION");
check(show(Object.keys(own).sort()) === show(Object.keys(real).sort()), "names", "they are not lodash's");
for (const name of Object.keys(own).filter((name) => !["VERSION", "_", "chain"].includes(name))) {
  if (!shapes.has(name)) {
    check(refused(() => own[name]([])) === `\`_.${name}\``, name, "it is neither tested nor refused");
    continue;
  }
  compareOften(name, ROUNDS, (library, maker, given) => library[name](...argumentsOf(name, maker, given)));
  for (const start of ["_", "chain"]) {
    compareOften(`${start}().${name}`, ROUNDS / 8, (library, maker, given) => {
      const [first, ...rest] = argumentsOf(name, maker, given);
      const result = library[start](first)[name](...rest);
      const isChain = typeof result?.value === "function";
      return [isChain, isChain ? result.value() : result];
    });
  }
}
for (const name of Object.keys(real.prototype).filter((name) => !shapes.has(name))) {
  if (["value", "valueOf", "toJSON"].includes(name)) check(own(3)[name]() === real(3)[name](), name);
  else
    check(
      refused(() => own([])[name]),
      `_().${name}`,
      "it is neither tested nor refused",
    );
}

// Chains of several steps, which lodash joins into one pass where the callbacks take one argument.
const VISITS = "filter filter find findLast map map map reject sortBy uniqBy".split(" ");
const CUTS = "compact drop dropRight first head last reverse tail take takeRight uniq".split(" ");
compareOften("chain", 20 * ROUNDS, (library, maker, given) => {
  const items = maker.list(maker.below(20) ? 7 : 260, () => maker.below(6));
  given.push(maker.below(9) ? items : { ...items });
  let chain = library[maker.pick(["_", "chain"])](given[0]);
  for (const name of maker.list(5, () => maker.pick(maker.below(2) ? VISITS : CUTS))) {
    if (typeof chain?.value !== "function") return chain;
    const logged = maker.function();
    const count = /^(drop|take)/.test(name) ? [maker.small()] : [];
    const step = VISITS.includes(name)
      ? [maker.below(5) ? (item, ...more) => logged(item, ...more) : logged]
      : count;
    given.push(name, ...count);
    chain = chain[name](...step);
  }
  return typeof chain?.value === "function" ? [maker.log.length, chain.value(), chain.value()] : chain;
});
