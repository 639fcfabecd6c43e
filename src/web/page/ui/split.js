import { h } from "./dom.js";
import { recall, remember } from "./storage.js";

const [LEAST, MOST, STEP] = [15, 85, 3];

/**
 * Two panes with a handle between them, which the pointer or the arrow keys move.
 * @param {string} name @param {"columns" | "rows"} direction
 * @param {number} usualShare The first pane's percentage, until the user chooses one.
 * @param {HTMLElement} first @param {HTMLElement} second
 */
export function split(name, direction, usualShare, first, second) {
  const [key, isColumns] = [`split:${direction}`, direction === "columns"];
  const handle = h("div", {
    class: "split-handle",
    role: "separator",
    tabindex: 0,
    "aria-label": name,
    "aria-orientation": isColumns ? "vertical" : "horizontal",
    "aria-valuemin": LEAST,
    "aria-valuemax": MOST,
  });
  const element = h("div", `split ${direction}`, first, handle, second);
  let share = usualShare;

  /** @param {number} wanted */
  function resize(wanted) {
    share = Math.min(MOST, Math.max(LEAST, wanted));
    element.style.setProperty(`--${direction}`, `${share}%`);
    handle.ariaValueNow = String(Math.round(share));
  }

  /** @param {number} wanted */
  function choose(wanted) {
    resize(wanted);
    remember(key, String(share));
  }

  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const box = element.getBoundingClientRect();
    choose(
      100 * (isColumns ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height),
    );
  });
  handle.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    choose(share + step);
  });

  /** Moves the handle, unless the user has placed it. @param {number} wanted */
  const suggest = (wanted) => resize(Number(recall(key)) || wanted);
  suggest(usualShare);
  return { element, suggest };
}
