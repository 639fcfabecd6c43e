// The shapes of `figures` in the judge's JSON (see docs/pictures.md), and of what each kind draws.

/** @typedef {number | [number, number]} Position An item's index, or a cell's row and column. */
/** @typedef {"accent" | "good" | "bad" | "notice"} Tone */

/**
 * @typedef {object} Mark
 * @property {Position} at
 * @property {string} label
 * @property {Tone} tone
 * @property {string | null} note What the legend says of it.
 * @property {number} from The first step that shows it.
 * @property {number | null} until The first step that no longer does.
 */

/** @typedef {{ at: Position | null, caption: string }} Step */

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {number | number[] | null} color
 * @property {number | number[] | null} background
 * @property {boolean} bold
 * @property {boolean} dim
 * @property {boolean} italic
 * @property {boolean} underline
 * @property {boolean} inverse
 */

/**
 * @typedef {object} Grid
 * @property {"grid"} kind
 * @property {string[][]} rows
 * @property {[number, number]} origin The numbers of the first row and column.
 * @property {number | null} block The side of the blocks that it is divided into.
 */

/** @typedef {{ from: number, to: number, label: string }} Edge */
/** @typedef {{ kind: "tree", nodes: string[], children: (number | null)[][] }} Tree */
/** @typedef {{ kind: "list", nodes: string[], cycle: number | null, links: Edge[] }} List */
/** @typedef {{ kind: "graph", nodes: string[], edges: Edge[], directed: boolean }} Graph */
/** @typedef {{ kind: "intervals", intervals: [number, number][] }} Intervals */
/** @typedef {{ kind: "bars", heights: number[] }} Bars */
/** @typedef {{ kind: "text", rows: Span[][] }} TextPicture */

/**
 * @typedef {object} Common
 * @property {string | null} name
 * @property {string | null} caption
 * @property {Mark[]} marks
 * @property {Step[]} steps
 * @property {string | null} piece What walks the steps.
 */

/** @typedef {Common & (Grid | Tree | List | Graph | Intervals | Bars | TextPicture)} Figure */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number, radius: number }} Box A box around its centre. */

/**
 * @typedef {object} Scene
 * @property {SVGElement[]} parts
 * @property {Box[]} extent Boxes that together hold all the parts.
 * @property {(at: Position) => Box & { name: string, isBlank?: boolean }} item
 * @property {string} description The same in words, for a screen reader.
 */

// Only a module can lend its types to others.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
