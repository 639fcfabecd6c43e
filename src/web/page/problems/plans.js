/** @import { Listed, Plan } from "../server/types.js" */
import { meter } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/format.js";

/** @param {Plan[]} plans @param {Listed[]} problems @param {string} first @param {(name: string) => void} onChoose */
export function planList(plans, problems, first, onChoose) {
  const solved = new Set(problems.filter((problem) => problem.solved).map(({ id }) => id));
  const everything = { name: "", title: "All problems", problems: problems.map(({ id }) => id) };
  const buttons = [everything, ...plans].map(({ name, title, problems: ids }) => {
    const done = ids.filter((id) => solved.has(id)).length;
    const element = h(
      "button",
      { class: "plan", "aria-pressed": name === first, onclick },
      h("span", "plan-title", title),
      meter(done, ids.length),
      h("small", "muted", `${count(done)} of ${count(ids.length)}`),
    );
    function onclick() {
      for (const other of buttons) other.ariaPressed = String(other === element);
      onChoose(name);
    }
    return element;
  });
  return h("section", "card plans", h("h2", "caption", "Plans"), buttons);
}
