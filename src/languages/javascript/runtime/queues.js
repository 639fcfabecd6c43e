// A queue, a stack and a double-ended queue with the interface of @datastructures-js.
"use strict";

class Deque {
  // A ring, whose length is a power of two.
  #ring = new Array(8);
  #head = 0;
  #size = 0;

  constructor(values) {
    for (const value of values ?? []) this.pushBack(value);
  }

  static fromArray(values) {
    return new this(values);
  }

  #slot(index) {
    return (this.#head + index) & (this.#ring.length - 1);
  }

  #makeRoom() {
    if (this.#size < this.#ring.length) return;
    this.#ring = this.toArray().concat(new Array(this.#size));
    this.#head = 0;
  }

  pushBack(value) {
    this.#makeRoom();
    this.#ring[this.#slot(this.#size++)] = value;
    return this;
  }

  pushFront(value) {
    this.#makeRoom();
    this.#head = this.#slot(-1);
    this.#ring[this.#head] = value;
    this.#size++;
    return this;
  }

  popBack() {
    return this.#size ? this.#ring[this.#slot(--this.#size)] : null;
  }

  popFront() {
    if (!this.#size) return null;
    const value = this.#ring[this.#head];
    this.#head = this.#slot(1);
    this.#size--;
    return value;
  }

  front() {
    return this.#size ? this.#ring[this.#head] : null;
  }

  back() {
    return this.#size ? this.#ring[this.#slot(this.#size - 1)] : null;
  }

  size() {
    return this.#size;
  }

  isEmpty() {
    return this.#size === 0;
  }

  clear() {
    this.#size = 0;
  }

  toArray() {
    return Array.from({ length: this.#size }, (_, index) => this.#ring[this.#slot(index)]);
  }

  clone() {
    return new this.constructor(this.toArray());
  }
}

const { back, popBack, popFront, pushBack } = Deque.prototype;

class Queue extends Deque {}
Object.assign(Queue.prototype, { enqueue: pushBack, push: pushBack, dequeue: popFront, pop: popFront });

class Stack extends Deque {}
Object.assign(Stack.prototype, { push: pushBack, pop: popBack, peek: back });

module.exports = { Deque, Queue, Stack };
