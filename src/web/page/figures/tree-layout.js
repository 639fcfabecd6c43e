// A tidy tree: siblings stand as close as their outlines allow, with the parent centred above them.

const GAP = 14;
/** The least distance between siblings, so that an only child clearly leans to its side. */
const SPREAD = 52;

/**
 * The x and the depth of each node.
 * @param {(number | null)[][]} children Node 0 is the root. A null keeps a place empty.
 * @param {number[]} widths
 */
export function layOutTree(children, widths) {
  const offsets = widths.map(() => 0);

  /** The left and right edge of each level, from the node's centre. @param {number} node @returns {number[][]} */
  function outline(node) {
    /** @type {number[][]} */
    const levels = [];
    let last = -SPREAD;
    const places = children[node].map((child) => {
      const own = child === null ? [] : outline(child);
      const clear = own.slice(0, levels.length).map(([left], depth) => levels[depth][1] + GAP - left);
      last = Math.max(last + SPREAD, ...clear);
      own.forEach(
        ([left, right], depth) => (levels[depth] = [levels[depth]?.[0] ?? left + last, right + last]),
      );
      return last;
    });
    children[node].forEach((child, at) => {
      if (child !== null) offsets[child] = places[at] - last / 2;
    });
    const half = widths[node] / 2;
    return [[-half, half], ...levels.map((edges) => edges.map((edge) => edge - last / 2))];
  }

  outline(0);
  const places = widths.map(() => ({ x: 0, depth: 0 }));
  /** @param {number} node @param {number} x @param {number} depth */
  function place(node, x, depth) {
    places[node] = { x, depth };
    for (const child of children[node]) if (child !== null) place(child, x + offsets[child], depth + 1);
  }
  place(0, 0, 0);
  return places;
}
