// What a stand-in does where it cannot act as the real library would.
"use strict";

let report;

/** `handler` takes a package's name, or null if no package would help, and what the file needs. It must not return. */
function onGap(handler) {
  report = handler;
}

function refuse(library, wanted) {
  report(library, wanted);
}

/** A function or class that may be named and passed around, as the real one may, but not used. */
function absent(library, name) {
  const stop = () => refuse(library, `\`${name}\``);
  const get = (target, key) => (key === "name" || key === "length" ? target[key] : stop());
  return new Proxy(function () {}, { apply: stop, construct: stop, get });
}

/** Refuses any read or write of these fields of `target`. */
function withhold(target, library, owner, names) {
  for (const name of names.split(" ")) {
    const stop = () => refuse(library, `\`${owner}.${name}\``);
    Object.defineProperty(target, name, { configurable: true, get: stop, set: stop });
  }
}

module.exports = { absent, onGap, refuse, withhold };
