// How much is solved, as bars.

/** @import { Listed, Stats } from "../server/types.js" */
import { patternsOf } from "../problems/state.js";
import { address } from "../shell/address.js";
import { DIFFICULTIES, meter } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { label } from "../ui/format.js";

/** @param {Listed[]} problems */
export function byPattern(problems) {
  const rows = patternsOf(problems).map((name) => {
    const own = problems.filter(({ tags }) => tags[0] === name);
    return share("pattern", name, own.filter(({ solved }) => solved).length, own.length);
  });
  return h("ul", "shares two", rows);
}

/** @param {Stats} stats */
export function byDifficulty({ difficulties }) {
  const rows = DIFFICULTIES.map((name) =>
    share("difficulty", name, difficulties[name]?.solved ?? 0, difficulties[name]?.total ?? 0),
  );
  return h("ul", "shares", rows);
}

/** @param {"pattern" | "difficulty"} filter @param {string} name @param {number} solved @param {number} total */
function share(filter, name, solved, total) {
  const link = h(
    "a",
    { class: "clipped", href: `${address("problems")}?${filter}=${encodeURIComponent(name)}` },
    label(name),
  );
  return h(
    "li",
    "",
    link,
    meter(solved, total, filter === "difficulty" ? name : ""),
    h("span", "muted", `${solved}/${total}`),
  );
}
