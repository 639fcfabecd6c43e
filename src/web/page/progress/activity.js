// The submits of the last half year, a square a day.

/** @import { Activity } from "../server/types.js" */
import { h, svg } from "../ui/dom.js";
import { count, counted, day } from "../ui/format.js";

const [WEEKS, STEP, LEFT, TOP] = [26, 22, 32, 18];
/** The fewest submits for each deeper colour. */
const LEVELS = [1, 3, 6, 12];

/** @param {Activity[]} submits */
export function activityCalendar(submits) {
  /** @type {Map<string, Activity[]>} */
  const days = new Map();
  for (const submit of submits) {
    const key = new Date(submit.at_ms).toDateString();
    days.set(key, [...(days.get(key) ?? []), submit]);
  }
  const today = new Date();
  const length = 7 * (WEEKS - 1) + ((today.getDay() + 6) % 7) + 1;
  const squares = Array.from({ length }, (_, at) => {
    const date = new Date(today.getFullYear(), today.getMonth(), today.getDate() - (length - 1 - at));
    const own = days.get(date.toDateString()) ?? [];
    const [x, y] = [LEFT + STEP * Math.floor(at / 7), TOP + STEP * (at % 7)];
    const level = LEVELS.filter((least) => own.length >= least).length;
    const words = `${day(date)}: ${counted(own.length, "submit")}, ${count(own.filter((it) => it.accepted).length)} accepted`;
    const startsMonth = at % 7 === 0 && date.getDate() <= 7;
    return [
      startsMonth && svg("text", { x, y: 10 }, date.toLocaleDateString("en-US", { month: "short" })),
      svg(
        "rect",
        { x, y, width: STEP - 4, height: STEP - 4, rx: 4, class: `level-${level}` },
        svg("title", "", words),
      ),
    ];
  });
  const weekdays = ["Mon", "Wed", "Fri"].map((name, at) =>
    svg("text", { x: 0, y: TOP + 2 * at * STEP + 13 }, name),
  );
  const summary = `${counted(submits.length, "submit")} on ${counted(days.size, "day")} in the last ${WEEKS} weeks`;
  const viewBox = `0 0 ${LEFT + WEEKS * STEP} ${TOP + 7 * STEP}`;
  return [
    svg("svg", { class: "calendar", viewBox, "aria-hidden": true }, weekdays, squares),
    h("p", "muted", summary),
  ];
}
