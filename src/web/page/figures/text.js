// A picture that was drawn for a terminal.

import { h } from "../ui/dom.js";

/** @import { Span, TextPicture } from "./types.js" */

/** A terminal's first eight colours follow its theme, so here they follow the page's. */
const THEMED = ["muted", "bad", "good", "notice", "accent", "accent", "accent", "text"];

/** @param {TextPicture} picture */
export function drawText({ rows }) {
  const lines = rows.flatMap((row, at) => [at ? "\n" : "", ...row.map(drawSpan)]);
  return h("pre", { class: "fig-text" }, ...lines);
}

/** @param {Span} span */
function drawSpan({ text, color, background, bold, dim, italic, underline, inverse }) {
  const element = h("span", {}, text);
  const [ink, paper] = [cssColor(color), cssColor(background)];
  Object.assign(element.style, {
    color: inverse ? paper || "var(--surface)" : ink || (dim ? "var(--muted)" : ""),
    background: inverse ? ink || "var(--text)" : paper,
    fontWeight: bold ? "700" : "",
    fontStyle: italic ? "italic" : "",
    textDecoration: underline ? "underline" : "",
  });
  return element;
}

/** @param {Span["color"]} color @returns {string} */
function cssColor(color) {
  if (color === null) return "";
  if (Array.isArray(color)) return `rgb(${color.join(" ")})`;
  if (color < 16) return `var(--${THEMED[color % 8]})`;
  if (color >= 232) return cssColor(Array(3).fill(8 + 10 * (color - 232)));
  const levels = [36, 6, 1].map((place) => Math.floor((color - 16) / place) % 6);
  return cssColor(levels.map((level) => level && 55 + 40 * level));
}
