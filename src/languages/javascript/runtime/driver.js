// Loads a solution and serves the judge's cases. `docs/drivers.md` describes the protocol.
"use strict";

const { Decoder, convert } = require("./decode.js");
const { Encoder, TooLong, valueField } = require("./encode.js");
const prelude = require("./prelude.js");
const { endBatch, writeSync } = require("./prints.js");

// Taken before the solution loads, so that its patches do not reach them.
const { fstatSync, readSync } = require("fs");
const { apply, construct } = Reflect;
const { hrtime } = process;

let [REQUESTS, BELL, BOARD] = [3, 4, 5];
const [STAGE, STEP] = [0, 4];
const [FIRST_RECORD, BATCH_BYTES] = [16, 1 << 20];
const [THREW, NO_MEMORY, NO_ROOM, LIST] = Buffer.from("EMOL");
/** Decoding a batch this small takes too little time to be worth a step of its own. */
const SMALL_BATCH_BYTES = 1 << 12;

const fields = new Uint32Array(2);

function now() {
  const time = hrtime();
  return (time[0] % 1e6) * 1e9 + time[1];
}

function post(offset, value) {
  fields[0] = value;
  writeSync(BOARD, fields, 0, 4, offset);
}

/** One write sets both, since Node cannot map the board and each write costs microseconds. */
function postStepAndEnd(step, end) {
  fields[0] = step;
  fields[1] = end;
  writeSync(BOARD, fields, 0, 8, STEP);
}

function receive(count) {
  const bytes = Buffer.allocUnsafeSlow(count);
  for (let at = 0, got; at < count; at += got) {
    got = readSync(REQUESTS, bytes, at, count - at, null);
    if (got === 0) return null;
  }
  return bytes;
}

/** Makes nodes of the file's own class, if it has one that can stand in for ours. */
function nodeMaker(getters, Ours, links = []) {
  const fits = (getClass) => {
    try {
      const sample = new (getClass())(7);
      return getClass() !== Ours && sample[valueField(sample)] === 7 && links.every((link) => link in sample);
    } catch {
      return false;
    }
  };
  let Chosen;
  return (value) => new (Chosen ??= getters.find(fits)?.() ?? Ours)(value);
}

class Driver {
  /** Time within a case that is the driver's own. */
  refund = 0;

  constructor(call, [getRoot, getListNode, getTreeNode, ...getSiteNodes], explain, libraries) {
    this.call = call;
    this.explain = explain;
    this.libraries = libraries;
    this.target = getRoot();
    for (const name of call.path.slice(1, call.needs_instance ? -1 : undefined)) {
      this.owner = this.target;
      this.target = this.target[name];
    }
    this.name = call.path[call.path.length - 1];
    this.isConverted = call.conversions.some((member) => member.some(Boolean));
    this.nodes = {
      list: nodeMaker([getListNode], prelude.ListNode),
      tree: nodeMaker([getTreeNode], prelude.TreeNode),
    };
    this.table = call.table && this.makeTable(call.table, getSiteNodes);
    this.boardBytes = fstatSync(BOARD).size;
    this.out = new Encoder(0);
  }

  makeTable(kind, getSiteNodes) {
    const usual = { ListNode: this.nodes.list, TreeNode: this.nodes.tree }[kind.name];
    const { Table } = require("./table.js");
    return new Table(kind, usual ?? nodeMaker(getSiteNodes, prelude.Node, kind.links));
  }

  /** The user's functions that a case may call. */
  functions() {
    const { call, target } = this;
    if (call.methods) return [target, ...call.methods.map(([name]) => target.prototype[name])];
    return [call.needs_instance ? (target.prototype[this.name] ?? target) : target];
  }

  /** A function's arguments, or a class's calls as `{ member, values }`. */
  decode(decoder) {
    const converted = (values, member) =>
      this.isConverted
        ? values.map((value, at) => convert(value, this.call.conversions[member][at]))
        : values;
    const values = decoder.case();
    if (!this.call.methods) return converted(values, 0);
    return values.map((call) => ({ member: call[0], values: converted(call.slice(1), call[0]) }));
  }

