const LONG_INTEGER = /[:,[]-?\d{16,}[,\]}]/;

/**
 * Parses JSON, and gives a bigint for each integer that a number would round.
 * @param {string} text
 * @returns {any}
 */
export function parseExactly(text) {
  // A reviver is called for every item, which a large input can do without.
  return LONG_INTEGER.test(text) ? JSON.parse(text, exact) : JSON.parse(text);
}

/** @param {string} _key @param {unknown} value @param {{ source?: string }} [context] */
function exact(_key, value, context) {
  const source = typeof value === "number" && !Number.isSafeInteger(value) ? context?.source : undefined;
  return source && /^-?\d+$/.test(source) ? BigInt(source) : value;
}
