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

const awaiting = `return (async () => {${plain}\n})();`;
const fault = faultOf(plain);
if (fault && faultOf(awaiting)) reject(fault);

let code = fault ? awaiting : plain;
if (plan.call) {
  const guarded = fs.readFileSync("guarded.js", "utf8");
  code = withExports(faultOf(guarded) ? plain : guarded);
}
fs.writeFileSync("solution.js", code);

// For the frames that Node prints itself, which the runtime has no chance to map.
if (fs.existsSync("source.js.map")) {
  const original = (text, index) => locate(".", index + 1, text.search(/\S|$/) + 1).line;
  fs.writeFileSync("original-lines.txt", plain.split("\n").map(original).join("\n"));
}
