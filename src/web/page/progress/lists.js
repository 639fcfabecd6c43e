// What is due, how assessments went, and which mistakes come back.

/** @import { Listed, Stats } from "../server/types.js" */
import { address } from "../shell/address.js";
import { meter } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { VERDICTS, count, counted, day, testCount } from "../ui/format.js";
import { withCode } from "../ui/prose.js";

const MOST_ROWS = 6;

/** @typedef {(id: string) => string} TitleOf */

/** @param {Listed[]} problems */
export function dueList(problems) {
  const dated = problems.flatMap(({ id, title, solved, due_at_ms: due }) =>
    solved && due !== null ? [{ id, title, due }] : [],
  );
  if (dated.length === 0)
    return h("p", "muted", "A solved problem comes back for review, sooner if it took help or many tries.");
  const rows = dated
    .sort((one, other) => one.due - other.due)
    .slice(0, MOST_ROWS)
    .map(({ id, title, due }) =>
      h(
        "li",
        "row",
        link(id, title),
        due <= Date.now() ? h("span", "badge medium", "Due") : h("span", "muted", day(due)),
      ),
    );
  const waiting = dated.filter(({ due }) => due <= Date.now()).length;
  const all = h("a", { href: `${address("problems")}?state=due` }, `See all ${count(waiting)}`);
  return [h("ul", "entries", rows), waiting > MOST_ROWS && all];
}

/** @param {Stats} stats @param {TitleOf} titleOf */
export function mockList({ mocks }, titleOf) {
  if (mocks.length === 0) {
    return h(
      "p",
      "muted",
      "No scores yet. ",
      h("a", { href: address("assessment") }, "Take an assessment"),
      " to get one.",
    );
  }
  const rows = mocks
    .slice(-MOST_ROWS)
    .map(({ at_ms: at, score, tests, problems }) =>
      h(
        "li",
        "",
        h(
          "div",
          "row score",
          h("span", "", day(at)),
          meter(tests?.passed ?? score, tests?.total ?? 100),
          tests && testCount(tests),
        ),
        h("small", "muted", `Score ${score} · `, problems.map(titleOf).join(", ")),
      ),
    );
  return h("ul", "entries", rows.reverse());
}

/** @param {Stats} stats @param {TitleOf} titleOf */
export function mistakeList({ mistakes, rejections }, titleOf) {
  if (rejections.length === 0 && mistakes.length === 0)
    return h("p", "muted", "The likely causes of rejected submits gather here.");
  const verdicts = rejections.map((it) => h("span", "badge", `${VERDICTS[it.verdict]} × ${count(it.count)}`));
  const rows = mistakes
    .slice(0, MOST_ROWS)
    .map((it) =>
      h(
        "li",
        "",
        h("div", "row", link(it.problem, titleOf(it.problem)), h("span", "muted", counted(it.count, "time"))),
        h("p", "muted", withCode(it.hint)),
      ),
    );
  return [h("div", "row wrap", verdicts), h("ul", "entries", rows)];
}

/** @param {string} id @param {string} title */
function link(id, title) {
  return h("a", { class: "clipped grow", href: address("problems", id) }, title);
}
