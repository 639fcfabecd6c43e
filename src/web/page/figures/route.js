// The way that a figure's steps take, and the piece that walks it.

import { label, svg } from "./elements.js";

/** @import { Figure, Scene } from "./types.js" */

/** @param {Figure} figure @param {Scene} scene */
export function drawRoute({ steps, piece }, scene) {
  const stops = steps.flatMap(({ at }, step) => (at === null ? [] : { ...scene.item(at), step }));
  // A line would strike through the labels of items that have one.
  const legs = stops.slice(1).flatMap((to, at) => {
    const line = svg("path", { class: "fig-leg", d: `M${stops[at].x},${stops[at].y} L${to.x},${to.y}` });
    return to.isBlank ? { element: line, step: to.step } : [];
  });
  const numbers = stops.slice(1).map(({ x, y, width, height, step, name }, at) => {
    const earlier = stops.slice(1, at + 1).filter((stop) => stop.name === name).length;
    const corner = { x: x - width / 2 + 7 + 14 * earlier, y: y - height / 2 + 7 };
    const disc = svg("circle", { cx: corner.x, cy: corner.y, r: 7 });
    return { element: svg("g", { class: "fig-stop" }, disc, label(corner, String(step), "")), step };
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
    const stop = stops.findLast(({ step }) => step <= now);
    walker.classList.toggle("fig-gone", !stop);
    if (stop) walker.style.transform = `translate(${stop.x}px, ${stop.y}px)`;
  }
  show(0);
  return { below: legs.map((leg) => leg.element), above: [walker, ...numbers.map((it) => it.element)], show };
}
