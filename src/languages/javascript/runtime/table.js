// Builds linked nodes from the judge's table, and walks them into one.
"use strict";

const { nodeValue, valueField } = require("./encode.js");

const [NONE, NO_NODE, NO_INTEGER] = [-1, -2, -(2 ** 63)];
const [INTEGERS, LIST, POINTER] = Buffer.from("ALP");
const { from: arrayFrom } = Array;
const { isSafeInteger } = Number;
const { Map } = globalThis;

const isNode = (value) => typeof value === "object" && value !== null && valueField(value) !== null;

class Table {
  nodes = [];
  watched = [];

  /** `make` makes a node of a value. */
  constructor(kind, make) {
    this.links = kind.links;
    this.hasList = kind.has_list;
    this.make = make;
  }

  build(numbers, watched) {
    const nodes = (this.nodes = []);
    for (let at = 0; at < numbers.length; at += 2 + numbers[at + 1]) nodes.push(this.make(numbers[at]));
    let at = 0;
    for (const node of nodes) {
      const targets = numbers.slice(at + 2, (at += 2 + numbers[at + 1])).map((link) => nodes[link] ?? null);
      if (this.hasList) node[this.links[0]] = targets;
      else this.links.forEach((name, index) => (node[name] = targets[index]));
    }
    this.watched = watched.map((index) => nodes[index]);
  }

  /** A result may be a list or a tree of another kind. */
  isOwn(result) {
    if (!isNode(result)) return false;
    return this.links[0] in result || !("next" in result || "left" in result);
  }

  targets(node) {
    if (!this.hasList) return this.links.map((name) => node[name]);
    const list = node[this.links[0]] ?? [];
    return typeof list === "object" && list[Symbol.iterator] ? arrayFrom(list) : [NO_NODE];
  }

  /** Writes the result, and the rows of the nodes that it and the watched ones lead to. */
  answer(result, out) {
    const [found, places, origins] = [[], new Map(), new Map()];
    const place = (value) => {
      if (value === null || value === undefined) return NONE;
      if (!isNode(value)) return NO_NODE;
      if (!places.has(value)) places.set(value, found.push(value) - 1);
      return places.get(value);
    };
    out.header(LIST, 2);
    if (this.isOwn(result)) out.header(POINTER, place(result));
    else out.answer(result);
    this.watched.forEach(place);
    if (found.length > 0) this.nodes.forEach((node, index) => origins.set(node, index));
    const numbers = [];
    for (const node of found) {
      const [value, targets] = [nodeValue(node, valueField(node)), this.targets(node)];
      numbers.push(origins.get(node) ?? NONE, isSafeInteger(value) ? value : NO_INTEGER, targets.length);
      for (const target of targets) numbers.push(place(target));
    }
    out.header(INTEGERS, numbers.length);
    for (const number of numbers) out.integerAt(out.extend(8), number);
  }
}

module.exports = { Table };
