/** @import { Screen, Visit } from "../shell/router.js" */
import { get, post } from "../server/api.js";
import { address } from "../shell/address.js";
import { pageHead } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted, describe } from "../ui/format.js";
import { announce, toast } from "../ui/messages.js";
import { emptyState, errorCallout } from "../ui/states.js";
import { latest } from "../ui/timing.js";
import { idFor, pasteForm } from "./form.js";
import { previewView } from "./preview.js";
import { unreadLine } from "./unread-line.js";

const READ_AFTER_MS = 400;

/** @typedef {Map<string, string[]>} Settled The constraints that replace each unread line, by its text. */

/** @param {Visit} visit @returns {Promise<Screen>} */
export async function newProblemScreen({ signal }) {
  const [workspace, { problems }] = await Promise.all([get("workspace"), get("problems")]);
  const taken = new Set(problems.map(({ id }) => id));
  const preview = h("section", {
    class: "card stack loose preview",
    "aria-label": "What was understood",
    tabindex: -1,
  });
  const form = pasteForm(workspace, () => refresh(READ_AFTER_MS));
  /** @type {Settled} */
  let settled = new Map();

  /** The request that would create the problem, and its preview. @param {Settled} wanted @param {AbortSignal} current */
  async function read(wanted, current) {
    const values = form.values();
    const ask = (/** @type {object} */ request) => post("new", { ...request, preview: true }, current);
    // The title gives the id, and only a first reading tells the title and the unread lines.
    const first = await ask({ ...values, id: values.id || idFor(values.title ?? "", taken) });
    const id = values.id || idFor(first.created.title, taken);
    const done = [...wanted]
      .map(([line, constraints]) => ({ line, constraints }))
      .filter(({ line }) => first.created.unread.some(({ text }) => text === line));
    const request = { ...values, id, settle: done };
    const answer = done.length > 0 || id !== first.created.problem ? await ask(request) : first;
    return { request, answer, done };
  }

  /** @param {Settled} wanted @param {AbortSignal} current */
  async function show(wanted, current) {
    const { request, answer, done } = await read(wanted, current);
    settled = wanted;
    /** @param {string} text @param {string[]} [constraints] Left out, the line is unread again. */
    const settle = async (text, constraints) => {
      const others = [...settled].filter(([line]) => line !== text);
      await show(new Map(constraints ? [...others, [text, constraints]] : others), current);
      preview.focus({ preventScroll: true });
    };
    const unread = answer.created.unread.map((line) =>
      unreadLine(line, (constraints) => settle(line.text, constraints)),
    );
    const undoable = done.map(({ line, constraints }) =>
      h(
        "div",
        "row",
        h("q", "muted grow", line),
        constraints.length > 0 ? h("code", "", constraints.join(", ")) : "Dismissed",
        button("Undo", () => settle(line), "link"),
      ),
    );
    fill(preview, previewView(answer, unread, undoable));
    form.suggest(answer.created.title, request.id);
    announce(
      `Read ${counted(answer.created.cases, "case")}. ${counted(unread.length, "line")} not understood.`,
    );
  }

  const isBlank = () => !(form.values().statement.trim() || form.values().signature || form.values().starter);
  const refresh = latest(
    async (current) => {
      if (isBlank()) {
        const promise =
          "The signature, examples and constraints that the judge finds appear here, before anything is created.";
        fill(preview, emptyState("paste", "Paste a statement", promise));
      } else {
        preview.ariaBusy = "true";
        await show(settled, current);
      }
      preview.ariaBusy = null;
    },
    (error) => {
      preview.ariaBusy = null;
      fill(preview, errorCallout(describe(error)));
      announce(describe(error));
    },
    signal,
  );
  refresh(0);

  async function create() {
    if (isBlank()) return form.focus();
    const { created } = await post("new", (await read(settled, signal)).request);
    form.discard();
    toast(
      `Created \`problems/${created.problem}\`. Under Set-up you can add a brute force, which brings hidden cases.`,
    );
    location.hash = address("problems", created.problem);
  }

  const content = h(
    "div",
    "page",
    pageHead("New problem", "From a statement that you met elsewhere"),
    h(
      "div",
      "new-problem",
      h(
        "div",
        "card stack loose",
        form.element,
        h("div", "row", button("Create the problem", create, "primary large")),
      ),
      preview,
    ),
  );
  return { title: "New problem", content };
}
