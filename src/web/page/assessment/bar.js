// A running assessment's problems, its clock and its end.

/** @import { Mock, Task } from "../server/types.js" */
/** @import { Visit } from "../shell/router.js" */
import { address } from "../shell/address.js";
import { button } from "../ui/controls.js";
import { confirmStep } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted, testCount } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/messages.js";
import { every } from "../ui/timing.js";
import { clock } from "./clock.js";
import { finishAssessment } from "./debrief.js";
import { latestMock, refreshMock } from "./latest.js";

/** Submits from the command line count too. */
const POLL_MS = 5000;
const ANNOUNCED_MINUTES = [15, 5, 1];

/** @param {Mock} mock @param {Visit} visit */
export function assessmentBar(mock, { id, signal }) {
  const [tasks, deadline] = [
    h("nav", { class: "tasks", "aria-label": "The assessment's problems" }),
    h("div", { role: "alert" }),
  ];
  const drawTasks = (/** @type {Mock} */ { problems }) =>
    fill(
      tasks,
      problems.map((task, at) => taskLink(task, at, task.problem === id)),
    );
  drawTasks(mock);
  latestMock.watch((latest) => {
    if (latest?.mock !== mock.mock) return;
    if (latest.state === "finished") location.replace(address("debrief"));
    else drawTasks(latest);
  }, signal);
  every(POLL_MS, () => refreshMock().catch(() => {}), signal);

  const finish = button("Finish", async () => {
    const consequence =
      "The clock stops, and each problem is scored by its best submit. Code that you have not submitted does not count.";
    if (await confirmStep("Finish the assessment?", consequence, "Finish")) finishAssessment();
  });

  /** @param {number} secondsLeft */
  function onTick(secondsLeft) {
    if (ANNOUNCED_MINUTES.includes(secondsLeft / 60)) announce(`${counted(secondsLeft / 60, "minute")} left`);
    if (secondsLeft > 0) return;
    finish.hidden = true;
    const words = h("p", "", h("strong", "", "Time is up."), " Later submits do not count.");
    fill(
      deadline,
      h("div", "banner", icon("clock"), words, button("See the debrief", finishAssessment, "primary small")),
    );
  }

  return [deadline, h("div", "assessment-bar", tasks, clock(mock, signal, onTick), finish)];
}

/** @param {Task} task @param {number} at @param {boolean} isCurrent */
function taskLink({ problem, title, tests, submits, score }, at, isCurrent) {
  const standing = submits === 0 ? "Not submitted" : tests ? testCount(tests) : `Score ${score}`;
  const kind =
    submits === 0 ? "" : (tests ? tests.passed === tests.total : score === 100) ? "good" : "notice";
  return h(
    "a",
    {
      class: `task ${kind}`,
      href: address("assessment", problem),
      "aria-current": isCurrent ? "page" : null,
    },
    h("span", "task-number", at + 1),
    h("span", "clipped", title),
    h("small", "", standing),
  );
}
