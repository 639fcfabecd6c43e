/** @import { Listed } from "../server/types.js" */
import { DIFFICULTIES } from "../ui/badges.js";
import { optionsOf, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { label } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { STATES, patternsOf, stateOf } from "./state.js";

/** @typedef {{ words: string, pattern: string, difficulty: string, state: string }} Filter */

/** @param {Listed} problem @param {Filter} filter */
export function passes(problem, { pattern, difficulty, state }) {
  const states = ["", stateOf(problem), problem.solved ? "solved" : "unsolved"];
  return (
    ["", problem.tags[0]].includes(pattern) &&
    ["", problem.difficulty].includes(difficulty) &&
    states.includes(state)
  );
}

/** @param {Listed[]} problems @param {URLSearchParams} query @param {(isTyping: boolean) => void} onChange @param {AbortSignal} lifetime */
export function filterBar(problems, query, onChange, lifetime) {
  /** @param {string} name @param {[string, string][]} options */
  const picker = (name, options) =>
    select([["", `Any ${name}`], ...options], query.get(name) ?? "", {
      "aria-label": label(name),
      onchange: () => onChange(false),
    });
  const words = h("input", {
    type: "search",
    value: query.get("words"),
    placeholder: "Search titles, tags and functions",
    "aria-label": "Search",
    "aria-keyshortcuts": "/",
    oninput: () => onChange(true),
  });
  const pattern = picker("pattern", optionsOf(patternsOf(problems)));
  const difficulty = picker("difficulty", optionsOf(DIFFICULTIES));
  const state = picker("state", [["unsolved", "Unsolved"], ...Object.entries(STATES)]);

  /** @param {KeyboardEvent} event */
  function focusSearch(event) {
    if (event.key !== "/" || event.target === words) return;
    event.preventDefault();
    words.focus();
  }

  addEventListener("keydown", focusSearch, { signal: lifetime });
  return {
    controls: [h("div", "search grow", icon("search"), words), pattern, difficulty, state],
    /** @returns {Filter} */
    values: () => ({
      words: words.value.trim(),
      pattern: pattern.value,
      difficulty: difficulty.value,
      state: state.value,
    }),
    clear() {
      for (const control of [words, pattern, difficulty, state]) control.value = "";
      words.focus();
      onChange(false);
    },
  };
}
