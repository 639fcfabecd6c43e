import { get } from "../server/api.js";
import { address } from "../shell/address.js";
import { difficultyBadge } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { withCode } from "../ui/prose.js";
import { loadInto } from "../ui/states.js";

const VERBS = {
  mock: "Continue",
  unfinished: "Continue",
  due: "Solve it again",
  new: "Start",
  unproven: "Open",
};

/** What to do next, and why. */
export function nextCard() {
  const body = h("div", "stack");
  /** @param {string} plan */
  async function suggestion(plan) {
    const { problem, title, difficulty, kind, reason } = await get("next", { plan });
    if (!problem) return h("p", "", "Everything is solved, and nothing is due.");
    return [
      h("h3", "", title),
      h("p", "muted", withCode(`${sentence(reason)}.`)),
      h(
        "div",
        "row",
        h("a", { class: "button primary", href: address("problems", problem) }, VERBS[kind], icon("arrow")),
        h("span", "grow"),
        difficultyBadge(difficulty),
      ),
    ];
  }
  return {
    element: h("section", "card next", h("h2", "caption", "Up next"), body),
    load: (/** @type {string} */ plan) => loadInto(body, () => suggestion(plan)),
  };
}
