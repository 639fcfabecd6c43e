// Time against size, on logarithmic axes.

/** @import { Point } from "../server/types.js" */
import { h, svg } from "../ui/dom.js";
import { count, duration } from "../ui/format.js";

const [WIDTH, HEIGHT] = [640, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [54, 28, 10, 24];
/** A time of zero has no logarithm. */
const LEAST_MS = 1e-6;

/** @param {Point[]} points @param {string} size What n counts. */
export function growthPlot(points, size) {
  const series = [
    { kind: "reference", name: "Reference", times: points.map((point) => point.reference_time_ms) },
    { kind: "solution", name: "Your solution", times: points.map((point) => point.time_ms) },
  ]
    .map(({ times, ...rest }) => ({
      ...rest,
      marks: times.flatMap((ms, at) =>
        ms === null ? [] : [{ n: Math.max(1, points[at].size), ms: Math.max(LEAST_MS, ms) }],
      ),
    }))
    .filter(({ marks }) => marks.length > 0);
  const all = series.flatMap(({ marks }) => marks);
  const x = axis(
    all.map(({ n }) => n),
    LEFT,
    WIDTH - RIGHT,
  );
  const y = axis(
    all.map(({ ms }) => ms),
    HEIGHT - BOTTOM,
    TOP,
  );
  const lines = series.map(({ kind, name, marks }) =>
    svg(
      "g",
      kind,
      svg("polyline", { points: marks.map(({ n, ms }) => `${x.at(n)},${y.at(ms)}`).join(" ") }),
      marks.map(({ n, ms }) =>
        svg(
          "circle",
          { cx: x.at(n), cy: y.at(ms), r: 3 },
          svg("title", "", `${name}: ${duration(ms)} at n = ${count(n)}`),
        ),
      ),
    ),
  );
  const last = points[points.length - 1];
  const words = `Time against size. Your solution takes ${duration(last.time_ms)} at n = ${count(last.size)}.`;
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": words },
    y.ticks.map((ms) => [
      svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y.at(ms), y2: y.at(ms) }),
      svg("text", { x: LEFT - 8, y: y.at(ms) + 4, "text-anchor": "end" }, duration(ms)),
    ]),
    x.ticks.map((n) =>
      svg(
        "text",
        { x: x.at(n), y: HEIGHT - 6, "text-anchor": "middle" },
        n < 1e7 ? count(n) : n.toExponential(),
      ),
    ),
    lines,
  );
  const keys = series.map(({ kind, name }) => h("span", `key ${kind}`, name)).reverse();
  return h(
    "figure",
    "plot",
    plot,
    h("figcaption", "row muted", keys, h("span", "", "n is ", h("code", "", size))),
  );
}

/** @param {number[]} values @param {number} start @param {number} end */
function axis(values, start, end) {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const step = Math.ceil((high - low) / 7);
  return {
    at: (/** @type {number} */ value) => start + ((end - start) * (Math.log10(value) - low)) / (high - low),
    ticks: Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, at) =>
      Number(`1e${low + at * step}`),
    ),
  };
}
