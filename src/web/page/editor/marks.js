/** @typedef {{ line: number, message: string }} Mark */

/**
 * The lines of `file` that a compiler's or a crash's message names, as in `attempt.py:12`.
 * @param {{ file: string, message: string | null, failure: { message?: string } | null }} report
 * @returns {Mark[]}
 */
export function marksOf({ file, message, failure }) {
  const name = (file.split("/").at(-1) ?? "").replace(/\W/g, "\\$&");
  const place = new RegExp(`(?<![\\w.-])${name}:(\\d+)(?::\\d+)?:?(.*)`);
  const lines = (message ?? failure?.message ?? "").split("\n", 500);
  /** @type {Map<number, string>} */
  const marks = new Map();
  lines.forEach((text, at) => {
    const found = place.exec(text);
    if (!found) return;
    // Rust gives the place below the error, and a stack trace gives it below the exception.
    const words = text.trimStart().startsWith("-->")
      ? lines[at - 1]
      : found.index === 0
        ? found[2].trim()
        : lines[0];
    if (!/^(warning|note)\b/.test(words) && !marks.has(Number(found[1])))
      marks.set(Number(found[1]), words || text);
  });
  const all = [...marks].map(([line, words]) => ({ line, message: words }));
  // Only the innermost frame of a crash is at fault.
  return failure ? all.slice(0, 1) : all;
}
