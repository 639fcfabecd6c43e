import { svg } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { label, rectangle, textBox, textWidth } from "./elements.js";

/** @import { Grid, Position, Scene } from "./types.js" */

/** @param {Grid} grid @returns {Scene} */
export function drawGrid({ rows, origin, block }) {
  const [cells, columns] = [rows.flat(), rows[0].length];
  const isBoard = cells.every((cell) => cell === "");
  const height = Math.max(27, Math.min(isBoard ? 48 : 32, Math.floor(320 / Math.max(rows.length, columns))));
  const width = Math.max(height, ...cells.map((cell) => textWidth(cell) + 10));
  /** @param {number} row @param {number} column */
  const box = (row, column) => ({
    x: (column + 0.5) * width,
    y: (row + 0.5) * height,
    width,
    height,
    radius: 0,
  });

  const shadeOf = block ? () => 0 : shading(cells);
  const parts = rows.flatMap((line, row) =>
    line.flatMap((cell, column) => {
      const square = rectangle(box(row, column), "fig-cell");
      const isDark = isBoard && (row + origin[0] + column + origin[1]) % 2 === 1;
      square.style.setProperty("--shade", `${shadeOf(cell)}%`);
      square.classList.toggle("fig-dark", isDark);
      square.classList.toggle("fig-wall", cell === "#");
      return [square, label(box(row, column), cell, cell === "." ? "fig-small" : "fig-label")];
    }),
  );
  if (block) {
    const starts = (/** @type {number} */ count) => [...Array(count).keys()].filter((at) => at % block === 0);
    const across = [...starts(rows.length), rows.length].map(
      (row) => `M0,${row * height} H${columns * width}`,
    );
    const down = [...starts(columns), columns].map(
      (column) => `M${column * width},0 V${rows.length * height}`,
    );
    parts.push(svg("path", { class: "fig-block", d: [...across, ...down].join(" ") }));
  }

  const margin = textWidth(String(origin[0] + rows.length), 11) / 2 + 7;
  const numbers = [
    ...rows.map((_, row) => ({ x: -margin, y: box(row, 0).y, text: String(origin[0] + row) })),
    ...rows[0].map((_, column) => ({ x: box(0, column).x, y: -11, text: String(origin[1] + column) })),
  ];
  const lines = rows.map(
    (line, row) => `Row ${origin[0] + row}: ${line.map((cell) => cell || "empty").join(", ")}.`,
  );
  const size = `${counted(rows.length, "row")} and ${counted(columns, "column")}`;
  return {
    parts: [...parts, ...numbers.map((number) => label(number, number.text, "fig-small"))],
    extent: [box(rows.length - 1, columns - 1), ...numbers.map((number) => textBox(number, number.text))],
    item: (/** @type {Position} */ at) => {
      const [row, column] = /** @type {[number, number]} */ (at);
      const name = `row ${origin[0] + row}, column ${origin[1] + column}`;
      return { ...box(row, column), name, isBlank: rows[row][column] === "" };
    },
    description: isBoard ? `A board of ${size}.` : `A grid of ${size}. ${lines.join(" ")}`,
  };
}

/**
 * How strongly to tint a cell, in percent. Numbers go by their rank, and of two symbols the later stands out, so that
 * islands and slopes show at a glance.
 * @param {string[]} cells @returns {(cell: string) => number}
 */
function shading(cells) {
  const values = [...new Set(cells)];
  const areNumbers = values.every((value) => /^-?\d+(\.\d+)?$/.test(value));
  if (!areNumbers && (values.length > 2 || values.includes("#"))) return () => 0;
  const ranked = areNumbers ? values.toSorted((a, b) => Number(a) - Number(b)) : values.toSorted();
  return (cell) => (34 * ranked.indexOf(cell)) / Math.max(1, ranked.length - 1);
}
