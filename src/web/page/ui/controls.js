// Buttons and form fields.

/** @import { Workspace } from "../server/types.js" */
/** @import { Attributes, Child } from "./dom.js" */
import { h } from "./dom.js";
import { label } from "./format.js";
import { toastError } from "./messages.js";

/**
 * A button that ignores presses while its action runs, and reports the action's error.
 * It is never `disabled` meanwhile, since that would drop the keyboard's focus.
 * @param {Child} content @param {() => unknown} action @param {string} [kind] @param {Attributes} [attributes]
 */
export function button(content, action, kind = "", attributes = {}) {
  const element = h("button", { type: "button", class: `button ${kind}`, onclick, ...attributes }, content);
  async function onclick() {
    if (element.ariaBusy === "true" || element.ariaDisabled === "true") return;
    element.ariaBusy = "true";
    try {
      await action();
    } catch (error) {
      toastError(error);
    }
    element.ariaBusy = null;
  }
  return element;
}

/** @param {[value: string, text: string][]} options @param {string} chosen @param {Attributes} [attributes] */
export function select(options, chosen, attributes = {}) {
  const option = (/** @type {string[]} */ [value, text]) =>
    h("option", { value, selected: value === chosen }, text);
  return h("select", attributes, options.map(option));
}

/** The options of a `select`, each under its label. @param {string[]} names @returns {[string, string][]} */
export function optionsOf(names) {
  return names.map((name) => [name, label(name)]);
}

/** @param {Workspace} workspace @param {Attributes} [attributes] */
export function languageSelect({ languages, language }, attributes) {
  return select(optionsOf(languages.map(({ name }) => name)), language, attributes);
}

/** @param {string} name @param {HTMLElement} control @param {Child} [help] */
export function field(name, control, help) {
  return h("label", "field", h("span", "field-name", name, help && h("small", "", " ", help)), control);
}

/** A checkbox or radio button with its words. @param {HTMLInputElement} input @param {Child} words */
export function choice(input, words) {
  return h("label", "choice", input, h("span", "", words));
}

/** A text area for code and values. @param {Attributes} attributes */
export function codeArea(attributes) {
  return h("textarea", { class: "mono", spellcheck: "false", autocapitalize: "off", ...attributes });
}

/**
 * A row of buttons, one of which is pressed.
 * @param {string} name @param {Child[]} labels @param {(index: number) => void} choose @param {number} [first]
 */
export function pills(name, labels, choose, first = 0) {
  const press = (/** @type {number} */ chosen) => {
    buttons.forEach((pill, index) => (pill.ariaPressed = String(index === chosen)));
    choose(chosen);
  };
  const buttons = labels.map((words, index) =>
    h("button", { class: "pill", onclick: () => press(index) }, words),
  );
  press(first);
  return h("div", { class: "pills", role: "group", "aria-label": name }, buttons);
}
