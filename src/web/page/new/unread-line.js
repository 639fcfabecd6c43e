// A line of a statement that did not become a constraint, with the ways to settle it.

/** @import { Unread } from "../server/types.js" */
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { describe } from "../ui/format.js";
import { asSentence } from "../ui/prose.js";

/** @type {Record<string, string>} */
const REASONS = {
  not_understood: "Restate it as a constraint, or dismiss it if it rules out no input.",
  power: "It seems to have lost an exponent.",
  contradicted: "An example breaks it, so it does not mean what it seems to.",
  promise: "Generated inputs could break this promise. Restate it, or dismiss it if it rules out no input.",
  needs_checker:
    "Several answers may be right. Without a checker in the problem's folder, a right one can be rejected.",
};

/** @param {Unread} line @param {(constraints: string[]) => Promise<void>} settle With none, the line is dismissed. */
export function unreadLine({ text, why, detail }, settle) {
  const error = h("p", { class: "field-error", "aria-live": "polite" });
  const constraint = h("input", {
    class: "mono grow",
    value: why === "power" ? detail : "",
    placeholder: "A constraint, such as sorted(nums)",
    "aria-label": `Constraint for: ${text}`,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && replace.click(),
  });
  const attempt = (/** @type {string[]} */ constraints) =>
    settle(constraints).catch((refusal) => fill(error, asSentence(describe(refusal))));
  const replace = button("Replace", () =>
    constraint.value.trim() ? attempt([constraint.value]) : constraint.focus(),
  );
  return h(
    "div",
    "unread stack",
    h("q", "", text),
    h("small", "muted", REASONS[why] ?? REASONS.not_understood),
    h(
      "div",
      "row wrap",
      constraint,
      replace,
      button("Dismiss", () => attempt([])),
    ),
    error,
  );
}
