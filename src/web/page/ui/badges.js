// Small parts that several screens share.

/** @import { Difficulty, Verdict } from "../server/types.js" */
import { h } from "./dom.js";
import { VERDICTS, label } from "./format.js";
import { icon } from "./icons.js";

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard"];

/** @param {Difficulty | null} difficulty */
export function difficultyBadge(difficulty) {
  return difficulty && h("span", `badge ${difficulty}`, label(difficulty));
}

/** @param {Verdict} verdict */
export function verdictBadge(verdict) {
  const isGood = verdict === "accepted";
  return h(
    "span",
    `verdict ${isGood ? "good" : "bad"}`,
    icon(isGood ? "solved" : "failed"),
    VERDICTS[verdict],
  );
}

/** A bar that repeats the figures beside it. @param {number} part @param {number} whole */
export function meter(part, whole, tone = "") {
  const filled = h("span", { style: `width: ${whole ? (100 * part) / whole : 0}%` });
  return h("span", { class: `meter ${tone}`, "aria-hidden": true }, filled);
}

/** @param {string} name @param {string} figure @param {string} [remark] */
export function tile(name, figure, remark) {
  return h(
    "div",
    "card tile",
    h("span", "muted", name),
    h("strong", "", figure),
    h("small", "muted", remark),
  );
}

/** @param {string} title @param {string} remark */
export function pageHead(title, remark) {
  return h("header", "page-head", h("h1", "", title), h("p", "muted", remark));
}
