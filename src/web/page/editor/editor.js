// The code editor: all that the rest of the page knows of Monaco.

/** @import { Mark } from "./marks.js" */
import { languageId, loadMonaco } from "./monaco.js";

/** Escape leaves the editor only when it has nothing to close there. */
const NOTHING_TO_CLOSE =
  "!suggestWidgetVisible && !findWidgetVisible && !editorHasSelection && !editorHasMultipleSelections";

/** @typedef {Awaited<ReturnType<typeof createEditor>>} Editor */

/**
 * @param {HTMLElement} host
 * @param {{ onEdit: (text: string) => void, onLeave: () => void }} listeners
 * @param {AbortSignal} lifetime
 */
export async function createEditor(host, { onEdit, onLeave }, lifetime) {
  const monaco = await loadMonaco();
  lifetime.throwIfAborted();
  const editor = monaco.editor.create(host, {
    model: null,
    ariaLabel: "Code editor. Press Escape to leave it.",
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(document.documentElement).getPropertyValue("--mono"),
    fontSize: 13.5,
    hideCursorInOverviewRuler: true,
    lineHeight: 21,
    lineNumbersMinChars: 4,
    links: false,
    minimap: { enabled: false },
    occurrencesHighlight: false,
    overviewRulerBorder: false,
    padding: { top: 10, bottom: 10 },
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
    // Enter at the end of a line should never turn a word into another.
    acceptSuggestionOnEnter: "off",
    unicodeHighlight: { ambiguousCharacters: false },
  });
  let isReplacing = false;
  /** @type {string[]} */
  let decorations = [];

  /** @param {Mark[]} marks */
  function mark(marks) {
    const model = editor.getModel();
    if (!model) return;
    const markers = marks
      .filter(({ line }) => line >= 1 && line <= model.getLineCount())
      .map(({ line, message }) => ({
        message,
        severity: monaco.MarkerSeverity.Error,
        startLineNumber: line,
        endLineNumber: line,
        startColumn: model.getLineFirstNonWhitespaceColumn(line) || 1,
        endColumn: model.getLineMaxColumn(line),
      }));
    const options = { isWholeLine: true, className: "faulty-line", marginClassName: "faulty-margin" };
    monaco.editor.setModelMarkers(model, "judge", markers);
    decorations = editor.deltaDecorations(
      decorations,
      markers.map((range) => ({ range, options })),
    );
    if (markers.length === 0) return;
    editor.layout();
    editor.revealLineInCenterIfOutsideViewport(markers[0].startLineNumber);
  }

  editor.addCommand(monaco.KeyCode.Escape, onLeave, NOTHING_TO_CLOSE);
  editor.onDidChangeModelContent(() => {
    // Monaco forbids changing decorations from inside an edit.
    if (decorations.length > 0) queueMicrotask(() => mark([]));
    if (!isReplacing) onEdit(editor.getValue());
  });
  lifetime.addEventListener("abort", () => {
    const model = editor.getModel();
    editor.dispose();
    model?.dispose();
  });

  return {
    mark,
    /** Shows another file. The view begins at its end, since a starter may open with the statement. @param {string} text @param {string} language */
    open(text, language) {
      const [before, model] = [editor.getModel(), monaco.editor.createModel(text, languageId(language))];
      editor.setModel(model);
      before?.dispose();
      decorations = [];
      const lineNumber = model.getLineCount();
      editor.setPosition({ lineNumber, column: model.getLineMaxColumn(lineNumber) });
      editor.layout();
      editor.revealLine(lineNumber, monaco.editor.ScrollType.Immediate);
    },
    /** Takes a text that the user did not type. Undo brings theirs back. @param {string} text */
    replace(text) {
      const [model, view] = [editor.getModel(), editor.saveViewState()];
      if (!model) return;
      isReplacing = true;
      model.pushStackElement();
      model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
      model.pushStackElement();
      isReplacing = false;
      editor.restoreViewState(view);
    },
    /** @param {number} lineNumber */
    goTo(lineNumber) {
      editor.setPosition({ lineNumber, column: 1 });
      editor.revealLineInCenter(lineNumber);
      editor.focus();
    },
    /** @param {boolean} readOnly */
    lock: (readOnly) => editor.updateOptions({ readOnly }),
  };
}
