// Priority queues with the interface of @datastructures-js, in both of the versions that sites have had.
"use strict";

const ascending = (left, right) => (left < right ? -1 : left > right ? 1 : 0);

class PriorityQueue {
  #items = [];
  #compare;

  /** `order` is a comparator, or in the older version `{ compare }`. */
  constructor(order, values) {
    this.#compare = order?.compare ?? order;
    if (typeof this.#compare !== "function") throw new TypeError("a PriorityQueue needs a compare function");
    if (Array.isArray(values)) for (const value of values) this.#insert(value);
  }

  static fromArray(values, order) {
    return new this(order, values);
  }

  static heapify(values, order) {
    return new this(order, values);
  }

  #insert(item) {
    const items = this.#items;
    let place = items.length;
    while (place > 0 && this.#compare(items[(place - 1) >> 1], item) > 0) {
      items[place] = items[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    items[place] = item;
  }

  enqueue(item) {
    this.#insert(item);
    return this;
  }

  dequeue() {
    const items = this.#items;
    if (items.length <= 1) return items.length ? items.pop() : null;
    const first = items[0];
    const moved = items.pop();
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!(this.#compare(moved, items[child]) > 0)) break;
      items[place] = items[child];
      place = child;
    }
    items[place] = moved;
    return first;
  }

  front() {
    return this.#items.length ? this.#items[0] : null;
  }

  back() {
    return this.#items.reduce((last, item) => (this.#compare(item, last) > 0 ? item : last), this.front());
  }

  size() {
    return this.#items.length;
  }

  isEmpty() {
    return this.#items.length === 0;
  }

  clear() {
    this.#items = [];
  }

  contains(matches) {
    return this.#items.some((item) => matches(item));
  }

  remove(matches) {
    const removed = [];
    const ordered = this.toArray();
    this.#items = [];
    for (const item of ordered) (matches(item) ? removed : this.#items).push(item);
    return removed;
  }

  toArray() {
    return [...this.#items].sort((left, right) => (this.#compare(left, right) > 0 ? 1 : -1));
  }

  /** As in the original, iterating empties the queue. */
  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

const SYNONYMS = { enqueue: "push insert", dequeue: "pop extractRoot", front: "top root", back: "leaf" };
for (const [name, synonyms] of Object.entries(SYNONYMS)) {
  for (const synonym of synonyms.split(" ")) {
    PriorityQueue.prototype[synonym] = function (item) {
      return this[name](item);
    };
  }
}

/**
 * The older version gives back `{ priority, element }` and the newer one the element itself. A
 * constructor without arguments belongs to both, so `expectsElements` says which the file reads.
 */
function directed(sign, expectsElements) {
  const by = (keyOf) => (left, right) => sign * ascending(keyOf(left), keyOf(right));
  return class extends PriorityQueue {
    #priorityOf = null;

    constructor(order, values) {
      const isOlder = order?.priority || (expectsElements && !order);
      const keyOf = isOlder ? (entry) => entry.priority : (order ?? ((item) => item));
      super(order?.compare ?? by(keyOf), values);
      if (isOlder) this.#priorityOf = order?.priority ?? ((item) => item);
    }

    enqueue(element, priority) {
      return super.enqueue(
        this.#priorityOf ? { priority: priority ?? this.#priorityOf(element), element } : element,
      );
    }
  };
}

module.exports = (expectsElements) => ({
  PriorityQueue,
  MinPriorityQueue: directed(1, expectsElements),
  MaxPriorityQueue: directed(-1, expectsElements),
  Heap: PriorityQueue,
  MinHeap: directed(1, false),
  MaxHeap: directed(-1, false),
});
