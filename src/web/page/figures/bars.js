import { svg } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { label, rectangle, textBox, textWidth } from "./elements.js";

/** @import { Bars, Scene } from "./types.js" */

const HEIGHT = 130;

/** @param {Bars} figure @returns {Scene} */
export function drawBars({ heights }) {
  const pitch = Math.max(
    heights.length > 16 ? 20 : 30,
    ...heights.map((it) => textWidth(String(it), 11) + 6),
  );
  const unit = Math.min(pitch, HEIGHT / Math.max(...heights));
  const boxes = heights.map((value, at) => {
    const height = value && Math.max(1, value * unit);
    return { x: (at + 0.5) * pitch, y: -height / 2, width: pitch - 2, height, radius: 2 };
  });
  const values = boxes.map(({ x, height }, at) => textBox({ x, y: -height - 9 }, String(heights[at])));
  const indices = boxes.map(({ x }, at) => textBox({ x, y: 12 }, String(at)));
  return {
    parts: [
      ...boxes.map((box) => rectangle(box, "fig-bar")),
      svg("path", { class: "fig-axis", d: `M-3,0 H${heights.length * pitch + 3}` }),
      ...values.map((box, at) => label(box, String(heights[at]), "fig-weight")),
      ...indices.map((box, at) => label(box, String(at), "fig-small")),
    ],
    extent: [...boxes, ...values, ...indices],
    item: (at) => ({ ...boxes[Number(at)], name: `bar ${at}` }),
    description: `${counted(heights.length, "bar")}, of height ${heights.join(", ")}.`,
  };
}
