// Holds the stand-ins for @datastructures-js against the real packages. Usage: node containers.js NODE_MODULES
"use strict";

const { LIBRARIES, Random, check, outcome, refused, show } = require("./support.js");
const { CONTAINERS, Libraries } = require(`${LIBRARIES}/index.js`);

const real = (name) => require(`${process.argv[2]}/@datastructures-js/${name}`);
const realOlder = require(`${process.argv[2]}/priority-queue-5`);
const standIn = (name, code = "") => new Libraries({}, () => code).load(`@datastructures-js/${name}`);

/** Makes arguments. Two makers with one seed make equal ones, and each logs the calls of its callbacks. */
class Maker extends Random {
  log = [];

  constructor(seed) {
    super(seed);
    let id = 0;
    this.item = this.pick([
      () => this.below(5),
      () => this.pick([0, -0, 1, 2.5, -3, NaN, Infinity, "10", "9", "a", null]),
      () => ({ rank: this.below(4), id: id++ }),
      () => [this.below(4), id++],
    ]);
  }

  logged(answer) {
    return (...given) => (this.log.push(show(given)), answer(...given));
  }

  rank = (item) => item?.rank ?? item?.[0] ?? item;

  key() {
    return this.logged(this.rank);
  }

  /** It may be faulty, as when it gives a boolean or NaN. */
  comparator() {
    const { rank } = this;
    return this.logged(
      this.pick([(a, b) => rank(a) - rank(b), (a, b) => rank(b) - rank(a), (a, b) => rank(a) > rank(b)]),
    );
  }

  test() {
    return this.below(9) ? this.logged(() => this.log.length % 3 === 0) : 1;
  }

  values() {
    return this.below(5) ? this.list(7, this.item) : this.pick([undefined, "ab", new Set([1])]);
  }
}

const none = () => [];
const item = (maker) => [maker.item()];
const test = (maker) => [maker.test()];
const ADDING = { enqueue: item, push: item, insert: item, pushBack: item, pushFront: item };
const PLAIN = `back clear clone dequeue extractRoot fix front isEmpty leaf peek pop popBack popFront root size
  toArray top`;
const NEWER = {
  ...ADDING,
  ...Object.fromEntries(PLAIN.split(/\s+/).map((name) => [name, none])),
  contains: test,
  remove: test,
  [Symbol.iterator]: none,
};

function membersOf(start, stop) {
  const members = new Set();
  for (let at = start; at !== stop; at = Object.getPrototypeOf(at))
    Reflect.ownKeys(at).forEach((name) => members.add(name));
  return [...members].filter((name) => !["constructor", "prototype", "name", "length"].includes(name));
}

/** Makes the same random calls of both classes, and compares all that a caller can see. */
function compare(label, [makeOwn, Real], construct, calls, rounds = 300) {
  const run = (Class, seed) => {
    const maker = new Maker(seed);
    const seen = [];
    const container = outcome(() => construct(Class, maker, seen));
    if (typeof container === "string") return container;
    const names = Reflect.ownKeys(calls);
    const adding = names.filter((name) => name in ADDING);
    for (let step = 0; step < 60; step++) {
      const name = maker.pick(maker.below(2) ? adding : names);
      if (["clear", Symbol.iterator].includes(name) && maker.below(3)) continue;
      const result = outcome(() => {
        const given = name === Symbol.iterator ? [...container] : container[name](...calls[name](maker));
        return given === container ? "itself" : name === "clone" ? given.toArray() : given;
      });
      seen.push(
        `${String(name)} gave ${show(result)} after ${maker.log.splice(0)}, leaving ${show(seen[0]?.values)}`,
      );
    }
    return seen.slice(1).join("\n");
  };
  for (let seed = 0; seed < rounds; seed++) {
    const [got, expected] = [run(makeOwn(), seed).split("\n"), run(Real, seed).split("\n")];
    const at = expected.findIndex((line, index) => line !== got[index]);
    check(at < 0, label, `seed ${seed}\n  stand-in ${got[at]}\n  real     ${expected[at]}`);
  }
}

const ORDERS = {
  PriorityQueue: (maker) => (maker.below(20) ? maker.comparator() : undefined),
  Heap: (maker) => (maker.below(20) ? maker.comparator() : 1),
  MinPriorityQueue: (maker) =>
    maker.pick([undefined, maker.key(), { compare: maker.comparator() }, maker.key(), 1]),
  MinHeap: (maker) => maker.pick([undefined, maker.key()]),
};

for (const [name, exported] of Object.entries(CONTAINERS)) {
  check(exported === Object.keys(real(name)).sort().join(" "), name, "it exports other names");
  for (const [className, Real] of Object.entries(real(name))) {
    const Own = standIn(name)[className];
    const order = ORDERS[className.replace("Max", "Min")];
    const sample = (Class) => new Class(...(order ? [() => 0] : []));
    if (refused(() => sample(Own)) === `\`${className}\``) continue;

    // Each member of the real class is either refused or compared, and the stand-in has no others.
    const [ownSample, realSample] = [sample(Own), sample(Real)];
    const kept = (target, members) => members.filter((member) => !refused(() => target[member]));
    const methods = kept(ownSample, membersOf(realSample, Object.prototype));
    const makers = kept(Own, membersOf(Real, Function.prototype));
    for (const member of methods)
      check(member in NEWER && member in ownSample, `${className}.${String(member)}`, "untested");
    for (const member of kept(ownSample, membersOf(Object.getPrototypeOf(ownSample), Object.prototype))) {
      check(member in realSample, `${className}.${String(member)}`, "the real class has no such member");
    }
    for (const member of kept(Own, membersOf(Own, Function.prototype))) {
      check(
        member in Real || member === "from",
        `${className}.${member}`,
        "the real class has no such member",
      );
    }

    const construct = (Class, maker, seen) => {
      const [ordering, values] = [order ? [order(maker)] : [], maker.values()];
      seen.push({ values });
      const way = maker.pick([null, null, ...makers]);
      return way ? Class[way](values, ...ordering) : new Class(...ordering, values);
    };
    const calls = Object.fromEntries(methods.map((member) => [member, NEWER[member]]));
    compare(className, [() => Own, Real], construct, calls);
  }
}

