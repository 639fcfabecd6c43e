// Draws the `figures` of the judge's JSON.

import { h, svg } from "../ui/dom.js";
import { drawBars } from "./bars.js";
import { bounds } from "./elements.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawIntervals } from "./intervals.js";
import { drawList } from "./list.js";
import { describeMarks, drawLegend, drawMarks } from "./marks.js";
import { drawPlayer } from "./player.js";
import { drawRoute } from "./route.js";
import { drawText } from "./text.js";
import { drawTree } from "./tree.js";

/** @typedef {import("./types.js").Figure} Figure */

const PADDING = 6;
/** A drawing shrinks this far to fit, and scrolls after that. */
const LEAST_SCALE = 0.7;

/** @param {Figure[] | undefined} figures @returns {HTMLElement} */
export function drawFigures(figures) {
  const element = h("div", { class: "figures" }, ...(figures ?? []).map(drawFigure));
  element.hidden = !figures?.length;
  return element;
}

/** @param {Figure} figure */
function drawFigure(figure) {
  const element = h("figure", { class: "fig" });
  if (figure.name) element.append(h("figcaption", {}, figure.name));
  element.append(...drawKind(figure));
  return element;
}

/** @param {Figure} figure @returns {HTMLElement[]} */
function drawKind(figure) {
  switch (figure.kind) {
    case "grid":
      return present(figure, drawGrid(figure));
    case "tree":
      return present(figure, drawTree(figure));
    case "list":
      return present(figure, drawList(figure));
    case "graph":
      return present(figure, drawGraph(figure));
    case "intervals":
      return present(figure, drawIntervals(figure));
    case "bars":
      return present(figure, drawBars(figure));
    case "text":
      return [h("div", { class: "fig-canvas" }, drawText(figure))];
  }
}

/** A scene with its marks, legend and player. @param {Figure} figure @param {import("./types.js").Scene} scene */
function present(figure, scene) {
  const [marks, route] = [drawMarks(figure.marks, scene), drawRoute(figure, scene)];
  const { left, right, top, bottom } = bounds([...scene.extent, ...marks.extent]);
  const [width, height] = [right - left + 2 * PADDING, bottom - top + 2 * PADDING];
  const viewBox = [left - PADDING, top - PADDING, width, height].join(" ");
  const description = [scene.description, ...describeMarks(figure.marks, scene)].join(" ");
  const drawing = svg("svg", { viewBox, width, height, role: "img", "aria-label": description });
  drawing.append(...scene.parts, ...route.below, ...marks.elements, ...route.above);
  drawing.style.minWidth = `${width * LEAST_SCALE}px`;

  const parts = [h("div", { class: "fig-canvas" }, drawing)];
  const legend = drawLegend(figure.marks);
  if (legend.length) parts.push(h("div", { class: "fig-legend" }, ...legend));
  if (figure.caption) parts.push(h("div", { class: "fig-note" }, figure.caption));
  if (figure.steps.length > 1) {
    parts.push(drawPlayer(figure.steps, (step) => [marks, route].forEach((layer) => layer.show(step))));
  } else if (figure.steps[0]?.caption) {
    parts.push(h("div", { class: "fig-note" }, figure.steps[0].caption));
  }
  return parts;
}
