// The paste, and the corrections that the user can make to its reading.

/** @import { Workspace } from "../server/types.js" */
import { choice, codeArea, field, languageSelect } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { forget, recall, remember } from "../ui/storage.js";

const [DRAFT, LONGEST_ID] = ["new-problem", 48];

/** @param {Workspace} workspace @param {() => void} onChange */
export function pasteForm(workspace, onChange) {
  const statement = codeArea({
    class: "mono paste",
    placeholder: "Paste the whole page: text, Markdown or HTML.",
  });
  const [title, id] = [h("input"), h("input", { class: "mono", spellcheck: "false" })];
  const signature = codeArea({ rows: 2, placeholder: "twoSum(nums: int[], target: int) -> int[]" });
  const starter = codeArea({ rows: 4 });
  const language = languageSelect(workspace);
  const [stdio, powers] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
  statement.value = recall(DRAFT) ?? "";
  statement.addEventListener("input", () => remember(DRAFT, statement.value));

  const corrections = h(
    "div",
    "stack",
    field("Signature", signature, "for a class, its constructor and then a method a line"),
    field("Or the site's starter code", starter),
    field("The starter's language", language),
    choice(stdio, "The solution is a program that reads stdin"),
    choice(powers, "Exponents were lost in the paste, so 105 means 10^5"),
  );
  const element = h(
    "div",
    { class: "stack", oninput: onChange },
    field("Statement", statement),
    h("div", "fields even", field("Title", title), field("Id", id, "names its folder")),
    h("details", "corrections", h("summary", "", "Correct how it is read"), corrections),
  );

  return {
    element,
    focus: () => statement.focus(),
    discard: () => forget(DRAFT),
    /** Shows what an empty title and id stand for. @param {string} foundTitle @param {string} foundId */
    suggest(foundTitle, foundId) {
      [title.placeholder, id.placeholder] = [foundTitle, foundId];
    },
    values() {
      const [first, ...methods] = signature.value
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
      return {
        id: id.value.trim(),
        statement: statement.value,
        title: title.value.trim() || undefined,
        signature: first,
        methods,
        starter: starter.value.trim() ? { language: language.value, source: starter.value } : undefined,
        stdio: stdio.checked,
        powers: powers.checked,
      };
    },
  };
}

/** An id that no problem has yet. @param {string} title @param {Set<string>} taken */
export function idFor(title, taken) {
  const words = title
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .slice(0, LONGEST_ID)
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-") ?? "my-problem";
  let id = stem;
  for (let number = 2; taken.has(id); number += 1) id = `${stem}-${number}`;
  return id;
}
