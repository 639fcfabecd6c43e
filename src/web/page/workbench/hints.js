/** @import { Problem } from "../server/types.js" */
import { post } from "../server/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { withCode } from "../ui/prose.js";
import { emptyState } from "../ui/states.js";

/** @param {Problem} problem */
export function hintsPanel({ id, hints, total_hints: total }) {
  if (total === 0)
    return emptyState("bulb", "This problem has no hints", "Add them as `hints` in its `problem.toml`.");
  const [list, words] = [h("ol", "hints stack"), h("span")];
  const next = button([icon("bulb"), words], async () => show((await post("hint", { id })).hints)?.focus());

  /** Gives the newest hint. @param {string[]} seen */
  function show(seen) {
    const known = list.childElementCount;
    const added = seen
      .slice(known)
      .map((text, at) =>
        h(
          "li",
          { class: "card", tabindex: -1 },
          h("span", "caption", `Hint ${known + at + 1}`),
          h("p", "", withCode(text)),
        ),
      );
    list.append(...added);
    words.textContent = `Show hint ${seen.length + 1} of ${total}`;
    next.hidden = seen.length >= total;
    return added.at(-1);
  }

  show(hints);
  const advice =
    "Each hint gives away a little more. A problem that you solve with help is due again sooner.";
  return h("div", "stack", h("p", "muted", advice), list, h("div", "row", next));
}
