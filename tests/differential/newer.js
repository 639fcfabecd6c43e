// Holds the methods that the judge adds to an older Node against Node 22's own. Usage: node newer.js NODE_22
"use strict";

const { execFileSync } = require("child_process");
const { LIBRARIES, Random, check, outcome, refused, show } = require("./support.js");

const OWNERS = {
  Array,
  Map,
  Math,
  Number,
  Object,
  Promise,
  String,
  "Array#": Array.prototype,
  "ArrayBuffer#": ArrayBuffer.prototype,
  "Int8Array#": Object.getPrototypeOf(Int8Array.prototype),
  "Iterator#": Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
  "Map#": Map.prototype,
  "Set#": Set.prototype,
  "String#": String.prototype,
};

const methodsOf = (owner) =>
  Object.entries(Object.getOwnPropertyDescriptors(OWNERS[owner]))
    .filter(([name, field]) => typeof field.value === "function" && name !== "constructor")
    .map(([name]) => `${owner} ${name}`);
const methods = () => Object.keys(OWNERS).flatMap(methodsOf);

class Maker extends Random {
  log = [];

  item() {
    return this.below(5) ? this.below(6) : this.pick([-0, NaN, "a", undefined, 2.5, null]);
  }

  index() {
    return this.pick([-9, -2, -1, -0, 0, 0, 1, 1, 2, 3, 9, 1.5, -0.5, NaN, undefined, "1", Infinity]);
  }

  items() {
    const items = this.list(6, () => this.item());
    if (!this.below(9)) items.length++;
    return items;
  }

  callback() {
    const answers = [
      (item) => item,
      (item) => item % 2,
      (item) => [item, item],
      (a, b) => b - a,
      (item) => item.a.b,
      String,
    ];
    const answer = this.pick(answers);
    return this.below(20) ? (...given) => (this.log.push(show(given)), answer(...given)) : undefined;
  }

  set() {
    return this.pick([
      new Set(this.items()),
      new Set(this.items()),
      new Map(this.items().entries()),
      [1],
      undefined,
    ]);
  }

  *generated(items) {
    try {
      for (const item of items) yield (this.log.push("next"), item);
    } finally {
      this.log.push("closed");
    }
  }

  receiver(owner) {
    const items = this.items();
    const iterator = this.below(2) ? items.values() : this.generated(items);
    const made = {
      "Array#": items,
      "Int8Array#": Int8Array.from(items),
      "Set#": new Set(items),
      "Iterator#": iterator,
    };
    return made[owner] ?? OWNERS[owner];
  }
}

const SHAPES = {
  Map: { groupBy: "items callback" },
  Object: { groupBy: "items callback" },
  "Array#": { toReversed: "", toSorted: "callback", toSpliced: "index index item item", with: "index item" },
  "Int8Array#": { toReversed: "", toSorted: "callback", with: "index item" },
  "Set#": Object.fromEntries(
    "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"
      .split(" ")
      .map((name) => [name, "set"]),
  ),
  "Iterator#": {
    ...Object.fromEntries(
      "every filter find flatMap forEach map some".split(" ").map((name) => [name, "callback"]),
    ),
    drop: "index",
    reduce: "callback item",
    take: "index",
    toArray: "",
  },
};

function observe(owner, name, seed) {
  const maker = new Maker(seed);
  const receiver = maker.receiver(owner);
  const given = (SHAPES[owner][name].match(/\w+/g) ?? []).map((kind) => maker[kind]());
  while (given.length > 1 && !maker.below(3)) given.pop();
  const result = outcome(() => {
    const made = receiver[name](...given);
    maker.log.push("made");
    return made?.next ? [made.next(), [...made]] : made;
  });
  return show([result, receiver.next ? [...receiver] : receiver, maker.log]);
}

if (process.argv[2] === "--compare") {
  // Node 22 runs this part, first with its own methods, and then with the judge's in their place.
  const cases = Object.entries(SHAPES).flatMap(([owner, shapes]) =>
    Object.keys(shapes).map((name) => [owner, name]),
  );
  const observeAll = () =>
    cases.map(([owner, name]) => Array.from({ length: 600 }, (_, seed) => observe(owner, name, seed)));
  const expected = observeAll();
  for (const [owner, name] of cases) delete OWNERS[owner][name];
  require(`${LIBRARIES}/newer.js`);
  observeAll().forEach((got, index) => {
    const seed = got.findIndex((text, at) => text !== expected[index][at]);
    check(
      seed < 0,
      cases[index].join(" "),
      `seed ${seed}\n  stand-in ${got[seed]}\n  Node     ${expected[index][seed]}`,
    );
  });
  console.log(JSON.stringify(methods()));
} else {
  // The machine's Node must end up with every method of Node 22, each either compared or refused.
  const wanted = JSON.parse(
    execFileSync(process.argv[2], [__filename, "--compare"], { stdio: ["ignore", "pipe", "inherit"] }),
  );
  const before = methods();
  require(`${LIBRARIES}/newer.js`);
  for (const method of new Set([...wanted, ...methods()].filter((method) => !before.includes(method)))) {
    const [owner, name] = method.split(" ");
    const own = OWNERS[owner][name];
    check(
      own && wanted.includes(method) && (name in (SHAPES[owner] ?? {}) || refused(own)),
      method,
      "untested",
    );
  }
}
