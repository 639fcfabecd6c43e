/** @import { Screen, Visit } from "../shell/router.js" */
import { get } from "../server/api.js";
import { noteInAddress } from "../shell/address.js";
import { pageHead } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { count, counted } from "../ui/format.js";
import { callout, emptyState, errorState } from "../ui/states.js";
import { latest } from "../ui/timing.js";
import { filterBar, passes } from "./filters.js";
import { nextCard } from "./next-card.js";
import { planList } from "./plans.js";
import { problemTable } from "./table.js";

const SEARCH_AFTER_MS = 120;

/** @param {Visit} visit @returns {Promise<Screen>} */
export async function problemsScreen({ query, signal }) {
  const [workspace, all] = await Promise.all([get("workspace"), get("problems")]);
  let plan = workspace.plans.find(({ name }) => name === query.get("plan"))?.name ?? "";
  const [list, total, next] = [
    h("div", "card flush"),
    h("span", { class: "muted total", role: "status" }),
    nextCard(),
  ];

  const update = latest(
    async (current) => {
      const filter = filters.values();
      noteInAddress({ ...filter, plan });
      // The server searches, since it knows a pattern's other names and each problem's function.
      const { problems } =
        filter.words || plan ? await get("problems", { words: filter.words, plan }, current) : all;
      const found = problems.filter((problem) => passes(problem, filter));
      if (!plan) found.sort((left, right) => left.title.localeCompare(right.title));
      total.textContent = counted(found.length, "problem");
      const clear = button("Clear the filters", filters.clear);
      fill(
        list,
        found.length > 0
          ? problemTable(found)
          : emptyState("search", "No problem matches", "Try other words, or fewer filters.", clear),
      );
    },
    (error) =>
      fill(
        list,
        errorState(error, () => update(0)),
      ),
    signal,
  );
  const filters = filterBar(
    all.problems,
    query,
    (isTyping) => update(isTyping ? SEARCH_AFTER_MS : 0),
    signal,
  );
  const plans = planList(workspace.plans, all.problems, plan, (chosen) => {
    plan = chosen;
    next.load(plan);
    update(0);
  });
  next.load(plan);
  update(0);

  const solved = all.problems.filter((problem) => problem.solved).length;
  const content = h(
    "div",
    "page",
    pageHead("Problems", `${count(solved)} of ${count(all.problems.length)} solved`),
    h(
      "div",
      "problems",
      h("aside", "stack", next.element, plans),
      h(
        "div",
        "stack",
        all.errors.map((error) => callout("bad", h("p", "lines", error))),
        h("div", "row wrap filters", filters.controls, total),
        list,
      ),
    ),
  );
  return { title: "Problems", content };
}
