// The editor with its language, its file and whether that is saved.

/** @import { Attempt, Listeners } from "../editor/attempt.js" */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Mark } from "../editor/marks.js" */
/** @import { Bench } from "./workbench.js" */
import { openAttempt } from "../editor/attempt.js";
import { createEditor } from "../editor/editor.js";
import { noteInAddress } from "../shell/address.js";
import { button, languageSelect } from "../ui/controls.js";
import { confirmStep } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast, toastError } from "../ui/messages.js";
import { errorState, loadingState } from "../ui/states.js";

const STATES = { new: "Starter", saved: "Saved", saving: "Saving…", failed: "Not saved yet" };

/** @typedef {ReturnType<typeof codePane>} CodePane */

/**
 * @param {Bench} bench
 * @param {{ onEdit: () => void, onLeave: () => void }} outside `onLeave` takes the focus when the user presses Escape.
 */
export function codePane({ workspace, problem, visit, mock }, { onEdit, onLeave }) {
  const [host, cover] = [h("div", "editor"), h("div", "editor-cover", loadingState("Loading the editor…"))];
  const [path, saveState] = [h("span", "path grow"), h("span", "save-state")];
  const picker = languageSelect(workspace, {
    "aria-label": "Language",
    onchange: () => choose(picker.value),
  });
  /** @type {Editor | undefined} */
  let editor;
  /** @type {Attempt | undefined} */
  let attempt;
  let attemptLife = new AbortController();
  let opening = open(workspace.languages.find(({ name }) => name === visit.query.get("language"))?.name);

  /** @param {string | undefined} language */
  async function open(language) {
    const life = new AbortController();
    const signal = AbortSignal.any([life.signal, visit.signal]);
    editor?.lock(true);
    try {
      editor ??= await createEditor(host, { onEdit: edit, onLeave }, visit.signal);
      const opened = await openAttempt(
        workspace.root,
        { id: problem.id, language, mock },
        listeners(signal),
        signal,
      );
      visit.signal.throwIfAborted();
      attemptLife.abort();
      [attempt, attemptLife] = [opened, life];
      editor.open(opened.text(), opened.name.language);
      path.textContent = path.title = opened.path;
      cover.hidden = true;
    } catch (error) {
      if (visit.signal.aborted) return;
      if (attempt) toastError(error);
      else
        fill(
          cover,
          errorState(error, () => (opening = open(language))),
        );
    }
    editor?.lock(false);
    if (attempt) picker.value = attempt.name.language;
  }

  /** @param {string} text */
  function edit(text) {
    attempt?.edit(text);
    onEdit();
  }

  /** @param {AbortSignal} signal @returns {Listeners} */
  function listeners(signal) {
    return {
      onReplace: (text) => signal.aborted || editor?.replace(text),
      onConflict: (file) =>
        toast(`The file was also changed elsewhere. That text is kept in \`${file}\`.`, "notice"),
      onState(state, reason) {
        if (signal.aborted) return;
        saveState.dataset.state = state;
        saveState.textContent = saveState.title = reason ? `Not saved: ${reason}` : STATES[state];
      },
    };
  }

  /** @param {string} language */
  function choose(language) {
    noteInAddress({ language });
    opening = opening.then(() => open(language));
    return opening;
  }

  async function opened() {
    await opening;
    if (!attempt) throw new Error("The editor has not loaded, so there is no code to use.");
    return attempt;
  }

  async function reset() {
    if (
      !(await confirmStep(
        "Start again?",
        "The editor gets the starter, and your code is kept in a file beside it.",
        "Start again",
      ))
    )
      return;
    const kept = await (await opened()).reset();
    if (kept) toast(`Your earlier code is kept in \`${kept}\`.`);
  }

  const resetButton = button(icon("reset"), reset, "quiet square", {
    "aria-label": "Start again",
    title: "Start again",
  });
  const toolbar = h("div", "toolbar", picker, resetButton, h("span", "grow"));
  const element = h(
    "section",
    { class: "pane code-pane", "aria-label": "Code" },
    toolbar,
    h("div", "editor-frame", host, cover),
    h("div", "status-bar", path, h("span", "escape-hint", "Esc leaves the editor"), saveState),
  );

  return {
    element,
    toolbar,
    language: () => picker.value,
    goTo: (/** @type {number} */ line) => editor?.goTo(line),
    /** Saves at once. Its `mark` does nothing after a later edit, which may have moved the lines. */
    async save() {
      const saved = await opened();
      const text = saved.text();
      await saved.save();
      const isCurrent = () => attempt === saved && saved.text() === text;
      return { name: saved.name, mark: (/** @type {Mark[]} */ marks) => isCurrent() && editor?.mark(marks) };
    },
    /** Puts an earlier submit in the editor, after moving what is there to a file. @param {string} source @param {string} language */
    async restore(source, language) {
      if (language !== picker.value) await choose(language);
      const current = await opened();
      if (current.name.language !== language) return;
      const kept = current.text() === source ? null : await current.reset();
      editor?.replace(source);
      current.edit(source);
      toast(kept ? `Restored. The code that it replaced is kept in \`${kept}\`.` : "Restored.");
    },
  };
}
