// @datastructures-js/queue 4.3, deque 1.0 and stack 3.1.
"use strict";

const { withhold } = require("../gaps.js");

/** The library takes an array over, so the caller sees it change. */
const adopted = (values) => (Array.isArray(values) ? values : []);

/** An array that also gives up items at its start, and drops them once they are half of it. */
class Line {
  start = 0;

  constructor(items = []) {
    this.items = items;
  }

  get size() {
    return this.items.length - this.start;
  }

  rest() {
    return this.items.slice(this.start);
  }

  #trim() {
    this.items = this.rest();
    this.start = 0;
  }

  shift() {
    const item = this.items[this.start++];
    if (this.start >= this.size) this.#trim();
    return item;
  }

  pop() {
    const item = this.items.pop();
    if (this.size <= 0) this.#trim();
    return item;
  }
}

class Queue {
  #line;

  constructor(values) {
    this.#line = new Line(adopted(values));
  }

  static fromArray(values) {
    return new Queue(values);
  }

  enqueue(item) {
    this.#line.items.push(item);
    return this;
  }

  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return this.#line.size ? this.#line.shift() : null;
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.#line.size ? this.#line.items[this.#line.start] : null;
  }

  back() {
    return this.#line.size ? this.#line.items.at(-1) : null;
  }

  size() {
    return this.#line.size;
  }

  isEmpty() {
    return this.#line.size === 0;
  }

  clear() {
    this.#line = new Line();
  }

  toArray() {
    return this.#line.rest();
  }

  clone() {
    return new Queue(this.#line.rest());
  }
}

const peek = (near, far) => (near.size ? near.items.at(-1) : far.size ? far.items[far.start] : null);
const take = (near, far) => (near.size ? near.pop() : far.size ? far.shift() : null);

/** Two lines that start in the middle and grow outwards. */
class Deque {
  #front = new Line();
  #back;

  constructor(values) {
    this.#back = new Line(adopted(values));
  }

  static fromArray(values) {
    return new Deque(values);
  }

  pushFront(item) {
    this.#front.items.push(item);
    return this;
  }

  pushBack(item) {
    this.#back.items.push(item);
    return this;
  }

  popFront() {
    return take(this.#front, this.#back);
  }

  popBack() {
    return take(this.#back, this.#front);
  }

  front() {
    return peek(this.#front, this.#back);
  }

  back() {
    return peek(this.#back, this.#front);
  }

  size() {
    return this.#front.size + this.#back.size;
  }

  isEmpty() {
    return this.size() === 0;
  }

  clear() {
    [this.#front, this.#back] = [new Line(), new Line()];
  }

  toArray() {
    return this.#front.rest().reverse().concat(this.#back.rest());
  }

  clone() {
    return new Deque(this.toArray());
  }
}

class Stack {
  #items;

  constructor(values) {
    this.#items = adopted(values);
  }

  static fromArray(values) {
    return new Stack(values);
  }

  push(item) {
    this.#items.push(item);
    return this;
  }

  pop() {
    return this.#items.length ? this.#items.pop() : null;
  }

  peek() {
    return this.#items.length ? this.#items.at(-1) : null;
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

  toArray() {
    return this.#items.slice();
  }

  clone() {
    return new Stack(this.#items.slice());
  }
}

withhold(Queue.prototype, "@datastructures-js/queue", "Queue", "contains _elements _offset");
withhold(Stack.prototype, "@datastructures-js/stack", "Stack", "_elements");
withhold(
  Deque.prototype,
  "@datastructures-js/deque",
  "Deque",
  "_backElements _backOffset _frontElements _frontOffset",
);

module.exports = { deque: { Deque }, queue: { Queue }, stack: { Stack } };
