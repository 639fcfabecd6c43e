import { h, uniqueId } from "./dom.js";

/**
 * Asks before a step that is hard to take back.
 * @param {string} question @param {string} consequence @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmStep(question, consequence, verb) {
  const id = uniqueId();
  const answers = h(
    "form",
    { method: "dialog", class: "row end" },
    h("button", "button", "Cancel"),
    h("button", { class: "button primary", value: "yes" }, verb),
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": id },
    h("h2", { id }, question),
    h("p", "muted", consequence),
    answers,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
