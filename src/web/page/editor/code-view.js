// Code that is only read.

import { fill, h } from "../ui/dom.js";
import { longText } from "../ui/long-text.js";
import { languageId, loadMonaco } from "./monaco.js";

const MOST_CHARACTERS = 60_000;
const KINDS = ["comment", "keyword", "string", "number", "type"];

/** @param {string} source @param {string} language */
export function codeView(source, language) {
  if (source.length > MOST_CHARACTERS) return longText(source, "source");
  const element = h("pre", { class: "code", tabindex: 0 }, source);
  // Without the editor, the code is still readable in one colour.
  colour(element, source, languageId(language)).catch(() => {});
  return element;
}

/** @param {string} diff */
export function diffView(diff) {
  if (diff.length > MOST_CHARACTERS) return longText(diff, "changes");
  const kind = (/** @type {string} */ line) =>
    ({ "+": "added", "-": "removed", "@": "comment" })[line[0]] ?? "";
  const lines = diff
    .trimEnd()
    .split("\n")
    .map((line) => h("span", kind(line), `${line}\n`));
  return h("pre", { class: "code diff", tabindex: 0 }, lines);
}

/** @param {HTMLElement} element @param {string} source @param {string} id */
async function colour(element, source, id) {
  const { editor } = await loadMonaco();
  // This waits for the language's grammar, which `tokenize` does not.
  await editor.colorize("", id, {});
  /** @type {{ offset: number, type: string }[][]} */
  const tokens = editor.tokenize(source, id);
  const lines = source.split(/\r\n?|\n/).map((line, number) => {
    const spans = tokens[number].map(({ offset, type }, at, all) => {
      const [text, kind] = [line.slice(offset, all[at + 1]?.offset), KINDS.find((it) => type.startsWith(it))];
      return kind ? h("span", kind, text) : text;
    });
    return [number > 0 && "\n", spans];
  });
  fill(element, lines);
}
