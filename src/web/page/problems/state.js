// How far the user is with a problem.

/** @import { Listed } from "../server/types.js" */

export const STATES = {
  new: "Not started",
  tried: "Tried",
  unproven: "Passed, unproven",
  due: "Due again",
  solved: "Solved",
};

/** @param {Listed} problem @returns {keyof typeof STATES} */
export function stateOf({ solved, unproven, submits, due_at_ms: due }) {
  if (solved) return due !== null && due <= Date.now() ? "due" : "solved";
  return unproven ? "unproven" : submits > 0 ? "tried" : "new";
}

/** Each problem's pattern is its first tag. @param {Listed[]} problems */
export function patternsOf(problems) {
  return [...new Set(problems.flatMap(({ tags }) => tags.slice(0, 1)))].sort();
}