  invoke(values) {
    if (!this.call.needs_instance) return apply(this.target, this.owner, values);
    const instance = construct(this.target, []);
    return apply(instance[this.name], instance, values);
  }

  /** Encodes each result at once, since a later call may change it. */
  runCalls(calls) {
    const instance = construct(this.target, calls[0].values);
    this.out.header(LIST, calls.length);
    this.out.answer(null);
    for (let index = 1; index < calls.length; index++) {
      const method = this.call.methods[calls[index].member - 1];
      const result = apply(instance[method[0]], instance, calls[index].values);
      const began = typeof result === "object" ? now() : 0;
      this.out.answer(method[1] ? result : null);
      if (began) this.refund += now() - began;
    }
  }

  /** Runs the case whose call is `step`, and leaves its record in `out`. Gives whether it answered. */
  runCase(values, step) {
    const { call, out, table } = this;
    out.length = this.refund = 0;
    out.extend(8);
    const began = now();
    let [spent, hasAnswered] = [null, true];
    try {
      let answer = call.methods ? this.runCalls(values) : this.invoke(values);
      // A generator has yet to do its work.
      if (typeof answer?.next === "function") answer = [...answer];
      spent = now() - began - this.refund;
      if (call.with_result) {
        out.header(LIST, 2);
        out.answer(answer);
      }
      if (call.in_place !== null) answer = values[call.in_place];
      if (table || typeof answer === "object" || typeof answer === "string") post(STEP, step + 1);
      if (table) table.answer(answer, out);
      else if (!call.methods) out.answer(answer);
    } catch (error) {
      spent ??= now() - began;
      hasAnswered = false;
      post(STEP, step + 1);
      out.length = 8;
      out.room = Infinity;
      if (error instanceof TooLong) out.tagged(NO_ROOM, 0);
      else if (error?.message === "Array buffer allocation failed") out.tagged(NO_MEMORY, 0);
      else out.text(THREW, this.explain(error));
    }
    out.integerAt(0, spent > 0 ? spent : 0);
    return hasAnswered;
  }

  runBatch(bytes, count) {
    const decoder = new Decoder(bytes, this.nodes, this.table);
    const decodesAtOnce = this.call.integers > 0 || bytes.length < SMALL_BATCH_BYTES;
    let [end, goesOn] = [FIRST_RECORD, true];
    for (let index = 0; goesOn; index++) {
      const values = this.decode(decoder);
      if (index === 0 || !decodesAtOnce) post(STEP, 3 * index + 1);
      this.out.room = this.boardBytes - end;
      goesOn = this.runCase(values, 3 * index + 1);
      this.libraries.endCase();
      end += writeSync(BOARD, this.out.bytes, 0, this.out.length, end);
      goesOn &&= index + 1 < count && end <= BATCH_BYTES;
      postStepAndEnd(3 * index + (goesOn && decodesAtOnce ? 4 : 3), end);
    }
  }
}

function serve(call, { load, explain, die, exit, libraries, debugging }) {
  if (debugging) [REQUESTS, BELL, BOARD] = debugging.openChannels();
  const exitError = (status = "") =>
    new Error(`the solution called process.exit(${status}) instead of returning`);
  // At the top level this only ends a statement. In a call, no `catch` may make an answer of it.
  process.exit = (status) => {
    throw exitError(status);
  };
  post(STAGE, 1);
  const driver = new Driver(call, load(), explain, libraries);
  process.exit = (status) => die(exitError(status));
  post(STAGE, 2);
  debugging?.stopIn(driver.functions());
  for (;;) {
    endBatch();
    writeSync(BELL, "\x01");
    const head = receive(8);
    const bytes = head && receive(head.readUInt32LE(4));
    if (!bytes) exit(0);
    if (bytes.length > 0) driver.runBatch(bytes, head.readUInt32LE(0));
  }
}

module.exports = { serve };
