/**
 * A value that tells its watchers of each change.
 * @template T
 * @param {T} value
 */
export function observable(value) {
  const changes = new EventTarget();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      if (next === value) return;
      value = next;
      changes.dispatchEvent(new Event("change"));
    },
    /** Calls `watcher` now too. @param {(value: T) => void} watcher @param {AbortSignal} [signal] */
    watch(watcher, signal) {
      changes.addEventListener("change", () => watcher(value), { signal });
      watcher(value);
    },
  };
}
