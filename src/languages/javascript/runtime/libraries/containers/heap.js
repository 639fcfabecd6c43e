// The binary heap under every priority queue and heap. It compares the same pairs in the same order as
// @datastructures-js does, so that ties come out alike and a faulty comparator does the same harm.
"use strict";

class Tree {
  /** The last item in the order, as the library tracks it: it may be null or stale once that item has left. */
  last = null;

  constructor(compare, items = []) {
    this.compare = compare;
    this.items = items;
  }

  first() {
    return this.items.length ? this.items[0] : null;
  }

  /** Swaps a parent and its child if they are out of order, and says whether they were. */
  #repair(parent, child) {
    const { items } = this;
    const above = items[parent];
    if (!(this.compare(above, items[child]) > 0)) return false;
    items[parent] = items[child];
    items[child] = above;
    return true;
  }

  #sink(place) {
    const { items } = this;
    for (let child = 2 * place + 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && this.compare(items[child], items[child + 1]) > 0) child++;
      if (!this.#repair(place, child)) return;
      place = child;
    }
  }

  #noteLast(item) {
    if (this.last === null || this.compare(item, this.last) > 0) this.last = item;
  }

  add(item) {
    let place = this.items.push(item) - 1;
    while (place > 0 && this.#repair((place - 1) >> 1, place)) place = (place - 1) >> 1;
    this.#noteLast(item);
  }

  take() {
    const { items } = this;
    if (!items.length) return null;
    const first = items[0];
    const moved = items.pop();
    if (items.length) items[0] = moved;
    this.#sink(0);
    if (first === this.last) this.last = null;
    return first;
  }

  /** Makes a heap of items in any order. */
  arrange() {
    const firstLeaf = this.items.length >> 1;
    for (let place = firstLeaf - 1; place >= 0; place--) this.#sink(place);
    for (let place = firstLeaf; place < this.items.length; place++) this.#noteLast(this.items[place]);
    return this;
  }

  clear() {
    this.items = [];
    this.last = null;
  }

  copy() {
    return Object.assign(new Tree(this.compare, this.items.slice()), { last: this.last || null });
  }

  /** Sorts the items by heapsort, which spoils the heap. */
  sorted() {
    const { items } = this;
    for (let end = items.length - 1; end > 0; end--) {
      [items[0], items[end]] = [items[end], items[0]];
      for (let place = 0, child = 1; child < end; place = child, child = 2 * place + 1) {
        if (this.compare(items[child + 1], items[child]) <= 0 && child + 1 < end) child++;
        this.#repair(place, child);
      }
    }
    return items.reverse();
  }
}

module.exports = { Tree };
