// The input on which a solution failed, and what can be done with it.

/** @import { Failure, Shown, Verdict } from "../server/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { drawFigures } from "../figures/index.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { duration, sentence } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { copy, longText } from "../ui/long-text.js";
import { caseView } from "./case-view.js";

/**
 * @typedef {object} Actions
 * @property {(failure: Failure) => Promise<void>} [keep] Saves the input as a case.
 * @property {(failure: Failure) => void} [edit] Opens the input as a custom one.
 * @property {(line: number) => void} [goTo] Moves the editor's cursor.
 */

/** @param {Failure} failure @param {Verdict} verdict @param {Actions} actions @param {Child} [cause] */
export function failureView(failure, verdict, { keep, edit }, cause) {
  const { message, replay, reference_time_ms: referenceMs } = failure;
  // This much the two answers say themselves.
  const isPlain = verdict === "wrong_answer" && /^expected .*, got .*$/.test(message ?? "");
  const remarks = [
    failure.case && `Listed case: ${failure.case}.`,
    failure.varies && "The same input passes on some runs.",
    failure.expected_by && `The expected answer is that of ${failure.expected_by}.`,
    referenceMs !== null && `The reference takes ${duration(referenceMs)} on this input.`,
  ].filter(Boolean);
  const head = h(
    "div",
    "row failure-head",
    h("h3", "grow", failure.is_smallest ? "Smallest failing input" : "Failing input"),

    keep && !failure.case && button([icon("plus"), "Keep as a case"], () => keep(failure), "small"),
    edit && button("Edit input", () => edit(failure), "small"),
    replay &&
      button(icon("terminal"), () => copy(replay), "small", {
        "aria-label": "Copy the command",
        title: "Copy a command that meets this failure again",
      }),
  );
  const isCrash = verdict !== "wrong_answer";
  const content = [
    message && isCrash && messageView(message),
    cause,
    head,
    caseView(failure),
    message && !isCrash && !isPlain && h("div", "explanation", longText(sentence(message), "message")),
    remarks.length > 0 && h("p", "muted remarks", remarks.join(" ")),
  ];
  return h("section", "failure", withFigures(failure, content));
}

/** What a compiler or a crash said. @param {string} message */
export function messageView(message) {
  return h("div", "message", longText(message, "message"));
}

/** @param {Pick<Shown, "figures">} shown @param {Child} content */
export function withFigures({ figures }, content) {
  return h(
    "div",
    "beside",
    h("div", "stack", content),
    figures?.length ? h("div", "drawn", drawFigures(figures)) : null,
  );
}
