import { svg } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { label, rectangle, textBox, textWidth } from "./elements.js";

/** @import { Intervals, Scene } from "./types.js" */

const [WIDTH, ROW] = [380, 22];

/** @param {Intervals} figure @returns {Scene} */
export function drawIntervals({ intervals }) {
  const ends = [...new Set(intervals.flat())].toSorted((a, b) => a - b);
  const unit = Math.min(48, WIDTH / (ends[ends.length - 1] - ends[0]));
  // Ends that differ must look different, or a gap would pass for an overlap.
  const isToScale = ends.slice(1).every((end, at) => (end - ends[at]) * unit >= 6);
  /** @param {number} end */
  const xOf = (end) => (isToScale ? (end - ends[0]) * unit : (ends.indexOf(end) * WIDTH) / (ends.length - 1));

  const boxes = intervals.map(([start, end], row) => {
    const width = Math.max(4, xOf(end) - xOf(start));
    return { x: (xOf(start) + xOf(end)) / 2, y: row * ROW, width, height: 12, radius: 3 };
  });
  const axis = intervals.length * ROW - 6;
  const parts = ends.map((end) => svg("path", { class: "fig-guide", d: `M${xOf(end)},-10 V${axis + 4}` }));
  parts.push(svg("path", { class: "fig-axis", d: `M-8,${axis} H${xOf(ends[ends.length - 1]) + 8}` }));
  parts.push(...boxes.map((box) => rectangle(box, "fig-bar")));

  const extent = [...boxes];
  /** @param {number} x @param {number} y @param {string} text */
  function write(x, y, text) {
    parts.push(label({ x, y }, text, "fig-small"));
    extent.push(textBox({ x, y }, text));
  }
  const names = intervals.map(([start, end]) => `[${start}, ${end}]`);
  names.forEach((name, row) => write(-18 - textWidth(name, 11) / 2, row * ROW, name));
  let taken = -Infinity;
  for (const end of ends) {
    const half = textWidth(String(end), 11) / 2 + 3;
    if (xOf(end) - half < taken) continue;
    write(xOf(end), axis + 14, String(end));
    taken = xOf(end) + half;
  }
  if (!isToScale) write(WIDTH / 2, axis + 32, "in order, not to scale");

  const said = intervals.map(([start, end]) => `${start} to ${end}`);
  return {
    parts,
    extent,
    item: (at) => ({ ...boxes[Number(at)], name: said[Number(at)] }),
    description: `${counted(intervals.length, "interval")}: ${said.join("; ")}.`,
  };
}
