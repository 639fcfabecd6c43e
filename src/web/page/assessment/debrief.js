// The scores of an assessment that has ended, and each failure with nothing hidden.

/** @import { Mock, Task } from "../server/types.js" */
/** @import { Screen, Visit } from "../shell/router.js" */
import { savesEnded } from "../editor/attempt.js";
import { reportView } from "../result/report.js";
import { runJob } from "../server/job.js";
import { address } from "../shell/address.js";
import { difficultyBadge, meter, tile } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { counted, dayAndTime, span, testCount } from "../ui/format.js";
import { callout, emptyState, loadInto } from "../ui/states.js";
import { jobsEnded } from "../workbench/jobs.js";
import { refreshMock } from "./latest.js";

/** Only the Finish button may stop a clock: an old link to the debrief must not. */
let isFinishAsked = false;

export function finishAssessment() {
  isFinishAsked = true;
  location.hash = address("debrief");
}

/** @param {Visit} visit @returns {Promise<Screen>} */
export async function debriefScreen({ signal }) {
  const mayFinish = isFinishAsked;
  isFinishAsked = false;
  const mock = await refreshMock();
  if (!mock) {
    const begin = h("a", { class: "button primary", href: address("assessment") }, "Set one up");
    return {
      title: "Debrief",
      content: emptyState("clock", "No assessment yet", "Its debrief will be here.", begin),
    };
  }
  if (mock.state === "running" && !mayFinish) return { redirect: address("assessment") };
  const body = h("div", "stack loose");
  const load = async () => {
    await Promise.all([savesEnded(), jobsEnded()]);
    const finished = await runJob("mock/finish", {}, () => {}, signal);
    await refreshMock();
    return [scores(finished), finished.problems.map(taskView)];
  };
  loadInto(body, load, "Judging your submits again, with nothing hidden…");
  const head = h(
    "header",
    "page-head",
    h("h1", "", "Debrief"),
    h("p", "muted grow", `Assessment ${mock.mock} · ${dayAndTime(mock.started_at_ms)}`),
    h("a", { class: "button", href: address("assessment") }, "New assessment"),
  );
  return { title: "Debrief", content: h("div", "page slim", head, body) };
}

/** @param {Mock} mock */
function scores({ score, tests, problems, seconds_used: used, started_at_ms: start, deadline_ms: end }) {
  const accepted = problems.filter(({ verdict }) => verdict === "accepted").length;
  return h(
    "div",
    "tiles",
    tests && tile("Tests passed", String(tests.passed), `of ${tests.total}`),
    tile("Score in full grading", String(score), "of 100"),
    tile("Accepted", String(accepted), `of ${counted(problems.length, "problem")}`),
    tile("Time used", span(used), `of ${span((end - start) / 1000)}`),
  );
}

/** @param {Task} task */
function taskView({
  problem,
  title,
  difficulty,
  tests,
  score,
  submits,
  seconds_spent: spent,
  slipped,
  report,
}) {
  const facts =
    submits === 0 ? ["Not submitted"] : [tests && testCount(tests), counted(submits, "submit"), span(spent)];
  return h(
    "section",
    "card stack task-review",
    h(
      "div",
      "row wrap",
      h("h2", "", title),
      difficultyBadge(difficulty),
      h("span", "muted grow", facts.filter(Boolean).join(" · ")),
      h(
        "a",
        { class: "button small", href: address("problems", problem), "aria-label": `Practise ${title}` },
        "Practise",
      ),
    ),
    meter(tests?.passed ?? score, tests?.total ?? 100, score === 100 ? "good" : "notice"),
    slipped &&
      callout("notice", "It passed every test of the assessment, but the full grading finds a fault."),
    report && reportView(report, {}),
  );
}
