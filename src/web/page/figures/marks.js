// What a figure points out: a tint and a label on an item, and the legend for those.

import { h, svg } from "../ui/dom.js";
import { label, rectangle, textBox } from "./elements.js";

/** @import { Box, Mark, Scene } from "./types.js" */

/** @param {Mark[]} marks @param {Scene} scene */
export function drawMarks(marks, scene) {
  /** @type {Box[]} */
  const extent = [];
  const elements = marks.map((mark) => {
    const box = scene.item(mark.at);
    const element = svg(
      "g",
      { class: `fig-mark fig-${mark.tone}` },
      rectangle(box, box.isBlank ? "fig-tint" : "fig-ring"),
    );
    const sharing = marks.filter((other) => other.label && String(other.at) === String(mark.at));
    const rank = sharing.indexOf(mark);
    if (rank === 0 && box.isBlank && [...mark.label].length <= 2) {
      const symbol = label(box, mark.label, "fig-symbol");
      symbol.style.fontSize = `${box.height * 0.6}px`;
      element.append(symbol);
    } else if (rank >= 0) {
      // A tag sits on its item's corner, or beside an item that is too thin for that.
      const tag = textBox(box, mark.label);
      const [right, up] = box.height < 20 ? [4, 0] : [-10, box.height / 2 + 2];
      tag.x += (box.width + tag.width) / 2 + right;
      tag.y += 17 * rank - up;
      element.append(rectangle(tag, "fig-tag"), label(tag, mark.label, "fig-tag-label"));
      extent.push(tag);
    }
    return element;
  });
  /** @param {number} step */
  function show(step) {
    marks.forEach(({ from, until }, at) =>
      elements[at].classList.toggle("fig-gone", step < from || step >= (until ?? Infinity)),
    );
  }
  show(0);
  return { elements, extent, show };
}

/** @param {Mark} mark */
function meaning(mark) {
  return mark.note ?? (mark.label || "marked");
}

/** @param {Mark[]} marks @param {Scene} scene */
export function describeMarks(marks, scene) {
  return [...new Set(marks.map(meaning))].map((name) => {
    const places = marks.filter((mark) => meaning(mark) === name).map((mark) => scene.item(mark.at).name);
    return `${name}: ${places.join("; ")}.`;
  });
}

/** An entry for each note. @param {Mark[]} marks */
export function drawLegend(marks) {
  const firsts = marks.filter(
    (mark) => mark.note && marks.find((other) => other.note === mark.note) === mark,
  );
  return firsts.map(({ tone, label: text, note }) =>
    h("span", { class: `fig-key fig-${tone}` }, h("b", { "aria-hidden": "true" }, text), note ?? ""),
  );
}
