// Puts errors in the user's terms.
"use strict";

const fs = require("fs");

/** How a build step exits when the fault is the file's, and when it is the machine's. */
const REJECTED = 10;
const UNSUPPORTED = 11;
const SHOWN_PLACES = 6;

let sourceMap;

function stop(status, reason) {
  fs.writeSync(2, reason);
  process.exit(status);
}

/** The place in the user's file of a place in the code that runs. Both count from 1. */
function locate(folder, line, column) {
  const path = `${folder}/source.js.map`;
  if (!fs.existsSync(path)) return { line, column };
  sourceMap ??= new (require("module").SourceMap)(JSON.parse(fs.readFileSync(path, "utf8")));
  const entry = sourceMap.findEntry(line - 1, column - 1);
  return { line: (entry.originalLine ?? 0) + 1, column: (entry.originalColumn ?? 0) + 1 };
}

function sourceLines(folder) {
  return fs.readFileSync(`${folder}/source.txt`, "utf8").split("\n");
}

function syntaxError(folder, name, position, message) {
  const lines = sourceLines(folder);
  const line = Math.min(position.line, lines.findLastIndex((text) => text.trim()) + 1 || 1);
  const text = lines[line - 1];
  const start = Math.max(position.column - 80, text.length - text.trimStart().length);
  const quoted = text.slice(start, start + 160).replaceAll("\t", " ");
  const caret = line === position.line ? `\n    ${"^".padStart(position.column - start)}` : "";
  return `${name}:${line}: SyntaxError: ${message}\n    ${quoted}${caret}`;
}

function headline(error) {
  if (!(error instanceof Error)) return `the solution threw ${require("util").inspect(error).slice(0, 500)}`;
  const message = String(error.message).slice(0, 500);
  if (message === "Maximum call stack size exceeded") {
    return "RangeError: stack overflow; the recursion is endless or too deep";
  }
  const note = message.includes("Cannot mix BigInt") ? " (a long beyond 2^53 is passed as a BigInt)" : "";
  return `${error.name}: ${message}${note}`;
}

/** The error, then the places in the user's file that led to it, innermost first. */
function describe(error, name, folder) {
  const lines = sourceLines(folder);
  const places = new Set();
  for (const frame of String(error?.stack).split("\n")) {
    const found = /^\s+at (?:(.*?) \()?(.*):(\d+):(\d+)\)?$/.exec(frame.replace(name, "\0"));
    if (found?.[2] !== "\0") continue;
    const { line } = locate(folder, Number(found[3]), Number(found[4]));
    const caller = /([\w$]+)(?: \[as .*\])?$/.exec(found[1] ?? "");
    const quoted = (lines[line - 1] ?? "").trim().slice(0, 100);
    places.add(`  at ${name}:${line}${caller ? ` in ${caller[1]}` : ""}: ${quoted}`);
  }
  return [headline(error), ...[...places].slice(0, SHOWN_PLACES)].join("\n");
}

module.exports = { REJECTED, UNSUPPORTED, describe, locate, stop, syntaxError };
