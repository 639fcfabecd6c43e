// What a view shows while it is empty, loading or broken.

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { describe } from "./format.js";
import { icon } from "./icons.js";
import { asSentence, withCode } from "./prose.js";

/** @param {IconName} symbol @param {string} title @param {string} text @param {Child} [action] */
export function emptyState(symbol, title, text, action) {
  return h(
    "div",
    "state",
    h("span", "state-icon", icon(symbol)),
    h("h2", "", title),
    h("p", "", withCode(text)),
    action,
  );
}

export function loadingState(text = "Loading…") {
  return h("div", { class: "state loading", role: "status" }, h("span", "spinner"), h("p", "", text));
}

/** @param {unknown} error @param {() => unknown} retry */
export function errorState(error, retry) {
  const state = emptyState("alert", "This could not be loaded", describe(error), button("Try again", retry));
  state.classList.add("broken");
  state.role = "alert";
  return state;
}

/** @param {"good" | "notice" | "bad" | "info"} tone @param {Child[]} content */
export function callout(tone, ...content) {
  const symbol = tone === "good" ? "solved" : tone === "info" ? "info" : "alert";
  return h("div", `callout ${tone}`, icon(symbol), h("div", "", content));
}

/** @param {string} message */
export function errorCallout(message) {
  return callout("bad", h("p", "lines", asSentence(message)));
}

/** @type {WeakMap<Element, object>} */
const latestLoads = new WeakMap();

/**
 * Fills `host` with what `load` gives, unless a later load has begun there.
 * @param {HTMLElement} host @param {() => Promise<Child>} load @param {string} [meanwhile]
 */
export async function loadInto(host, load, meanwhile) {
  const ticket = {};
  latestLoads.set(host, ticket);
  const hadFocus = host.contains(document.activeElement);
  fill(host, loadingState(meanwhile));
  const content = await load().catch((error) => errorState(error, () => loadInto(host, load, meanwhile)));
  if (latestLoads.get(host) !== ticket) return;
  fill(host, content);
  if (hadFocus && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (host.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
}
