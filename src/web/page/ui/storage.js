// The browser's storage, which may be full or forbidden.

const PREFIX = "oa-judge:";

/** @param {string} key */
export function recall(key) {
  return guarded(() => localStorage.getItem(PREFIX + key), null);
}

/** Says whether it could be stored. @param {string} key @param {string} text */
export function remember(key, text) {
  return guarded(() => {
    localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

/** @param {string} key */
export function forget(key) {
  guarded(() => localStorage.removeItem(PREFIX + key), undefined);
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = guarded(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** @template T @param {() => T} use @param {T} fallback */
function guarded(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}
