// Writes answers for the wire, as what they are rather than what they should be.
"use strict";

const [DOUBLE, FALSE, INTEGER, CHAIN, LIST, NULL, TREE, STRING, TRUE, UNFIT] = Buffer.from("DFIKLNRSTX");
const { isArray, from: arrayFrom } = Array;
const { isSafeInteger } = Number;
const { floor } = Math;
const MAX_DEPTH = 64;
const HALF_PAIR = /[\ud800-\udfff]/u;

/** An answer that no type holds. The message is worded to follow "got". */
class Unfit extends Error {}
/** An answer beyond the output limit. */
class TooLong extends Error {}

function valueField(node) {
  return "val" in node ? "val" : "value" in node ? "value" : "data" in node ? "data" : null;
}

/** Sites compare nodes as they print, so the digits of an integer are as good as the integer. */
function nodeValue(node, field) {
  const value = node[field];
  return typeof value === "string" && `${+value}` === value ? +value : value;
}

class Encoder {
  bytes = Buffer.allocUnsafeSlow(1 << 12);
  view = new DataView(this.bytes.buffer);
  length = 0;

  constructor(room) {
    this.room = room;
  }

  /** Adds `count` bytes, and gives their offset. */
  extend(count) {
    const at = this.length;
    if (at + count > this.room) throw new TooLong();
    if (at + count > this.bytes.length) {
      const larger = Buffer.allocUnsafeSlow(2 * (at + count));
      this.bytes.copy(larger);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    this.length += count;
    return at;
  }

  /** Adds a tag and `count` bytes after it, and gives their offset. */
  tagged(tag, count) {
    const at = this.extend(1 + count);
    this.bytes[at] = tag;
    return at + 1;
  }

  header(tag, count) {
    const at = this.tagged(tag, 4);
    this.view.setUint32(at, count, true);
  }

  integerAt(at, value) {
    this.view.setUint32(at, value >>> 0, true);
    this.view.setInt32(at + 4, floor(value / 2 ** 32), true);
  }

  text(tag, content) {
    const count = Buffer.byteLength(content);
    this.header(tag, count);
    const at = this.extend(count);
    this.bytes.write(content, at);
    // A half pair takes as many bytes as what Node wrote in its place.
    if (tag === STRING && count > content.length && HALF_PAIR.test(content))
      require("./surrogates.js").encode(content).copy(this.bytes, at);
  }

  answer(value) {
    const start = this.length;
    try {
      this.value(value, 0);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      this.length = start;
      this.text(UNFIT, error.message);
    }
  }

  value(value, depth) {
    if (isSafeInteger(value)) {
      this.integerAt(this.tagged(INTEGER, 8), value);
    } else if (typeof value === "number") {
      const at = this.tagged(DOUBLE, 8);
      this.view.setFloat64(at, value, true);
    } else if (typeof value === "bigint") {
      if (BigInt.asIntN(64, value) !== value) throw new Unfit("an integer that does not fit in 64 bits");
      const at = this.tagged(INTEGER, 8);
      this.view.setBigInt64(at, value, true);
    } else if (typeof value === "string") {
      this.text(STRING, value);
    } else if (typeof value === "boolean") {
      this.tagged(value ? TRUE : FALSE, 0);
    } else if (value === null || value === undefined) {
      this.tagged(NULL, 0);
    } else if (typeof value !== "object") {
      throw new Unfit(`a ${typeof value}`);
    } else if (depth > MAX_DEPTH) {
      throw new Unfit("an array that holds itself, or nests too deeply");
    } else {
      this.object(value, depth);
    }
  }

  items(tag, items, depth) {
    this.header(tag, items.length);
    for (let index = 0; index < items.length; index++) this.value(items[index], depth + 1);
  }

  object(value, depth) {
    if (isArray(value)) return this.items(LIST, value, depth);
    const field = valueField(value);
    if (field && ("left" in value || "right" in value))
      return this.items(TREE, levelOrder(value, field), depth);
    if (field) return this.chain(value, field);
    if (value instanceof String || value instanceof Number) return this.value(value.valueOf(), depth);
    if (value[Symbol.iterator] && !(value instanceof Map)) return this.items(LIST, arrayFrom(value), depth);
    throw new Unfit(`a value of type ${value.constructor?.name ?? "Object"}`);
  }

  chain(head, field) {
    const start = this.tagged(CHAIN, 4);
    let count = 0;
    // The marker jumps ahead at each power of two, so that a cycle comes round to it.
    for (let node = head, marker = null; node !== null && node !== undefined; node = node.next) {
      if (node === marker) throw new Unfit("a list with a cycle");
      const value = nodeValue(node, field);
      if (!isSafeInteger(value)) throw new Unfit(`a list with a node that holds ${sample(node[field])}`);
      this.integerAt(this.extend(8), value);
      if ((++count & (count - 1)) === 0) marker = node;
    }
    this.view.setUint32(start, count, true);
  }
}

function sample(value) {
  return require("util").inspect(value, { depth: 0 }).slice(0, 40);
}

/** A subtree may be shared, as sites allow; only a way back to an ancestor is a cycle. */
function levelOrder(root, field) {
  refuseCycle(root);
  const [nodes, values] = [[root], []];
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] ?? null;
    values[index] = node === null ? null : nodeValue(node, field);
    if (node === null) continue;
    if (!isSafeInteger(values[index]))
      throw new Unfit(`a tree with a node that holds ${sample(node[field])}`);
    nodes[nodes.length] = node.left;
    nodes[nodes.length] = node.right;
  }
  return values;
}

function refuseCycle(root) {
  const isOpen = new Map();
  const pending = [root];
  while (pending.length > 0) {
    const node = pending[pending.length - 1];
    if (isOpen.has(node)) {
      isOpen.set(node, false);
      pending.length--;
      continue;
    }
    isOpen.set(node, true);
    for (const child of [node.left, node.right]) {
      if (isOpen.get(child)) throw new Unfit("a tree with a cycle");
      if (child && !isOpen.has(child)) pending[pending.length] = child;
    }
  }
}

module.exports = { Encoder, TooLong, nodeValue, valueField };
