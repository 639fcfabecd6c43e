import { svg } from "./dom.js";

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  solved: `${RING}M8 12.3l2.8 2.8 5.2-5.6`,
  failed: `${RING}M9 9l6 6M15 9l-6 6`,
  tried: `${RING}M8.5 12h7`,
  ring: RING,
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  clock: `${RING}M12 7v5l3 2`,
  alert: "M12 4 2.8 20h18.4zM12 10v4.5M12 17.2v.1",
  play: "M7 4.5v15l12-7.5z",
  stop: "M6.5 6.5h11v11h-11z",
  send: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
  plus: "M12 5v14M5 12h14",
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 15.5",
  bulb: "M9.5 21h5M9 17.5c0-3.5-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4.5-3 8z",
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  terminal: "M5 7l5 5-5 5M13 18h6",
  chart: "M4 4v16h16M8 15l4-4 3 2 5-6",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** A decoration: the words beside it carry the meaning. @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
