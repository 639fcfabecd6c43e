/** @import { Mock } from "../server/types.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { every } from "../ui/timing.js";

const NEAR_END_SECONDS = 5 * 60;

/**
 * The time that is left. It counts down to the stored deadline, so no reload or restart changes it.
 * @param {Mock} mock @param {AbortSignal} lifetime @param {(secondsLeft: number) => void} [onTick]
 */
export function clock(mock, lifetime, onTick) {
  const digits = h("span");
  const element = h(
    "span",
    { class: "clock", role: "timer" },
    icon("clock"),
    h("span", "unseen", "Time left: "),
    digits,
  );
  function tick() {
    const left = Math.max(0, Math.ceil((mock.deadline_ms - Date.now()) / 1000));
    const parts = [Math.floor(left / 60) % 60, left % 60].map((part) => String(part).padStart(2, "0"));
    const text = (left >= 3600 ? [Math.floor(left / 3600), ...parts] : parts).join(":");
    if (digits.textContent === text) return;
    digits.textContent = text;
    element.classList.toggle("near-end", left <= NEAR_END_SECONDS);
    onTick?.(left);
  }
  tick();
  every(250, tick, lifetime);
  return element;
}
