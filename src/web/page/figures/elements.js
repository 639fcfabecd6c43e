// The shapes and measures that all figures share.

import { svg } from "../ui/dom.js";

/** @import { Box, Point } from "./types.js" */

/** @param {Box} box @param {string} kind */
export function rectangle({ x, y, width, height, radius }, kind) {
  return svg("rect", { class: kind, x: x - width / 2, y: y - height / 2, width, height, rx: radius });
}

/** Text centred on a point. @param {Point} point @param {string} text @param {string} kind */
export function label({ x, y }, text, kind = "fig-label") {
  return svg("text", { class: kind, x, y }, text);
}

/** The font has a fixed width, so text needs no measuring. @param {string} text */
export function textWidth(text, size = 13) {
  return [...text].length * size * 0.62;
}

/** The box of a line of small text. @param {Point} point @param {string} text @returns {Box} */
export function textBox({ x, y }, text) {
  return { x, y, width: Math.max(16, textWidth(text, 11) + 8), height: 16, radius: 8 };
}

/** The edges of what some boxes cover. @param {Box[]} boxes */
export function bounds(boxes) {
  return {
    left: Math.min(...boxes.map((box) => box.x - box.width / 2)),
    right: Math.max(...boxes.map((box) => box.x + box.width / 2)),
    top: Math.min(...boxes.map((box) => box.y - box.height / 2)),
    bottom: Math.max(...boxes.map((box) => box.y + box.height / 2)),
  };
}
