import { counted } from "../ui/format.js";
import { label, textBox, textWidth } from "./elements.js";
import { layOutGraph } from "./graph-layout.js";
import { bowed, connect, distance, drawNodes, looped, nodeBox, nodeWidth } from "./nodes.js";

/** @import { Edge, Graph, Point, Scene } from "./types.js" */

/** @param {Graph} graph @returns {Scene} */
export function drawGraph({ nodes, edges, directed }) {
  const longestLabel = Math.max(0, ...edges.map((edge) => textWidth(edge.label, 11)));
  const length = 2 * Math.max(...nodes.map(nodeWidth)) + 16 + longestLabel * 1.2;
  const points = layOutGraph(nodes.length, edges);
  const boxes = points.map(({ x, y }, node) => nodeBox({ x: x * length, y: y * length }, nodes[node]));

  const curves = edges.map((edge) => {
    const [from, to] = [boxes[edge.from], boxes[edge.to]];
    const parallel = edges.filter((other) => pair(other) === pair(edge));
    const rank = parallel.indexOf(edge);
    if (from === to) {
      const others = edges.flatMap((it) =>
        it.from === edge.from ? it.to : it.to === edge.from ? it.from : [],
      );
      const angle = freeAngle(
        from,
        others.filter((node) => node !== edge.from).map((node) => boxes[node]),
      );
      return connect(from, to, looped(from, angle, 52 + 22 * rank), directed);
    }
    const bend = (rank - (parallel.length - 1) / 2) * (longestLabel ? 40 : 24);
    return connect(from, to, bowed(from, to, edge.from < edge.to ? bend : -bend), directed);
  });

  const extent = [...boxes];
  const weights = curves.map(({ along }, index) => {
    // A label slides along its edge until it is clear of the other edges, and of what is placed already.
    const others = curves.flatMap((curve, at) => (at === index ? [] : SAMPLES.map(curve.along)));
    const room = (/** @type {Point} */ point) =>
      Math.min(
        12,
        ...others.map((it) => distance(it, point)),
        ...extent.map((it) => distance(it, point) - it.width / 2),
      );
    const spots = (edges[index].label ? [0.5, 0.4, 0.6, 0.3, 0.7, 0.2] : [0.5]).map(along);
    const spot = spots.reduce((best, next) => (room(next) > room(best) ? next : best));
    extent.push(textBox(spot, edges[index].label));
    return label(spot, edges[index].label, "fig-weight");
  });

  const said = edges.map(
    (edge) =>
      `${nodes[edge.from]} ${directed ? "to" : "and"} ${nodes[edge.to]}${edge.label && ` (${edge.label})`}`,
  );
  return {
    parts: [...curves.map(({ element }) => element), ...weights, ...drawNodes(boxes, nodes)],
    extent,
    item: (at) => ({ ...boxes[Number(at)], name: `node ${nodes[Number(at)]}` }),
    description:
      `${directed ? "A directed" : "An undirected"} graph with the nodes ${nodes.join(", ")}, ` +
      `and ${counted(edges.length, "edge")}${said.length ? ": " : ""}${said.join("; ")}.`,
  };
}

const SAMPLES = Array.from({ length: 11 }, (_, at) => at / 10);

/** The same for an edge and its reverse. @param {Edge} edge */
function pair({ from, to }) {
  return `${Math.min(from, to)} ${Math.max(from, to)}`;
}

/** The middle of the widest gap between a node's edges. @param {Point} node @param {Point[]} neighbours */
function freeAngle(node, neighbours) {
  const angles = neighbours.map(({ x, y }) => Math.atan2(y - node.y, x - node.x)).toSorted((a, b) => a - b);
  const gaps = angles.map((angle, at) => (angles[at + 1] ?? angles[0] + 2 * Math.PI) - angle);
  const widest = gaps.indexOf(Math.max(...gaps));
  return angles.length ? angles[widest] + gaps[widest] / 2 : -Math.PI / 2;
}
