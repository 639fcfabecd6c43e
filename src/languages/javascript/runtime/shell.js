// The input and output of V8's own shell, in which Codeforces runs JavaScript.
"use strict";

const { readFileSync } = require("fs");
const { print: send } = require("./prints.js");

let input;
let position = 0;

/** The next line without its end, or `undefined` after the last. */
function readline() {
  input ??= readFileSync(0, "utf8");
  if (position >= input.length) return undefined;
  const found = input.indexOf("\n", position);
  const end = found < 0 ? input.length : found;
  const line = input.slice(position, input[end - 1] === "\r" ? end - 1 : end);
  position = end + 1;
  return line;
}

module.exports = {
  readline,
  print: (...values) => send(`${values.map(String).join(" ")}\n`),
  write: (...values) => send(values.map(String).join(" ")),
  quit: (status = 0) => process.exit(status),
};
