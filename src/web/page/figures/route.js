// The way that a figure's steps take, and the piece that walks it.

import { svg } from "../ui/dom.js";
import { label } from "./elements.js";

/** @import { Figure, Scene } from "./types.js" */

/** @param {Figure} figure @param {Scene} scene */
export function drawRoute({ steps, piece, marks }, scene) {
  const stops = steps.flatMap(({ at }, step) => (at === null ? [] : { ...scene.item(at), step }));
  // A line would strike through the labels of items that have one.
  const legs = stops.slice(1).flatMap((to, at) => {
    const line = svg("path", { class: "fig-leg", d: `M${stops[at].x},${stops[at].y} L${to.x},${to.y}` });
    return to.isBlank && to.step === stops[at].step + 1 ? { element: line, step: to.step } : [];
  });
  const taken = marks.filter((mark) => mark.label).map((mark) => scene.item(mark.at).name);
  const numbers = stops
    .filter(({ step }) => step > 0)
    .map(({ x, y, width, height, step, name, isBlank }) => {
      // A number has the middle of an empty item, and otherwise the next place along its top.
      const earlier = stops.filter((stop) => stop.name === name && 0 < stop.step && stop.step < step).length;
      const place = earlier - (isBlank && !taken.includes(name) ? 1 : 0);
      const point = place < 0 ? { x, y } : { x: x - width / 2 + 8 + 16 * place, y: y - height / 2 + 8 };
      const disc = svg("circle", { cx: point.x, cy: point.y, r: 8 });
      return { element: svg("g", { class: "fig-stop" }, disc, label(point, String(step), "")), step };
    });
  const size = Math.min(40, Math.max(24, stops[0]?.height ?? 0));
  const symbol = label({ x: 0, y: 0 }, piece ?? "", "fig-symbol");
  symbol.style.fontSize = `${size * 0.62}px`;
  const disc = svg("circle", { r: size * (piece ? 0.41 : 0.6) });
  const walker = svg("g", { class: piece ? "fig-piece" : "fig-piece fig-hollow" }, disc, symbol);

  /** @param {number} now */
  function show(now) {
    for (const { element, step } of [...legs, ...numbers])
      element.classList.toggle("fig-walked", step <= now);
    const stop = stops.find(({ step }) => step === now);
    walker.classList.toggle("fig-gone", !stop);
    if (stop) walker.style.transform = `translate(${stop.x}px, ${stop.y}px)`;
  }
  show(0);
  return { below: legs.map((leg) => leg.element), above: [...numbers.map((it) => it.element), walker], show };
}
