import { counted } from "../ui/format.js";
import { label, textBox } from "./elements.js";
import { bowed, connect, drawNodes, looped, nodeBox, nodeWidth } from "./nodes.js";

/** @import { List, Point, Scene } from "./types.js" */

const GAP = 26;

/** @param {List} list @returns {Scene} */
export function drawList({ nodes, cycle, links }) {
  let right = 0;
  const boxes = nodes.map((text) => {
    right += GAP + nodeWidth(text);
    return { ...nodeBox({ x: right - nodeWidth(text) / 2, y: 0 }, text), radius: 8 };
  });
  const end = textBox({ x: right + GAP + 18, y: 0 }, "null");
  const chain = cycle === null ? [...boxes, end] : boxes;
  const [parts, extent] = [drawNodes(boxes, nodes), [...chain]];
  chain
    .slice(1)
    .forEach((box, at) => parts.push(connect(chain[at], box, bowed(chain[at], box), true).element));
  if (cycle === null) parts.push(label(end, "null", "fig-small"));

  /** Links back pass below the list, and links ahead above it. @param {number} from @param {number} to */
  function arc(from, to, kind = "", text = "") {
    const [side, lean] = to > from ? [-1, 8] : [1, -8];
    const y = side * (38 + 14 * Math.sqrt(Math.abs(to - from)));
    /** @type {[Point, Point]} */
    const pulls = [
      { x: boxes[from].x + lean * 2, y },
      { x: boxes[to].x - lean * 2, y },
    ];
    const way = from === to ? looped(boxes[from], Math.PI / 2) : pulls;
    const { element, along } = connect(boxes[from], boxes[to], way, true, kind);
    parts.push(element, label(along(0.5), text, "fig-weight"));
    extent.push(textBox(along(0.5), text));
  }
  if (cycle !== null) arc(nodes.length - 1, cycle, "fig-cycle");
  for (const link of links) arc(link.from, link.to, "fig-link", link.label);

  const name = (/** @type {number} */ node) => `${nodes[node]} at index ${node}`;
  const sentences = [
    `A linked list of ${counted(nodes.length, "node")}: ${nodes.join(", ")}.`,
    ...(cycle === null ? [] : [`The last leads back to ${name(cycle)}.`]),
    ...links.map(({ from, to }) => `${name(from)} also leads to ${name(to)}.`),
  ];
  return {
    parts,
    extent,
    item: (at) => ({ ...boxes[Number(at)], name: name(Number(at)) }),
    description: sentences.join(" "),
  };
}
