// What a solution needs under `node inspect`, for `judge debug`.
"use strict";

const { closeSync, openSync } = require("fs");
const { Session } = require("inspector");

function openChannels() {
  return [openSync("judge-request", "r"), openSync("/dev/null", "w"), openSync("judge-board", "r+")];
}

/** A file that is opened gets the lowest free descriptor. */
function openStreams() {
  closeSync(0);
  openSync("judge-input", "r");
  closeSync(1);
  openSync("judge-output", "w");
}

/** Stops once, in whichever of the functions is called first. */
function stopIn(functions) {
  const session = new Session();
  session.connect();
  session.post("Debugger.enable");
  const breakpoints = [];
  for (const target of functions) {
    globalThis.judgeTarget = target;
    session.post("Runtime.evaluate", { expression: "judgeTarget" }, (_, { result: { objectId } }) =>
      session.post("Debugger.setBreakpointOnFunctionCall", { objectId }, (_, set) => breakpoints.push(set)),
    );
  }
  delete globalThis.judgeTarget;
  session.on("Debugger.paused", () => {
    for (const set of breakpoints.splice(0)) session.post("Debugger.removeBreakpoint", set);
  });
}

module.exports = { openChannels, openStreams, stopIn };