// Version 5, by the options of its constructor or by a priority.
const OLDER = {
  enqueue: item,
  back: none,
  clear: none,
  dequeue: none,
  front: none,
  isEmpty: none,
  size: none,
  toArray: none,
};
const withPriority = (maker) => [maker.item(), maker.pick([0, 1, 2, 2, 3, -0, 1.5, "2", null])];
for (const [className, Real] of Object.entries(realOlder)) {
  const members = membersOf(Real.prototype, Object.prototype).filter((member) => !member.startsWith("_"));
  check(show(members.sort()) === show(Object.keys(OLDER).sort()), `${className} 5`, "a member is untested");
  const classes = [() => standIn("priority-queue", "q.dequeue().element")[className], Real];
  const made = (make) => (Class, maker, seen) => (seen.push({}), make(Class, maker));
  const byOption = (option) => made((Class, maker) => new Class(option(maker)));
  if (className === "PriorityQueue") {
    // The other two take this option in version 6 as well, and are compared with that.
    compare(
      `${className} 5`,
      classes,
      byOption((maker) => ({ compare: maker.comparator() })),
      OLDER,
    );
    continue;
  }
  const anyPriority = (maker) => maker.pick([item, item, withPriority, () => [1, "x"]])(maker);
  compare(
    `${className} 5, priority`,
    classes,
    byOption((maker) => ({ priority: maker.key() })),
    { ...OLDER, enqueue: anyPriority },
  );
  const filled = made((Class, maker) => Class.from(maker.list(5, () => withPriority(maker))));
  compare(`${className} 5, from`, classes, filled, { ...OLDER, enqueue: anyPriority });
  const begun = made((Class, maker) => {
    const queue = new Class();
    for (const number of maker.list(6, () => maker.below(4))) queue.enqueue(number + 1);
    if (maker.below(2)) queue.dequeue();
    return queue.enqueue(...withPriority(maker));
  });
  compare(`${className} 5, second argument`, classes, begun, { ...OLDER, enqueue: anyPriority });
}

// With neither, a program of either version gives what that version would, or is refused.
const PROGRAMS = {
  6: [
    "const node = { element: 1 }; while (q.size()) out.push(q.dequeue() + node.element);",
    "for (let top; (top = q.dequeue()); ) out.push(top === 1, { priority: 2 }.priority);",
    "const line = new Array(); line.front = () => ({ element: 1 }); out.push(line.front().element, q.front(), q.back());",
    "q.enqueue(2, 2); out.push(...q);",
  ],
  5: [
    "while (q.size()) out.push(q.dequeue().element);",
    "q.dequeue(); out.push(q.front()?.priority, q.back()?.element);",
    "while (q.front() && q.front().element < 3) out.push(q.dequeue().element);",
    "for (let top; (top = q.dequeue()); ) out.push(top.element);",
    "while (!q.isEmpty()) { const { element, priority } = q.dequeue(); out.push(element, priority); }",
    "out.push(q.toArray().map((entry) => entry.element));",
  ],
  mayRefuse: [
    "const read = (entry) => entry.element; while (q.size()) out.push(read(q.dequeue()));",
    "const top = q.dequeue(); if (top) { top.element = 7; out.push(top.element); }",
  ],
};
for (const [version, programs] of Object.entries(PROGRAMS)) {
  for (const code of programs) {
    let compared = 0;
    for (let seed = 0; seed < 200; seed++) {
      const random = new Random(seed);
      const className = random.pick(["MinPriorityQueue", "MaxPriorityQueue"]);
      const isText = seed % 5 === 0;
      const values = [0, 1, ...random.list(5, () => random.pick([0, 1, 2, 9, 10]))].sort(
        () => random.below(3) - 1,
      );
      const run = (Class) => {
        const [queue, out] = [new Class(), []];
        for (const value of values) queue.enqueue(isText ? `${value}` : value);
        new Function("q", "out", code)(queue, out);
        return show(out);
      };
      const libraries = new Libraries({}, () => `q = new ${className}(); ${code}`);
      let got;
      const refusal = refused(() => {
        got = run(libraries.load("@datastructures-js/priority-queue")[className]);
        libraries.endCase();
      });
      for (const { prototype } of [Number, String])
        for (const name of ["element", "priority"]) delete prototype[name];
      const expected = run((version === "6" ? real("priority-queue") : realOlder)[className]);
      check(
        refusal ? version === "mayRefuse" || isText : got === expected,
        code,
        `${show(values)}: ${refusal ?? got}, not ${expected}`,
      );
      compared += !refusal;
    }
    check(compared > 20, code, `only ${compared} runs were compared`);
  }
}
