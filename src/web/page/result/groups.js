// The groups of a grading, which fill in as they run.

/** @import { Group, Report } from "../server/types.js" */
import { h } from "../ui/dom.js";
import { VERDICTS, count } from "../ui/format.js";
import { icon } from "../ui/icons.js";

/** @typedef {Group & { isDone?: boolean, progress?: { done: number, total: number | null } }} LiveGroup */

/** @param {LiveGroup[]} groups @param {boolean} isRunning */
export function groupList(groups, isRunning) {
  const items = groups.filter((group) => !group.hidden).map((group) => groupItem(group, isRunning));
  return items.length > 0 && h("ul", { class: "groups", "aria-label": "Groups of cases" }, items);
}

/** An assessment's tests, from easy to largest. @param {NonNullable<Report["tests"]>} tests */
export function testList({ verdicts }) {
  const items = verdicts.map((verdict, at) => {
    const title = `Test ${at + 1}: ${verdict ? VERDICTS[verdict] : "Not run"}`;
    const [kind, symbol] =
      verdict === "accepted"
        ? ["passed", icon("check")]
        : verdict
          ? ["failed", icon(verdict === "time_limit" ? "clock" : "cross")]
          : ["skipped", "–"];
    return h("li", { class: `test ${kind}`, title }, symbol, h("span", "unseen", title));
  });
  return h("ol", { class: "tests", "aria-label": "Tests" }, items);
}

/** @param {LiveGroup} group @param {boolean} isRunning */
function groupItem({ name, status, passed, total, isDone, progress }, isRunning) {
  if (isRunning && !isDone) {
    const share = progress?.total ? (100 * progress.done) / progress.total : 0;
    const attributes = { class: "group waiting", style: `--done: ${share}%` };
    return h(
      "li",
      attributes,
      progress ? h("span", "spinner") : icon("ring"),
      name,
      progress && h("span", "tally", count(progress.done)),
    );
  }
  const symbol = icon(status === "passed" ? "check" : status === "failed" ? "cross" : "ring");
  const figures =
    status === "skipped"
      ? "skipped"
      : [h("span", "unseen", `${status}, `), `${count(passed)}/${count(total)}`];
  return h("li", `group ${status}`, symbol, name, h("span", "tally", figures));
}
