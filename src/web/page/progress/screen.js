/** @import { Screen } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
import { stateOf } from "../problems/state.js";
import { get } from "../server/api.js";
import { pageHead, tile } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { count, span } from "../ui/format.js";
import { activityCalendar } from "./activity.js";
import { dueList, mistakeList, mockList } from "./lists.js";
import { byDifficulty, byPattern } from "./shares.js";

/** @returns {Promise<Screen>} */
export async function progressScreen() {
  const [stats, { problems }, { submits }] = await Promise.all([
    get("stats"),
    get("problems"),
    get("activity"),
  ]);
  const titles = new Map(problems.map(({ id, title }) => [id, title]));
  const titleOf = (/** @type {string} */ id) => titles.get(id) ?? id;
  const median = stats.median_seconds_to_solve;
  const rejected = stats.rejections.reduce((sum, rejection) => sum + rejection.count, 0);
  const due = problems.filter((problem) => stateOf(problem) === "due").length;
  const content = h(
    "div",
    "page stack loose",
    pageHead("Progress", "From this page and the command line"),
    h(
      "div",
      "tiles",
      tile("Solved", count(stats.solved), `of ${count(stats.total)}`),
      tile(
        "Submits",
        count(stats.submits),
        stats.submits > 0 ? `with ${count(stats.submits - rejected)} accepted` : "",
      ),
      tile("Time to solve", median === null ? "–" : span(median), "median"),
      tile("Due again", count(due), "today"),
    ),
    h(
      "div",
      "progress",
      h(
        "div",
        "stack loose",
        card("Activity", activityCalendar(submits)),
        card("Solved by pattern", byPattern(problems)),
      ),
      h(
        "div",
        "stack loose",
        card("Solved by difficulty", byDifficulty(stats)),
        card("Due again", dueList(problems)),
        card("Assessments", mockList(stats, titleOf)),
        card("Recurring mistakes", mistakeList(stats, titleOf)),
      ),
    ),
  );
  return { title: "Progress", content };
}

/** @param {string} title @param {Child} content */
function card(title, content) {
  return h("section", { class: "card stack", "aria-label": title }, h("h2", "", title), content);
}
