// Passing messages: toasts for everyone, and announcements for screen readers.

import { fill, h } from "./dom.js";
import { describe } from "./format.js";
import { icon } from "./icons.js";
import { withCode } from "./prose.js";

const TOAST_MS = 5000;
const MOST_TOASTS = 3;
const toasts = h("div", { class: "toasts", "aria-live": "polite" });
const announcements = h("div", { class: "unseen", role: "status" });

export const messageRegions = [toasts, announcements];

/** Good news goes by itself, and the rest stays until dismissed. @param {string} text @param {"good" | "notice" | "bad"} tone */
export function toast(text, tone = "good") {
  const dismiss = { class: "button quiet square", "aria-label": "Dismiss", onclick: () => element.remove() };
  /** @type {HTMLElement} */
  const element = h(
    "div",
    `toast ${tone}`,
    icon(tone === "good" ? "solved" : "alert"),
    h("p", "", withCode(text)),
    h("button", dismiss, icon("cross")),
  );
  toasts.append(element);
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  if (tone === "good") setTimeout(() => element.remove(), TOAST_MS);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(describe(error), "bad");
}

/** @param {string} text */
export function announce(text) {
  fill(announcements, h("p", "", text));
}
