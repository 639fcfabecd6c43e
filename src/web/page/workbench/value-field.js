// A field for one value of a case.

/** @import { Parameter } from "../server/types.js" */
import { button, codeArea } from "../ui/controls.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { longText } from "../ui/long-text.js";
import { withCode } from "../ui/prose.js";

/** A text area with more than this makes typing slow, so a longer value is held beside it. */
const MOST_EDITED = 20_000;

/** @param {Parameter} parameter @param {string} first @param {() => void} onChange @param {string} [placeholder] */
export function valueField({ name, type }, first, onChange, placeholder) {
  const [id, errorId] = [uniqueId(), uniqueId()];
  const [held, error] = [
    h("div", "held"),
    h("p", { id: errorId, class: "field-error", "aria-live": "polite" }),
  ];
  const area = codeArea({
    id,
    rows: 1,
    placeholder,
    "aria-describedby": errorId,
    oninput: () => change(area.value),
    onpaste,
  });
  let text = "";

  /** @param {string} value */
  function show(value) {
    text = value;
    area.hidden = text.length > MOST_EDITED;
    const visible = area.hidden ? "" : text;
    if (area.value !== visible) area.value = visible;
    fill(held, area.hidden && [longText(text, name), button(`Clear ${name}`, clear, "small")]);
  }

  /** @param {string} value */
  function change(value) {
    show(value);
    if (area.hidden) held.querySelector("button")?.focus();
    onChange();
  }

  function clear() {
    change("");
    area.focus();
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MOST_EDITED) return;
    event.preventDefault();
    change(text.slice(0, area.selectionStart) + pasted + text.slice(area.selectionEnd));
  }

  show(first);
  const caption = h("label", { for: id, class: "field-name" }, name, " ", h("small", "", type));
  const isNarrow = /^(int|long|double|bool|char)$/.test(type);
  return {
    name,
    element: h("div", `field ${isNarrow ? "narrow" : ""}`, caption, area, held, error),
    text: () => text,
    /** @param {string} message Empty if the value is right. */
    setError(message) {
      area.ariaInvalid = String(message !== "");
      fill(error, message !== "" && withCode(message));
    },
  };
}
