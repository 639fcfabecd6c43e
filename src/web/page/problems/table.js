/** @import { Listed } from "../server/types.js" */
/** @import { IconName } from "../ui/icons.js" */
import { address } from "../shell/address.js";
import { difficultyBadge } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count, label } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { STATES, stateOf } from "./state.js";

const FIRST_ROWS = 200;
/** @type {Record<keyof typeof STATES, IconName>} */
const SYMBOLS = { new: "ring", tried: "tried", unproven: "info", due: "clock", solved: "solved" };

/** @param {Listed[]} problems */
export function problemTable(problems) {
  const heads = [h("span", "unseen", "State"), "Title", "Pattern", "Difficulty"];
  const body = h("tbody", "", problems.slice(0, FIRST_ROWS).map(row));
  const showAll = () => {
    body.append(...problems.slice(FIRST_ROWS).map(row));
    body.rows[FIRST_ROWS].querySelector("a")?.focus();
    more.remove();
  };
  const more = h("div", "more", button(`Show all ${count(problems.length)}`, showAll));
  const head = h(
    "thead",
    "",
    h(
      "tr",
      "",
      heads.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
  return [
    h("table", { class: "problem-table", "aria-label": "Problems" }, head, body),
    problems.length > FIRST_ROWS && more,
  ];
}

/** @param {Listed} problem */
function row(problem) {
  const state = stateOf(problem);
  return h(
    "tr",
    "",
    h(
      "td",
      { class: `problem-state ${state}`, title: STATES[state] },
      icon(SYMBOLS[state]),
      h("span", "unseen", STATES[state]),
    ),
    h(
      "td",
      "",
      h("a", { href: address("problems", problem.id) }, problem.title),
      !problem.bundled && h("span", "badge", "Yours"),
    ),
    h("td", "muted", problem.tags[0] && label(problem.tags[0])),
    h("td", "", difficultyBadge(problem.difficulty)),
  );
}
