// One case as a form, which is checked and drawn as it is typed.

/** @import { Case, Values } from "../server/types.js" */
/** @import { Bench } from "./workbench.js" */
import { drawFigures } from "../figures/index.js";
import { post } from "../server/api.js";
import { button, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { describe } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { asSentence, withCode } from "../ui/prose.js";
import { latest } from "../ui/timing.js";
import { valueField } from "./value-field.js";

const CHECK_AFTER_MS = 200;

/** @typedef {Pick<Case, "values" | "expected"> & Partial<Case>} Typed */
/**
 * @typedef {object} Actions
 * @property {(values: object) => unknown} run
 * @property {(typed: Typed) => Promise<void>} save
 * @property {() => Promise<void>} remove
 */

/** @param {Bench} bench @param {Typed} first @param {Actions} actions */
export function caseForm({ problem, visit }, first, { run, save, remove }) {
  const stream = { name: "input", type: problem.interactive ? "for the interactor" : "stdin" };
  const parameters = problem.signature ? problem.parameters : [stream];
  const fields = parameters.map((parameter) =>
    valueField(parameter, first.values[parameter.name] ?? "", onInputChange),
  );
  const [expectedHost, general, picture] = [
    h("div", "field-slot"),
    h("p", { class: "field-error", "aria-live": "polite" }),
    h("div", "drawn"),
  ];
  const name = h("input", { value: first.own ? first.name : "", placeholder: "optional" });
  let isExpectedTyped = false;
  let expected = expectedField(first.expected ?? "");

  /** @param {string} text */
  function expectedField(text) {
    const usual = problem.has_answers ? "from the reference" : "not checked";
    const placeholder = problem.interactive ? "only if the interactor reads one" : usual;
    const made = valueField(
      { name: problem.interactive ? "Answer file" : "Expected", type: "" },
      text,
      () => (isExpectedTyped = true),
      placeholder,
    );
    fill(expectedHost, made.element);
    return made;
  }

  function onInputChange() {
    // The answer to the old input would fail a right solution on the new one.
    if (!isExpectedTyped && expected.text() !== "") expected = expectedField("");
    check(CHECK_AFTER_MS);
  }

  /** @returns {Values} */
  const values = () => Object.fromEntries(fields.map((it) => [it.name, it.text()]));
  const typed = () => ({ values: values(), expected: expected.text().trim() ? expected.text() : null });
  const check = latest(
    async (signal) => {
      const isBlank = fields.every((it) => it.text() === "");
      const { errors, figures } = isBlank
        ? { errors: [], figures: [] }
        : await post("input", { id: problem.id, values: values() }, signal);
      const about = (/** @type {string | null} */ parameter) =>
        errors
          .filter((it) => it.parameter === parameter)
          .map((it) => it.message)
          .join("\n");
      fields.forEach((it) => it.setError(about(it.name)));
      fill(general, about(null) !== "" && withCode(about(null)));
      picture.classList.toggle("stale", errors.length > 0);
      if (errors.length === 0) fill(picture, figures?.length ? drawFigures(figures) : null);
    },
    (error) => fill(general, asSentence(describe(error))),
    visit.signal,
  );
  check(0);

  const buttons = h(
    "div",
    "row wrap",
    button([icon("play"), "Run this input"], () => run(typed()), "small run-input"),
    button(
      first.own ? "Save changes" : "Save as a case",
      () => save({ ...typed(), name: name.value.trim() || null }),
      "small",
    ),
    first.own && button("Delete", remove, "small quiet danger"),
  );
  const extras = h("div", "fields even", expectedHost, field("Name", name));
  return h(
    "div",
    "case-form beside",
    h(
      "div",
      "stack",
      h(
        "div",
        "fields",
        fields.map((it) => it.element),
      ),
      general,
      extras,
      buttons,
    ),
    picture,
  );
}
