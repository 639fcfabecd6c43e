// Places a graph's nodes so that their distances follow those along its edges. The same graph always looks the same.

import { between, distance } from "./nodes.js";

/** @import { Edge, Point } from "./types.js" */

const ATTEMPTS = 12;
const ROUNDS = 80;
/** Components stand side by side, in rows of about this many edge lengths. */
const ROW = 5;

/** A point for each node, in edge lengths. @param {number} count @param {Edge[]} edges */
export function layOutGraph(count, edges) {
  const hops = hopsBetween(count, edges);
  const nodes = [...hops.keys()];
  const points = nodes.map(() => ({ x: 0, y: 0 }));
  let [left, top, rowHeight] = [0, 0, 0];
  for (const first of nodes.filter((node) => hops[node].findIndex(Number.isFinite) === node)) {
    const members = nodes.filter((node) => Number.isFinite(hops[first][node]));
    const placed = layOutComponent(members.map((from) => members.map((to) => hops[from][to])));
    const [xs, ys] = [placed.map(({ x }) => x), placed.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const width = Math.max(...xs) - x;
    if (left > 0 && left + width > ROW) [left, top, rowHeight] = [0, top + rowHeight + 0.9, 0];
    members.forEach((node, at) => (points[node] = { x: left + xs[at] - x, y: top + ys[at] - y }));
    [left, rowHeight] = [left + width + 0.8, Math.max(rowHeight, Math.max(...ys) - y)];
  }
  return points;
}

/** @param {number} count @param {Edge[]} edges */
function hopsBetween(count, edges) {
  const nodes = [...Array(count).keys()];
  const hops = nodes.map(() => nodes.map(() => Infinity));
  for (const { from, to } of edges) hops[from][to] = hops[to][from] = 1;
  for (const node of nodes) hops[node][node] = 0;
  for (const via of nodes) {
    for (const row of hops) for (const to of nodes) row[to] = Math.min(row[to], row[via] + hops[via][to]);
  }
  return hops;
}

/** The clearest of several attempts. One is a circle, on which no edge can run through a node. @param {number[][]} hops */
function layOutComponent(hops) {
  const radius = hops.length > 1 ? 0.4 / Math.sin(Math.PI / hops.length) : 0;
  const circle = hops.map((_, node) => {
    const angle = (2 * Math.PI * node) / hops.length;
    return { x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) };
  });
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const starts = Array.from({ length: ATTEMPTS }, () => hops.map(() => ({ x: random(), y: random() })));
  const attempts = [...[circle, ...starts].map((start) => levelled(relaxed(start, hops))), circle];
  const flaws = attempts.map((points) => clutter(points, hops));
  return attempts[flaws.indexOf(Math.min(...flaws))];
}

/** Stress majorisation: each node moves to where the others would have it. @param {Point[]} start @param {number[][]} hops */
function relaxed(start, hops) {
  const points = [...start];
  for (let round = 0; round < ROUNDS && points.length > 1; round++) {
    points.forEach((point, node) => {
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, at) => {
        if (at === node) return;
        const weight = hops[node][at] ** -2;
        const wanted = between(other, point, hops[node][at] / (distance(other, point) || 1));
        [x, y, total] = [x + weight * wanted.x, y + weight * wanted.y, total + weight];
      });
      points[node] = { x: x / total, y: y / total };
    });
  }
  return points;
}

/** Turned to be as low as can be, with the first node toward the top left. @param {Point[]} points */
function levelled(points) {
  const turns = points.flatMap((from, at) =>
    points.slice(at + 1).map((to) => {
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
    }),
  );
  const heights = turns.map(
    (turn) => Math.max(...turn.map(({ y }) => y)) - Math.min(...turn.map(({ y }) => y)),
  );
  const best = turns[heights.indexOf(Math.min(...heights))] ?? points;
  const side = (/** @type {"x" | "y"} */ axis) =>
    best.reduce((sum, point) => sum + point[axis] - best[0][axis], 0) < 0 ? -1 : 1;
  return best.map(({ x, y }) => ({ x: x * side("x"), y: y * side("y") }));
}

/** Positive if `c` is on one side of the line from `a` to `b`. @param {Point} a @param {Point} b @param {Point} c */
function area(a, b, c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** A crossing is untidy, but a node on another node or on an edge misleads. @param {Point[]} points @param {number[][]} hops */
function clutter(points, hops) {
  const lines = points.flatMap((a, from) =>
    points.filter((_, to) => from < to && hops[from][to] === 1).map((b) => [a, b]),
  );
  let flaws = 0;
  for (const [a, b] of lines) {
    flaws += lines.filter(
      ([c, d]) => area(a, b, c) * area(a, b, d) < 0 && area(c, d, a) * area(c, d, b) < 0,
    ).length;
    for (const point of points.filter((other) => other !== a && other !== b)) {
      const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
      if (distance(point, between(a, b, Math.min(1, Math.max(0, share)))) < 0.25) flaws += 100;
    }
  }
  for (const a of points) flaws += 100 * points.filter((b) => a !== b && distance(a, b) < 0.55).length;
  return flaws;
}
