// Completes a problem of the user's own: its unread lines, and its reference or brute force.

/** @import { Bench } from "./workbench.js" */
import { unreadLine } from "../new/unread-line.js";
import { liveView } from "../result/live.js";
import { post } from "../server/api.js";
import { runJob } from "../server/job.js";
import { reloadScreen } from "../shell/router.js";
import { button, choice, codeArea, field, languageSelect } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted, describe } from "../ui/format.js";
import { toast } from "../ui/messages.js";
import { asSentence, withCode } from "../ui/prose.js";
import { callout, errorCallout } from "../ui/states.js";

/** @param {Bench} bench */
export function setupPanel(bench) {
  return h("div", "stack loose", constraintsSection(bench), referenceSection(bench));
}

/** @param {Bench} bench */
function constraintsSection({ problem: { id, unread, signature } }) {
  /** @param {number | undefined} line @param {string[]} constraints */
  async function settle(line, constraints) {
    await post("unread", { id, line, constraints });
    toast(constraints.length > 0 ? "The constraint is added." : "The line is dismissed.");
    reloadScreen();
  }
  const added = h("input", {
    class: "mono grow",
    "aria-label": "New constraint",
    placeholder: "1 <= n <= 10^5",
  });
  return h(
    "section",
    "stack",
    h("h2", "", "Constraints"),
    unread.length > 0 && callout("notice", "No cases are generated until each of these lines is settled."),
    unread.map((text, at) => unreadLine({ text, why: "" }, (constraints) => settle(at + 1, constraints))),
    signature
      ? h(
          "div",
          "row",
          added,
          button("Add", () => (added.value.trim() ? settle(undefined, [added.value]) : added.focus())),
        )
      : h("p", "muted", "A stdin/stdout problem gets its hidden cases from a generator in its folder."),
  );
}

/** @param {Bench} bench */
function referenceSection({ workspace, problem, visit }) {
  const language = languageSelect(workspace);
  const source = codeArea({ rows: 10 });
  const brute = h("input", { type: "radio", name: "role", checked: true });
  const outcome = h("div", { class: "stack", "aria-live": "polite" });

  async function attach() {
    if (!source.value.trim()) return source.focus();
    const live = liveView("Trying it on the listed cases");
    fill(outcome, live.element);
    try {
      const values = { id: problem.id, language: language.value, source: source.value, brute: brute.checked };
      const {
        file,
        cases,
        listed_only: reason,
        notes,
      } = await runJob("reference", values, live.update, visit.signal);
      problem.has_answers = true;
      fill(
        outcome,
        callout("good", withCode(`Saved as \`${file}\`. It passes ${counted(cases, "listed case")}.`)),
        [reason ?? [], notes].flat().map((note) => callout("notice", asSentence(note))),
      );
    } catch (error) {
      fill(outcome, errorCallout(describe(error)));
    }
  }

  return h(
    "section",
    "stack",
    h("h2", "", "A solution to compare with"),
    h(
      "p",
      "muted",
      problem.has_answers
        ? "This problem has one. You can add the other kind, or replace it."
        : "Without one, only the listed cases have answers to check.",
    ),
    choice(brute, [h("strong", "", "Brute force"), ": slow but surely right, for the small inputs"]),
    choice(h("input", { type: "radio", name: "role" }), [
      h("strong", "", "Reference"),
      ": right, and fast enough for all inputs",
    ]),
    field("Its language", language),
    field("Its code", source),
    h("div", "row", button("Add the solution", attach, "primary")),
    outcome,
  );
}
