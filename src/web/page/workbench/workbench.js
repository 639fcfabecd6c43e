// A problem's three panes: its statement, the editor, and the cases with their results.

/** @import { Failure, Problem, Workspace } from "../server/types.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Tab } from "../ui/tabs.js" */
import { answerText, valuesOf } from "../result/notation.js";
import { noteInAddress } from "../shell/address.js";
import { h } from "../ui/dom.js";
import { split } from "../ui/split.js";
import { tabs } from "../ui/tabs.js";
import { casesPanel } from "./cases.js";
import { codePane } from "./code-pane.js";
import { editorialPanel, solutionsPanel } from "./answers.js";
import { hintsPanel } from "./hints.js";
import { jobButtons } from "./job-buttons.js";
import { jobPanels } from "./job-panels.js";
import { createJobs } from "./jobs.js";
import { setupPanel } from "./setup.js";
import { statementPanel } from "./statement.js";
import { submitsPanel } from "./submits.js";

/** The editor's share of its column, in percent. A long result takes more room until the next edit. */
const [WHILE_WRITING, BESIDE_RESULT] = [57, 36];

/**
 * @typedef {object} Bench
 * @property {Workspace} workspace
 * @property {Problem} problem
 * @property {Visit} visit
 * @property {number} [mock] The running assessment, which allows no help.
 * @property {() => void} [onSubmitted]
 */

/** @param {Bench} bench */
export function workbench(bench) {
  const { problem, visit, mock } = bench;
  const isPractice = mock === undefined;
  const code = codePane(bench, {
    onEdit: () => column.suggest(WHILE_WRITING),
    onLeave: () => results.focus(),
  });
  const cases = casesPanel(bench, (values) => jobs.start("run", values));
  const panels = jobPanels((kind, values) => jobs.start(kind, values));
  const caseOf = (/** @type {Failure} */ { input, expected }) => ({
    values: valuesOf(input),
    expected: expected === null ? null : answerText(input, expected),
  });
  const jobs = createJobs(bench, code, panels, {
    actions: {
      keep: (failure) => cases.add(caseOf(failure)),
      edit(failure) {
        cases.tryOut({ values: caseOf(failure).values, expected: null });
        results.show("cases");
      },
      goTo: code.goTo,
    },
    reveal: (panel) => results.show(panel),
    makeRoom: () => results.overflows() && column.suggest(BESIDE_RESULT),
    onSubmitted() {
      reading.refresh();
      bench.onSubmitted?.();
    },
  });
  code.toolbar.append(jobButtons(jobs, visit.signal));

  const submits = submitsPanel(problem, code.restore);
  /** @type {(Tab | false)[]} */
  const readingTabs = [
    { key: "", title: "Statement", build: () => statementPanel(bench) },
    isPractice && { key: "hints", title: "Hints", build: () => hintsPanel(problem) },
    isPractice && { key: "editorial", title: "Editorial", build: () => editorialPanel(problem) },
    isPractice && {
      key: "solutions",
      title: "Solutions",
      build: () => solutionsPanel(problem, code.language),
    },
    { key: "submits", title: "Submits", build: () => submits.element, refresh: submits.refresh },
    isPractice && !problem.bundled && { key: "setup", title: "Set-up", build: () => setupPanel(bench) },
  ];
  /** @type {(Tab | false)[]} */
  const resultTabs = [
    { key: "cases", title: "Cases", build: () => cases.element },
    { key: "result", title: "Result", build: () => panels.result.element },
    isPractice && { key: "stress", title: "Stress", build: () => panels.stress.element },
    isPractice && { key: "growth", title: "Growth", build: () => panels.growth.element },
  ];
  const reading = tabs(
    "Problem",
    readingTabs.filter((tab) => tab !== false),
    visit.query.get("tab"),
    (tab) => noteInAddress({ tab }),
  );
  const results = tabs(
    "Testing",
    resultTabs.filter((tab) => tab !== false),
    visit.query.get("panel"),
    (panel) => noteInAddress({ panel }),
  );
  const column = split("Height of the editor", "rows", WHILE_WRITING, code.element, results.element);
  return h(
    "div",
    "workbench",
    split("Width of the statement", "columns", 40, reading.element, column.element).element,
  );
}
