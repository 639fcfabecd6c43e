// The panels in which jobs show, and what they hold before the first one.

/** @import { Child } from "../ui/dom.js" */
/** @import { JobKind } from "./jobs.js" */
import { button, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { emptyState } from "../ui/states.js";
import { shortcut } from "./job-buttons.js";

/** @typedef {ReturnType<typeof jobPanels>} JobPanels */

/** @param {(kind: JobKind, values?: object) => unknown} start */
export function jobPanels(start) {
  const seconds = select(
    [
      ["3", "for 3 seconds"],
      ["10", "for 10 seconds"],
      ["60", "for a minute"],
    ],
    "10",
    { "aria-label": "How long" },
  );
  const stress = button([icon("bolt"), "Stress test"], () =>
    start("stress", { seconds: Number(seconds.value) }),
  );
  const profile = button([icon("chart"), "Measure growth"], () => start("profile"));
  const keys = `Run (\`${shortcut("Enter")}\`) tries the listed cases. Submit (\`${shortcut("Shift+Enter")}\`) grades your code in full.`;
  return {
    result: panel(emptyState("play", "No result yet", keys)),
    stress: panel(
      h("p", "muted", "Tries new random inputs against the reference, and shrinks the first one that fails."),
      h("div", "row", stress, seconds),
    ),
    growth: panel(
      h(
        "p",
        "muted",
        "Times your code and the reference on rising sizes, and tells whether the largest input fits the limit.",
      ),
      h("div", "row", profile),
    ),
  };
}

/** @param {HTMLElement} introduction @param {HTMLElement} [controls] */
function panel(introduction, controls) {
  const output = h("div", "stack job-output", introduction);
  return {
    element: h("div", "stack job-panel", output, controls),
    /** @param {Child[]} content */
    show: (...content) => fill(output, content),
  };
}
