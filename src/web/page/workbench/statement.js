/** @import { Example, Problem } from "../server/types.js" */
/** @import { Bench } from "./workbench.js" */
import { drawFigures } from "../figures/index.js";
import { caseView, labelledDialogue } from "../result/case-view.js";
import { get } from "../server/api.js";
import { address } from "../shell/address.js";
import { difficultyBadge } from "../ui/badges.js";
import { fill, h } from "../ui/dom.js";
import { duration, label, memory } from "../ui/format.js";
import { prose, withCode, withPowers } from "../ui/prose.js";

/** @param {Bench} bench */
export function statementPanel({ problem, visit, mock }) {
  const frames = problem.examples.map(() => h("div", "drawn"));
  // Pictures may take a build, and the statement is worth reading without them.
  get("problem", { id: problem.id, pictures: true }, visit.signal).then(
    ({ examples }) =>
      frames.forEach(
        (frame, at) => examples[at]?.figures?.length && fill(frame, drawFigures(examples[at].figures)),
      ),
    () => {},
  );
  const tag = (/** @type {string} */ name) =>
    h("a", { class: "badge", href: `${address("problems")}?words=${encodeURIComponent(name)}` }, label(name));
  return h(
    "article",
    "statement",
    h("h1", "", problem.title),
    h("div", "row wrap", difficultyBadge(problem.difficulty), mock === undefined && problem.tags.map(tag)),
    prose(problem.document),
    problem.examples.map((example, at) => exampleView(example, at, frames[at])),
    constraintsView(problem),
    problem.signature && [h("h2", "", "Signature"), h("pre", "value", problem.defines.join("\n  "))],
    problem.channels.length > 0 && [h("h2", "", "Input and output"), h("p", "", problem.channels.join(" "))],
    limitsView(problem),
  );
}

/** @param {Example} example @param {number} at @param {HTMLElement} [frame] */
export function exampleView(example, at, frame) {
  const explanation = example.explanation && h("p", "muted", withCode(example.explanation));
  const { input, dialogue } = example;
  const content = input === null ? labelledDialogue(dialogue ?? []) : caseView({ ...example, input });
  return h(
    "section",
    "example",
    h("h2", "", `Example ${at + 1}`),
    h("div", "stack", content, explanation, frame),
  );
}

/** @param {string[]} lines */
export function constraintList(lines) {
  return h(
    "ul",
    "constraints",
    lines.map((line) => h("li", "", h("code", "", withPowers(line)))),
  );
}

/** @param {Problem} problem */
function constraintsView({ constraints, stated, unread }) {
  const lines = [...constraints.filter((line) => !stated.includes(line)), ...unread];
  return lines.length > 0 && [h("h2", "", "Constraints"), constraintList(lines)];
}

/** @param {Problem} problem */
function limitsView({ limits, time_factors: factors }) {
  const slower = Object.entries(factors).filter(([, factor]) => factor !== 1);
  const times = slower.map(([name, factor]) => `${label(name)} ${duration(limits.time_ms * factor)}`);
  return [
    h("h2", "", "Limits"),
    h("p", "", `${duration(limits.time_ms)} of CPU time a case, and ${memory(limits.memory_kib)} of memory.`),
    times.length > 0 && h("p", "muted", times.join(" · ")),
  ];
}
