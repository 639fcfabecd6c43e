// The editorial and the model solutions. The history notes a look at either, so each waits to be asked for.

/** @import { Problem } from "../server/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
import { codeView } from "../editor/code-view.js";
import { post } from "../server/api.js";
import { button, pills } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { label } from "../ui/format.js";
import { copy } from "../ui/long-text.js";
import { prose } from "../ui/prose.js";
import { emptyState, loadInto } from "../ui/states.js";

/** @param {Problem} problem */
export function editorialPanel({ id, has_editorial: hasEditorial }) {
  if (!hasEditorial)
    return emptyState(
      "book",
      "This problem has no editorial",
      `Write one as \`problems/${id}/editorial.md\`.`,
    );
  const load = async () => prose((await post("editorial", { id })).document);
  return spoiler("book", "The idea, why it is right, and its cost", "Show the editorial", load);
}

/** @param {Problem} problem @param {() => string} language The editor's, whose solution is shown first. */
export function solutionsPanel({ id }, language) {
  return spoiler("code", "Model solutions", "Show the solutions", async () => {
    const { solutions } = await post("solutions", { id });
    const host = h("div", "stack");
    const show = (/** @type {number} */ at) => {
      const { file, source, language: name } = solutions[at];
      fill(
        host,
        h(
          "div",
          "row",
          h("span", "muted grow path", file),
          button("Copy", () => copy(source), "small"),
        ),
        codeView(source, name),
      );
    };
    const names = solutions.map((it) => [
      label(it.language),
      h(
        "span",
        "muted",
        it.file
          .split("/")
          .at(-1)
          ?.replace(/\.\w+$/, ""),
      ),
    ]);
    const first = Math.max(
      0,
      solutions.findIndex((it) => it.language === language()),
    );
    return h("div", "stack", pills("Solutions", names, show, first), host);
  });
}

/** @param {IconName} symbol @param {string} title @param {string} verb @param {() => Promise<Child>} load */
function spoiler(symbol, title, verb, load) {
  const host = h("div", "spoiler");
  const warning = "This gives the answer away, and your history notes that you had help.";
  fill(
    host,
    emptyState(
      symbol,
      title,
      warning,
      button(verb, () => loadInto(host, load)),
    ),
  );
  return host;
}
