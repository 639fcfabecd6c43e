// Reads arguments from the wire.
"use strict";

const [ARRAY, BYTES, CHAR, DOUBLE, FALSE, INTEGER, CHAIN, NULL, POINTER, TREE, STRING, TRUE] =
  Buffer.from("ABCDFIKNPRST");
const { isSafeInteger } = Number;
const { fromCodePoint } = String;

class Decoder {
  /** `nodes` has a function that makes a list's node, and one for a tree's. `table` may be null. */
  constructor(bytes, nodes, table) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.nodes = nodes;
    this.table = table;
    this.at = 0;
  }

  /** A function's arguments, or a class's calls. */
  case() {
    if (!this.table) return this.value();
    const count = this.view.getUint32((this.at += 5) - 4, true);
    this.table.build(this.value(), this.value());
    return Array.from({ length: count - 2 }, () => this.value());
  }

  text(count) {
    const start = this.at;
    const text = this.bytes.toString("utf8", start, (this.at += count));
    return text.includes("\ufffd")
      ? require("./surrogates.js").decode(this.bytes.subarray(start, this.at))
      : text;
  }

  /** A Number, or a BigInt where a Number would round. */
  integer() {
    const at = (this.at += 8) - 8;
    const low = this.view.getInt32(at, true);
    const high = this.view.getInt32(at + 4, true);
    if (high === low >> 31) return low;
    const value = high * 2 ** 32 + (low >>> 0);
    return isSafeInteger(value) ? value : this.view.getBigInt64(at, true);
  }

  integers(count) {
    const items = [];
    let isBig = false;
    for (let index = 0; index < count; index++) {
      const item = this.integer();
      isBig ||= typeof item === "bigint";
      items[index] = item;
    }
    // The two kinds do not mix in arithmetic.
    return isBig ? toBigInt(items) : items;
  }

  value() {
    const tag = this.bytes[this.at++];
    if (tag === INTEGER) return this.integer();
    if (tag === DOUBLE) return this.view.getFloat64((this.at += 8) - 8, true);
    if (tag === NULL) return null;
    if (tag === TRUE || tag === FALSE) return tag === TRUE;
    const count = this.view.getUint32((this.at += 4) - 4, true);
    if (tag === CHAR) return fromCodePoint(count);
    if (tag === STRING || tag === BYTES) return this.text(count);
    if (tag === POINTER) return this.table.nodes[count];
    if (tag === ARRAY) return this.integers(count);
    if (tag === CHAIN) return this.chain(this.integers(count));
    const items = [];
    for (let index = 0; index < count; index++) items[index] = this.value();
    return tag === TREE ? this.tree(items) : items;
  }

  chain(values) {
    let head = null;
    for (let index = values.length - 1; index >= 0; index--) {
      const node = this.nodes.list(values[index]);
      node.next = head;
      head = node;
    }
    return head;
  }

  tree(values) {
    const nodes = [];
    const nodeAt = (index) =>
      index < values.length && values[index] !== null
        ? (nodes[nodes.length] = this.nodes.tree(values[index]))
        : null;
    const root = nodeAt(0);
    for (let parent = 0; parent < nodes.length; parent++) {
      nodes[parent].left = nodeAt(2 * parent + 1);
      nodes[parent].right = nodeAt(2 * parent + 2);
    }
    return root;
  }
}

function toBigInt(value) {
  return Array.isArray(value) ? value.map(toBigInt) : BigInt(value);
}

/** Gives an argument the form that the function declares for it. */
function convert(value, conversion) {
  if (conversion === "BigInt") return toBigInt(value);
  if (conversion === "String") return value.join("");
  return conversion === "Strings" ? value.map((row) => row.join("")) : value;
}

module.exports = { Decoder, convert };
