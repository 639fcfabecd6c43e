// Sets Node up for a solution, then runs it as a program or hands it to the driver.
"use strict";

const { readFileSync, writeSync } = require("fs");
const { compileFunction } = require("vm");
const prelude = require("./prelude.js");
const prints = require("./prints.js");

const [folder] = process.argv.splice(2);
const plan = JSON.parse(readFileSync(`${folder}/plan.json`, "utf8"));
const exit = process.reallyExit.bind(process);

function explain(error) {
  return require("./errors.js").describe(error, plan.name, folder);
}

function die(error) {
  prints.flush();
  writeSync(2, `\nUncaught ${explain(error)}\n`);
  exit(1);
}

function load() {
  const code = readFileSync(`${folder}/solution.js`, "utf8");
  return compileFunction(code, [], { filename: plan.name }).call(globalThis.exports);
}

process.argv[1] = `/${plan.name}`;
process.on("uncaughtException", die);
Error.stackTraceLimit = 30;
prints.install();
prelude.install(plan);
if (plan.call) require("./driver.js").serve(plan.call, { load, explain, die, exit });
else load();
