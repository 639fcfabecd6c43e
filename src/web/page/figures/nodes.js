// Nodes and the lines between them, as trees, lists and graphs draw them.

import { svg } from "../ui/dom.js";
import { label, rectangle, textWidth } from "./elements.js";

/** @import { Box, Point } from "./types.js" */

const NODE = 32;

/** @param {string} text */
export function nodeWidth(text) {
  return Math.max(NODE, textWidth(text) + 14);
}

/** @param {Point} point @param {string} text @returns {Box} */
export function nodeBox({ x, y }, text) {
  return { x, y, width: nodeWidth(text), height: NODE, radius: NODE / 2 };
}

/** @param {Box[]} boxes @param {string[]} labels */
export function drawNodes(boxes, labels) {
  return boxes.flatMap((box, index) => [rectangle(box, "fig-node"), label(box, labels[index])]);
}

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where the way from a box's centre to `toward` leaves the box. @param {Box} box @param {Point} toward */
function rim(box, toward) {
  const isInside = (/** @type {Point} */ { x, y }) =>
    Math.hypot(
      Math.max(0, Math.abs(x - box.x) - box.width / 2 + box.radius),
      Math.max(0, Math.abs(y - box.y) - box.height / 2 + box.radius),
    ) <= box.radius;
  const pixel = 1 / (distance(box, toward) || 1);
  let share = 0;
  while (share < 1 && isInside(between(box, toward, share))) share += pixel;
  return between(box, toward, share);
}

/**
 * A curve from one box to another, pulled toward two points.
 * @param {Box} from @param {Box} to @param {[Point, Point]} pulls @param {boolean} hasArrow
 */
export function connect(from, to, [first, second], hasArrow, kind = "") {
  const [start, tip] = [rim(from, first), rim(to, second)];
  const end = hasArrow ? between(tip, second, 7 / (distance(tip, second) || 1)) : tip;
  const [a, b, c, d] = [start, first, second, end].map(({ x, y }) => `${x},${y}`);
  const element = svg("g", { class: `fig-edge ${kind}` }, svg("path", { d: `M${a} C${b} ${c} ${d}` }));
  if (hasArrow) {
    const degrees = (Math.atan2(tip.y - second.y, tip.x - second.x) * 180) / Math.PI;
    const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
    element.append(svg("polygon", { points: "0,0 -8,-4 -8,4", transform }));
  }
  /** The point at this share of the way. @param {number} share */
  const along = (share) => {
    let points = [start, first, second, end];
    while (points.length > 1) points = points.slice(1).map((next, at) => between(points[at], next, share));
    return points[0];
  };
  return { element, along };
}

/** The pulls of a line that bows out by `bend` pixels. @param {Box} from @param {Box} to @returns {[Point, Point]} */
export function bowed(from, to, bend = 0) {
  const { x, y } = between(rim(from, to), rim(to, from), 0.5);
  const share = bend / (distance(from, to) || 1);
  const pull = { x: x + (to.y - from.y) * share, y: y - (to.x - from.x) * share };
  return [pull, pull];
}

/** The pulls of a loop that points along `angle`. @param {Box} box @param {number} angle @returns {[Point, Point]} */
export function looped(box, angle, reach = 52) {
  const pull = (/** @type {number} */ turn) => ({
    x: box.x + Math.cos(angle + turn) * (reach + (box.width - NODE) / 2),
    y: box.y + Math.sin(angle + turn) * reach,
  });
  return [pull(-0.55), pull(0.55)];
}
