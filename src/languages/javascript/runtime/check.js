// The build's last step: finds syntax errors, and settles on the code to run.
"use strict";

const fs = require("fs");
const { compileFunction } = require("vm");
const { REJECTED, locate, stop, syntaxError } = require("./errors.js");

const plan = JSON.parse(fs.readFileSync("plan.json", "utf8"));
const plain = fs.readFileSync("plain.js", "utf8");

function faultOf(code) {
  try {
    compileFunction(code, [], { filename: "solution" });
    return null;
  } catch (error) {
    return error;
  }
}

function reject(error) {
  const [place, , marks = ""] = error.stack.split("\n");
  const line = Number(/^solution:(\d+)/.exec(place)?.[1] ?? 1);
  const position = locate(".", line, Math.max(0, marks.indexOf("^")) + 1);
  stop(REJECTED, syntaxError(".", plan.name, position, error.message));
}

/** The file as a function's body, which hands the driver the names that it needs. */
function withExports(code) {
  const getters = [plan.call.path[0], "ListNode", "TreeNode", "_Node", "Node"].map((name) => `() => ${name}`);
  return `${code}\n;return [${getters}];`;
}

/** `node inspect` reads no source map, so each line moves to where it was in the TypeScript. */
function onOriginalLines(code) {
  const map = new (require("module").SourceMap)(JSON.parse(fs.readFileSync("source.js.map", "utf8")));
  const lines = [""];
  code.split("\n").forEach((text, index) => {
    const { generatedLine, originalLine } = map.findEntry(index, text.search(/\S|$/));
    // A line with no place of its own may be inside a string, and one after a comment cannot join it.
    const isPlaced = generatedLine === index;
    if (index > 0 && (!isPlaced || lines.at(-1).includes("//"))) lines.push("");
    while (isPlaced && lines.length <= originalLine) lines.push("");
    lines[lines.length - 1] += lines.at(-1) ? ` ${text.trimStart()}` : text;
  });
  return lines.join("\n");
}

const awaiting = `return (async () => {${plain}\n})();`;
const fault = faultOf(plain);
if (fault && faultOf(awaiting)) reject(fault);

let code = fault ? awaiting : plain;
if (plan.call) {
  const guarded = fs.readFileSync("guarded.js", "utf8");
  code = withExports(faultOf(guarded) ? plain : guarded);
}
if (plan.for_debugger && fs.existsSync("source.js.map")) {
  const moved = onOriginalLines(code);
  if (!faultOf(moved)) {
    code = moved;
    fs.rmSync("source.js.map");
  }
}
fs.writeFileSync("solution.js", code);

// For the frames that Node prints itself, which the runtime has no chance to map.
if (fs.existsSync("source.js.map")) {
  const original = (text, index) => locate(".", index + 1, text.search(/\S|$/) + 1).line;
  fs.writeFileSync("original-lines.txt", plain.split("\n").map(original).join("\n"));
}
