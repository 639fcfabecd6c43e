// Turns TypeScript into JavaScript with Node's own means. Exits with UNSUPPORTED where they fall short.
"use strict";

const fs = require("fs");
const { stripTypeScriptTypes } = require("module");
const { REJECTED, UNSUPPORTED, stop, syntaxError } = require("./errors.js");

const [name] = process.argv.slice(2);
const source = fs.readFileSync("source.txt", "utf8");

function convert() {
  try {
    // Types become spaces, so every position holds.
    return stripTypeScriptTypes(source);
  } catch {
    // An enum or a parameter property needs more, and a syntax error is met again.
    const code = transform();
    const [, before, map] = /^(.*)\/\/# sourceMappingURL=data:[^,]*,(\S*)/s.exec(code);
    fs.writeFileSync("source.js.map", Buffer.from(map, "base64"));
    return before;
  }
}

function transform() {
  try {
    return stripTypeScriptTypes(source, { mode: "transform", sourceMap: true });
  } catch (error) {
    if (error.code === "ERR_INVALID_ARG_VALUE") return stripTypeScriptTypes(source);
    throw error;
  }
}

try {
  fs.writeFileSync("source.js", convert());
} catch (error) {
  const line = /^:(\d+)/.exec(error.stack)?.[1];
  if (error.code !== "ERR_INVALID_TYPESCRIPT_SYNTAX" || !line) stop(UNSUPPORTED, error.message);
  const marks = error.stack.split("\n").find((text) => /^\s*\^+$/.test(text)) ?? "^";
  stop(
    REJECTED,
    syntaxError(".", name, { line: Number(line), column: marks.indexOf("^") + 1 }, error.message),
  );
}
