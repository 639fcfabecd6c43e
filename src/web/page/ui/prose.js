// Text for reading: statements, editorials and the judge's messages.

/** @import { DocumentNode } from "../server/types.js" */
/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";
import { sentence } from "./format.js";

/** @type {(keyof HTMLElementTagNameMap)[]} */
const TAGS = [
  "p",
  "h3",
  "ul",
  "ol",
  "li",
  "blockquote",
  "pre",
  "code",
  "em",
  "strong",
  "br",
  "hr",
  "table",
  "tr",
  "th",
  "td",
];

/** @param {DocumentNode[] | null} nodes */
export function prose(nodes) {
  return h("div", "prose", nodes?.map(draw));
}

/** A sentence in which backquotes mark code. @param {string} text @returns {Child} */
export function withCode(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? h("code", "", part) : part));
}

/** One of the judge's messages, which start in lower case. @param {string} text */
export function asSentence(text) {
  return withCode(sentence(text));
}

/** Raises the exponent of each 10^5. @param {string} text @returns {Child} */
export function withPowers(text) {
  const raised = (/** @type {string} */ part) => h("sup", "", h("span", "unseen", "^"), part);
  return text.split(/(?<=\d)\^(-?\d+)/).map((part, index) => (index % 2 ? raised(part) : part));
}

/** @param {DocumentNode} node @returns {Child} */
function draw(node) {
  if (typeof node === "string") return node;
  const children = node.children?.map(draw);
  if (node.tag === "a" && /^https?:/i.test(node.href ?? "")) {
    return h("a", { href: node.href, target: "_blank", rel: "noopener noreferrer" }, children);
  }
  return h(TAGS.find((tag) => tag === node.tag) ?? "span", { start: node.start }, children);
}
