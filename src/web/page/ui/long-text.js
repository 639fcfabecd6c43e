// Texts that may be too long for the screen. They are cut, and can be copied or downloaded whole.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { counted } from "./format.js";
import { toast } from "./messages.js";

const [MOST_CHARACTERS, MOST_LINES, LONGEST_LINE] = [2000, 24, 400];
const [CHARACTERS_BEFORE_MARK, LINES_BEFORE_MARK] = [120, 4];

/**
 * @param {string} text
 * @param {string} name What the download is called.
 * @param {[number, number]} [mark] A range to highlight, which the cut keeps in view.
 */
export function longText(text, name, mark) {
  const start =
    mark && mark[0] >= endOfView(text, 0) - CHARACTERS_BEFORE_MARK && endOfView(text, 0) < text.length
      ? startBefore(text, mark[0])
      : 0;
  const end = endOfView(text, start);
  const [from, to] = (mark ?? [end, end]).map((at) => Math.min(at, end));
  const shown = h(
    "pre",
    "value",
    start > 0 && "…",
    wrappable(text.slice(start, from)),
    mark && h("mark", "", wrappable(text.slice(from, to))),
    wrappable(text.slice(to, end)),
    end < text.length && "…",
  );
  return start === 0 && end === text.length ? shown : h("div", "cut", shown, wholeText(text, name));
}

/** The ways to have a text whole. @param {string} text @param {string} name */
export function wholeText(text, name) {
  return h(
    "div",
    "row cut-note",
    h("span", "muted", `Cut from ${counted(text.length, "character")}`),
    button("Copy all", () => copy(text), "link", { "aria-label": `Copy all of ${name}` }),
    button("Download", () => download(text, name), "link", { "aria-label": `Download ${name}` }),
  );
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  toast("Copied.");
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name.includes(".") ? name : `${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text @param {number} start */
function endOfView(text, start) {
  const lines = text.slice(start, start + MOST_CHARACTERS).split("\n", MOST_LINES);
  return start + (lines.length === 1 ? Math.min(lines[0].length, LONGEST_LINE) : lines.join("\n").length);
}

/** Lets a list wrap after its commas, and not inside a number. @param {string} text */
function wrappable(text) {
  return text.split(/(?<=,)(?=\S)/).map((part, at) => [at > 0 && h("wbr"), part]);
}

/** @param {string} text @param {number} at */
function startBefore(text, at) {
  const before = text.slice(Math.max(0, at - CHARACTERS_BEFORE_MARK), at);
  return at - before.split("\n").slice(-LINES_BEFORE_MARK).join("\n").length;
}
