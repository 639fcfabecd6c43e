// Run, Submit and Stop, with their shortcuts.

/** @import { Jobs } from "./jobs.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/messages.js";

const IS_MAC = navigator.userAgent.includes("Mac");

/** @param {string} keys */
export function shortcut(keys) {
  return `${IS_MAC ? "⌘" : "Ctrl"}+${keys}`;
}

/** @param {Jobs} jobs @param {AbortSignal} lifetime */
export function jobButtons(jobs, lifetime) {
  /** @param {string} name @param {"play" | "send" | "stop"} symbol @param {string} keys @param {string} kind @param {() => unknown} onclick */
  const control = (name, symbol, keys, kind, onclick) => {
    const attributes = {
      title: `${name} (${shortcut(keys)})`,
      "aria-keyshortcuts": `${IS_MAC ? "Meta" : "Control"}+${keys}`,
    };
    return h("button", { class: `button ${kind}`, onclick, ...attributes }, icon(symbol), name);
  };
  const stop = control("Stop", "stop", ".", "danger", jobs.stop);
  const run = control("Run", "play", "Enter", "", () => jobs.start("run"));
  const submit = control("Submit", "send", "Shift+Enter", "primary", () => jobs.start("submit"));
  jobs.running.watch((job) => {
    if (!job && document.activeElement === stop) run.focus();
    stop.hidden = !job;
    run.ariaDisabled = submit.ariaDisabled = String(Boolean(job));
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Enter") {
      const own =
        event.target instanceof Element && event.target.closest(".case-form")?.querySelector(".run-input");
      if (own instanceof HTMLElement && !event.shiftKey) own.click();
      else jobs.start(event.shiftKey ? "submit" : "run");
    } else if (event.key === ".") jobs.stop();
    else if (event.key === "s") jobs.save().catch(toastError);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  // In the capturing phase, since the editor has its own use for these keys.
  addEventListener("keydown", onKey, { capture: true, signal: lifetime });
  return h("div", "row", stop, run, submit);
}
