import { counted } from "../ui/format.js";
import { bowed, connect, drawNodes, nodeBox, nodeWidth } from "./nodes.js";
import { layOutTree } from "./tree-layout.js";

/** @import { Scene, Tree } from "./types.js" */

const LEVEL = 54;

/** @param {Tree} tree @returns {Scene} */
export function drawTree({ nodes, children }) {
  const places = layOutTree(children, nodes.map(nodeWidth));
  const boxes = places.map(({ x, depth }, node) => nodeBox({ x, y: depth * LEVEL }, nodes[node]));
  const edges = children.flatMap((below, node) =>
    below
      .filter((child) => child !== null)
      .map((child) => connect(boxes[node], boxes[child], bowed(boxes[node], boxes[child]), false).element),
  );
  const families = children.flatMap((below, node) => {
    const side = (/** @type {number} */ at) =>
      below.includes(null) ? ` on the ${at ? "right" : "left"}` : "";
    const named = below.flatMap((child, at) => (child === null ? [] : nodes[child] + side(at)));
    return named.length ? `Below ${nodes[node]}: ${named.join(", ")}.` : [];
  });
  return {
    parts: [...edges, ...drawNodes(boxes, nodes)],
    extent: boxes,
    item: (at) => ({ ...boxes[Number(at)], name: `node ${nodes[Number(at)]}` }),
    description: [`A tree of ${counted(nodes.length, "node")}, with the root ${nodes[0]}.`, ...families].join(
      " ",
    ),
  };
}
