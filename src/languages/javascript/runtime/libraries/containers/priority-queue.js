// @datastructures-js/priority-queue 6.4 and @datastructures-js/heap 4.3.
"use strict";

const { withhold } = require("../gaps.js");
const { Tree } = require("./heap.js");

const TREE = Symbol("tree");

function required(callback, what) {
  if (typeof callback !== "function") throw new Error(`${what} must be a function`);
  return callback;
}

/** The order of a queue or heap that takes a function for each item's key, or else the item itself. */
function byKey(keyOf, isAfter) {
  if (typeof keyOf !== "function") return isAfter;
  return (left, right) => isAfter(keyOf(left), keyOf(right));
}
const rising = (left, right) => (left <= right ? -1 : 1);
const falling = (left, right) => (left < right ? 1 : -1);

class Container {
  /** An array of `values` is taken over, not copied. */
  constructor(compare, values) {
    const tree = new Tree(required(compare, "the comparator"), Array.isArray(values) ? values : []);
    Object.defineProperty(this, TREE, { value: tree.arrange() });
  }

  size() {
    return this[TREE].items.length;
  }

  isEmpty() {
    return this[TREE].items.length === 0;
  }

  clear() {
    this[TREE].clear();
  }

  fix() {
    this[TREE].arrange();
    return this;
  }

  /** Iterating empties the container. */
  [Symbol.iterator]() {
    let left = this.size();
    return { next: () => ({ value: this.pop(), done: --left === -1 }) };
  }
}

/** Takes items for as long as `visit` says so, and puts back those that it kept. */
function drain(queue, visit) {
  const kept = [];
  while (!queue.isEmpty() && visit(queue.pop(), kept));
  for (const item of kept) queue.push(item);
}

class PriorityQueue extends Container {
  static fromArray(values, compare) {
    return new PriorityQueue(compare, values);
  }

  enqueue(item) {
    this[TREE].add(item);
    return this;
  }

  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return this[TREE].take();
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this[TREE].first();
  }

  back() {
    return this[TREE].last;
  }

  remove(matches) {
    const [test, removed] = [required(matches, "the test"), []];
    drain(this, (item, kept) => (test(item) ? removed : kept).push(item));
    return removed;
  }

  contains(matches) {
    const test = required(matches, "the test");
    let isFound = false;
    drain(this, (item, kept) => kept.push(item) && !(isFound = Boolean(test(item))));
    return isFound;
  }

  toArray() {
    return this[TREE].copy().arrange().sorted();
  }
}

function directedQueue(isAfter) {
  return class Directed extends PriorityQueue {
    constructor(order, values) {
      const hasCompare = typeof order === "object" && typeof order?.compare === "function";
      if (order && !hasCompare) required(order, "the key");
      super(
        hasCompare ? (left, right) => (order.compare(left, right) <= 0 ? -1 : 1) : byKey(order, isAfter),
        values,
      );
    }

    static fromArray(values, order) {
      return new Directed(order, values);
    }
  };
}

function listed(values) {
  if (!Array.isArray(values)) throw new Error("the values must be an array");
  return values;
}

class Heap extends Container {
  static heapify(values, compare) {
    return new Heap(compare, listed(values)).fix();
  }

  insert(item) {
    this[TREE].add(item);
    return this;
  }

  push(item) {
    return this.insert(item);
  }

  extractRoot() {
    return this[TREE].take();
  }

  pop() {
    return this.extractRoot();
  }

  root() {
    return this[TREE].first();
  }

  top() {
    return this.root();
  }

  leaf() {
    return this[TREE].last;
  }

  toArray() {
    return Array.from(this[TREE].items);
  }
}

function directedHeap(isAfter) {
  return class Directed extends Heap {
    constructor(keyOf, values) {
      super(byKey(keyOf, isAfter), values);
    }

    static heapify(values, keyOf) {
      return new Directed(keyOf, listed(values));
    }
  };
}

withhold(PriorityQueue.prototype, "@datastructures-js/priority-queue", "PriorityQueue", "_heap");
withhold(Heap, "@datastructures-js/heap", "Heap", "isHeapified");
withhold(
  Heap.prototype,
  "@datastructures-js/heap",
  "Heap",
  "clone isValid sort _compare _compareAt _compareChildrenBefore _compareChildrenOf _getCompareValue " +
    "_hasLeftChild _hasRightChild _heapifyDown _heapifyDownUntil _heapifyUp _leaf _nodes _shouldSwap _swap",
);

module.exports = {
  "priority-queue": {
    PriorityQueue,
    MinPriorityQueue: directedQueue(rising),
    MaxPriorityQueue: directedQueue(falling),
  },
  heap: { Heap, MinHeap: directedHeap(rising), MaxHeap: directedHeap(falling) },
};
