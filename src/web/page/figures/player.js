// Controls for a figure's steps. Nothing moves until it is asked to.

import { h, svg } from "../ui/dom.js";

/** @import { Step } from "./types.js" */

const STEP_MS = 800;
const ICONS = {
  play: "M5 3l8 5-8 5z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  next: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** @param {HTMLElement} element @param {string} name @param {keyof typeof ICONS} symbol */
function relabel(element, name, symbol) {
  element.ariaLabel = element.title = name;
  element.replaceChildren(icon(symbol));
}

/** @param {string} name @param {keyof typeof ICONS} symbol @param {() => void} act */
function button(name, symbol, act) {
  const element = h("button", { type: "button" });
  relabel(element, name, symbol);
  element.addEventListener("click", act);
  return element;
}

/** @param {Step[]} steps @param {(step: number) => void} show */
export function drawPlayer(steps, show) {
  const last = steps.length - 1;
  let [now, timer] = [0, 0];
  const play = button("Play", "play", () => (timer ? pause() : start()));
  const back = button("Previous step", "back", () => jump(now - 1));
  const next = button("Next step", "next", () => jump(now + 1));
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
  const count = h("span", { class: "fig-count", "aria-hidden": "true" });
  const caption = h("p", { class: "fig-step", "aria-live": "polite" });
  const controls = h("div", { class: "fig-controls" }, play, back, next, slider, count);
  const player = h("div", { class: "fig-player", role: "group", "aria-label": "Steps" }, controls, caption);

  /** @param {number} step */
  function go(step) {
    now = Math.min(last, Math.max(0, step));
    slider.value = String(now);
    slider.ariaValueText = `${now} of ${last}`;
    count.textContent = `${now}/${last}`;
    caption.textContent = steps[now].caption;
    // A button that is truly disabled would drop the keyboard's focus.
    back.ariaDisabled = String(now === 0);
    next.ariaDisabled = String(now === last);
    show(now);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    relabel(play, "Play", "play");
  }

  function start() {
    go(now === last ? 0 : now + 1);
    if (now === last) return;
    relabel(play, "Pause", "pause");
    timer = window.setInterval(() => {
      go(now + 1);
      if (now === last || !player.isConnected) pause();
    }, STEP_MS);
  }

  /** @param {number} step */
  function jump(step) {
    pause();
    go(step);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  player.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(step);
  });
  go(0);
  return player;
}
