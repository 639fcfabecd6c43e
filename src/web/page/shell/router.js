// Shows the screen that the address names, and ends the one before it.

/** @import { Child } from "../ui/dom.js" */
import { connection } from "../server/api.js";
import { h } from "../ui/dom.js";
import { emptyState, loadInto } from "../ui/states.js";
import { address, currentAddress } from "./address.js";

/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the user leaves the screen.
 */
/** @typedef {{ title: string, content: Child } | { redirect: string }} Screen */

/** @param {HTMLElement} main @param {Record<string, (visit: Visit) => Promise<Screen>>} screens */
export function route(main, screens) {
  let visit = new AbortController();

  async function load() {
    visit.abort();
    visit = new AbortController();
    const [{ screen: name, id, query }, { signal }] = [currentAddress(), visit];
    const screen = Object.hasOwn(screens, name) ? await screens[name]({ id, query, signal }) : notFound();
    if (signal.aborted) return null;
    if ("redirect" in screen) {
      location.replace(screen.redirect);
      return null;
    }
    document.title = `${screen.title} · oa-judge`;
    return screen.content;
  }

  const show = () => loadInto(main, load);
  addEventListener("hashchange", () => {
    main.focus();
    show();
  });
  connection.watch((state) => state === "open" && main.querySelector(":scope > .broken") && show());
  show();
}

/** Shows the current address afresh. */
export function reloadScreen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @returns {Screen} */
function notFound() {
  const home = h("a", { class: "button primary", href: address("problems") }, "See the problems");
  return {
    title: "Not found",
    content: emptyState("search", "There is no such page", "The address may be mistyped.", home),
  };
}
