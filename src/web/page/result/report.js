// What came of judging an attempt.

/** @import { Report, Shown } from "../server/types.js" */
/** @import { Actions } from "./failure.js" */
import { marksOf } from "../editor/marks.js";
import { button, pills } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERDICTS, count, counted, duration, memory, testCount } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { asSentence, withCode } from "../ui/prose.js";
import { callout, errorCallout } from "../ui/states.js";
import { caseView } from "./case-view.js";
import { failureView, messageView, withFigures } from "./failure.js";
import { groupList, testList } from "./groups.js";

const GENERAL_HINT = "General hint on complexity: ";

/** @param {Report} report @param {Actions} actions */
export function reportView(report, actions) {
  const { verdict, failure, tests, message } = report;
  const [mark] = marksOf(report);
  const tone = verdict !== "accepted" ? "bad" : isUnchecked(report) ? "notice" : "good";
  const hasRun = report.total > 0 && !tests;
  const head = h(
    "div",
    "report-head",
    h(
      "h2",
      `verdict ${tone}`,
      icon(tone === "bad" ? "failed" : tone === "good" ? "solved" : "info"),
      headline(report),
    ),
    h("span", "grow", summary(report)),
    mark && actions.goTo && button(`Go to line ${mark.line}`, () => actions.goTo?.(mark.line), "link"),
    hasRun &&
      h("span", "muted", `slowest ${duration(report.max_time_ms)} · ${memory(report.peak_memory_kib)}`),
  );
  const cause = report.hint && causeView(report.hint);
  const groups = tests ? testList(tests) : groupList(report.groups, false);
  return h(
    "div",
    "report stack",
    head,
    groups,
    report.mock?.counted === false && callout("notice", "This submit does not count for the assessment."),
    message && (verdict === "error" ? errorCallout(message) : messageView(message)),
    failure ? failureView(failure, verdict, actions, cause) : cause,
    tests &&
      !failure &&
      tone === "bad" &&
      !message &&
      h("p", "muted", "The failing input stays hidden until the debrief."),
    report.warnings.map((warning) => callout("notice", asSentence(warning))),
    passedCases(report),
    report.mode === "listed" &&
      tone === "good" &&
      h("p", "muted", "These are only the listed cases. Submit runs the hidden ones too."),
  );
}

/** The verdict and its figures as one sentence. @param {Report} report */
export function spoken(report) {
  return `${headline(report)}. ${summary(report)}`;
}

/** @param {string} hint */
export function causeView(hint) {
  const isGeneral = hint.startsWith(GENERAL_HINT);
  const [name, text] = isGeneral ? ["General hint", hint.slice(GENERAL_HINT.length)] : ["Likely cause", hint];
  return h("div", "callout cause", icon("bulb"), h("p", "", h("strong", "", `${name}: `), withCode(text)));
}

/** @param {Report} report */
function isUnchecked({ unchecked, passed }) {
  return unchecked > 0 && unchecked === passed;
}

/** @param {Report} report */
function headline(report) {
  if (report.verdict !== "accepted") return VERDICTS[report.verdict];
  if (isUnchecked(report)) return "Ran, but not checked";
  return report.mode === "submit" ? "Accepted" : report.mode === "stress" ? "No failure found" : "Passed";
}

/** @param {Report} report */
function summary({ tests, passed, total, unchecked, coverage, groups }) {
  if (tests) return testCount(tests);
  if (total === 0 || groups.some((group) => group.hidden)) return "";
  const extent =
    unchecked > 0
      ? `, ${count(unchecked)} with no answer to compare`
      : coverage === "exhaustive"
        ? ", every possible input"
        : "";
  return `${count(passed)} of ${counted(total, "case")}${extent}`;
}

/** @param {Report} report */
function passedCases({ shown = [] }) {
  if (shown.length === 0) return null;
  const host = h("div");
  const show = (/** @type {Shown} */ passed) => fill(host, withFigures(passed, caseView(passed)));
  const picker = pills(
    "Passed cases",
    shown.map((_, at) => `Case ${at + 1}`),
    (at) => show(shown[at]),
  );
  return h("section", "stack", shown.length > 1 && picker, host);
}
