// What the judge understood of a paste, and what it did not.

/** @import { Created, Problem } from "../server/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { counted, duration, memory } from "../ui/format.js";
import { asSentence, prose } from "../ui/prose.js";
import { constraintList, exampleView } from "../workbench/statement.js";

/** @param {{ created: Created, problem: Problem }} preview @param {Child[]} unread @param {Child[]} settled */
export function previewView({ created, problem }, unread, settled) {
  const { limits, constraints, notes } = created;
  const facts = [
    counted(created.cases, "case"),
    duration(limits.time_ms),
    memory(limits.memory_kib),
    ...created.comparison,
  ];
  const signature = created.signatures.join("\n  ") || "A program that reads stdin and writes stdout";
  return [
    h(
      "div",
      "row wrap",
      h("h2", "grow", created.title),
      facts.map((fact) => h("span", "badge", fact)),
    ),
    unread.length > 0 &&
      part(
        "Not understood",
        unread,
        h("small", "muted", "Only the examples run until these are settled. You can also do that later."),
      ),
    settled.length > 0 && part("Settled", settled),
    part("Signature", h("pre", "value", signature)),
    part(
      "Constraints",
      constraints.length > 0 ? constraintList(constraints) : h("p", "muted", "None were found."),
    ),
    notes.length > 0 &&
      part(
        "Worth checking",
        h(
          "ul",
          "notes",
          notes.map((note) => h("li", "", asSentence(note))),
        ),
      ),
    part(
      "Statement",
      prose(problem.document),
      problem.examples.map((example, at) => exampleView(example, at)),
    ),
  ];
}

/** @param {string} title @param {Child[]} content */
function part(title, ...content) {
  return h("section", "stack", h("h3", "", title), content);
}
