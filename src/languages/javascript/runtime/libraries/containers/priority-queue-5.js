// @datastructures-js/priority-queue 5.4, which gives back `{ priority, element }` unless it has a comparator.
"use strict";

const { refuse } = require("../gaps.js");
const { Tree } = require("./heap.js");

const isNumeric = (value) => !Number.isNaN(+value);

function directed(isBefore) {
  return class {
    #tree;
    #priorityOf = null;

    constructor({ priority = Number, compare } = {}) {
      if (typeof (compare || priority) !== "function") throw new Error("the option must be a function");
      if (compare) {
        this.#tree = new Tree((left, right) => (compare(left, right) <= 0 ? -1 : 1));
      } else {
        this.#tree = new Tree((left, right) => (isBefore(left.priority, right.priority) ? -1 : 1));
        this.#priorityOf = priority === Number ? (element) => +element : priority;
      }
    }

    #shown(item) {
      return this.#priorityOf && item ? { priority: item.priority, element: item.element } : item;
    }

    #entry(element, given) {
      if (element === undefined) refuse(null, "an element for `enqueue`, and gave it `undefined`.");
      if (isNumeric(given)) return { priority: +given, element };
      // The library asks for the priority twice.
      if (given || Number.isNaN(this.#priorityOf(element))) throw new Error("the priority must be a number");
      return { priority: +this.#priorityOf(element), element };
    }

    enqueue(element, priority) {
      this.#tree.add(this.#priorityOf ? this.#entry(element, priority) : element);
      return this;
    }

    dequeue() {
      const tree = this.#tree;
      const wasLast = tree.items.length > 0 && tree.first() === tree.last;
      const first = tree.take();
      if (wasLast) tree.last = tree.first();
      return this.#shown(first);
    }

    front() {
      return this.#shown(this.#tree.first());
    }

    back() {
      return this.isEmpty() ? null : this.#shown(this.#tree.last);
    }

    size() {
      return this.#tree.items.length;
    }

    isEmpty() {
      return this.#tree.items.length === 0;
    }

    clear() {
      this.#tree.clear();
    }

    toArray() {
      const items = this.#tree.copy().sorted();
      return items.map((item) => this.#shown(item));
    }
  };
}

module.exports = {
  MinPriorityQueue: directed((left, right) => left < right),
  MaxPriorityQueue: directed((left, right) => left > right),
};
