// The earlier submits to a problem, each with its code and what changed.

/** @import { PastSubmit, Problem } from "../server/types.js" */
import { codeView, diffView } from "../editor/code-view.js";
import { causeView } from "../result/report.js";
import { get } from "../server/api.js";
import { verdictBadge } from "../ui/badges.js";
import { button, pills } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayAndTime, label } from "../ui/format.js";
import { emptyState, loadInto } from "../ui/states.js";

/** @typedef {(source: string, language: string) => Promise<void>} Restore */

/** @param {Problem} problem @param {Restore} restore */
export function submitsPanel({ id }, restore) {
  const element = h("div", "submits");
  const load = async () => {
    const { submits } = await get("submits", { id });
    if (submits.length === 0)
      return emptyState("send", "No submits yet", "Each submit is kept here with its code.");
    return submits.map((submit, at) => submitView(submit, submits[at - 1], restore)).reverse();
  };
  return { element, refresh: () => loadInto(element, load) };
}

/** @param {PastSubmit} submit @param {PastSubmit | undefined} before @param {Restore} restore */
function submitView(submit, before, restore) {
  const body = h("div", "stack");
  const summary = h(
    "summary",
    "",
    verdictBadge(submit.verdict),
    h("span", "grow"),
    h("span", "muted", label(submit.language)),
    h("span", "muted", dayAndTime(submit.at_ms)),
  );
  const ontoggle = () => body.hasChildNodes() || loadInto(body, () => details(submit, before, restore));
  return h("details", { ontoggle }, summary, body);
}

/** @param {PastSubmit} submit @param {PastSubmit | undefined} before @param {Restore} restore */
async function details({ number, kept, hint, language }, before, restore) {
  const cause = hint && causeView(hint);
  if (!kept) return [cause, h("p", "muted", "The code of this submit is no longer kept.")];
  const [{ source }, host] = [await get("submitted", { number }), h("div")];
  const changes = async () => {
    const { diff } = await get("changes", { from: before?.number, to: number });
    return diff.trim() ? diffView(diff) : h("p", "muted", "The code is the same as in the submit before.");
  };
  const show = (/** @type {number} */ at) =>
    loadInto(host, at === 0 ? async () => codeView(source, language) : changes);
  const views = pills("View", before?.kept ? ["Code", "Changes"] : ["Code"], show);
  const back = button("Restore to the editor", () => restore(source, language), "small");
  return [cause, h("div", "row", views, h("span", "grow"), back), host];
}
