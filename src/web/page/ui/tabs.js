/** @import { Child } from "./dom.js" */
import { fill, h, uniqueId } from "./dom.js";

/**
 * @typedef {object} Tab
 * @property {string} key
 * @property {string} title
 * @property {() => Child} build Called when the tab is first shown.
 * @property {() => unknown} [refresh] Called each time that it is shown.
 */

/**
 * A pane with a tab for each of its panels.
 * @param {string} name @param {Tab[]} all @param {string | null} first @param {(key: string) => void} onChange
 */
export function tabs(name, all, first, onChange) {
  const entries = all.map((tab) => {
    const [id, panelId] = [uniqueId(), uniqueId()];
    const handle = h(
      "button",
      { id, role: "tab", "aria-controls": panelId, onclick: () => show(tab.key) },
      tab.title,
    );
    const panel = h("div", {
      id: panelId,
      class: "panel",
      role: "tabpanel",
      tabindex: 0,
      "aria-labelledby": id,
    });
    return { ...tab, handle, panel, isBuilt: false };
  });
  let current = entries.find((entry) => entry.key === first) ?? entries[0];

  function reveal() {
    for (const entry of entries) {
      entry.handle.ariaSelected = String(entry === current);
      entry.handle.tabIndex = entry === current ? 0 : -1;
      entry.panel.hidden = entry !== current;
    }
    if (!current.isBuilt) fill(current.panel, current.build());
    current.isBuilt = true;
    current.refresh?.();
  }

  /** @param {string} key */
  function show(key) {
    const hadFocus = current.panel.contains(document.activeElement);
    current = entries.find((entry) => entry.key === key) ?? current;
    reveal();
    if (hadFocus) current.panel.focus();
    onChange(current.key);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = entries.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    show(entries[(target + entries.length) % entries.length].key);
    current.handle.focus();
  }

  reveal();
  const list = h(
    "div",
    { class: "tabs", role: "tablist", "aria-label": name, onkeydown },
    entries.map((it) => it.handle),
  );
  const element = h(
    "section",
    { class: "pane", "aria-label": name },
    list,
    entries.map((it) => it.panel),
  );
  return {
    element,
    show,
    overflows: () => current.panel.scrollHeight > current.panel.clientHeight,
    focus: () => current.handle.focus(),
    refresh: () => current.refresh?.(),
  };
}
