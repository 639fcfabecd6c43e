/**
 * Wraps work that follows typing: each call waits for a pause, and aborts the call before it.
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {(error: unknown) => void} onError
 * @param {AbortSignal} lifetime
 */
export function latest(work, onError, lifetime) {
  let current = new AbortController();
  return (/** @type {number} */ pauseMs) => {
    current.abort();
    current = new AbortController();
    const signal = AbortSignal.any([current.signal, lifetime]);
    setTimeout(() => {
      if (!signal.aborted) work(signal).catch((error) => signal.aborted || onError(error));
    }, pauseMs);
  };
}

/** Calls `work` at an interval, for as long as `lifetime` lasts. @param {number} ms @param {() => unknown} work @param {AbortSignal} lifetime */
export function every(ms, work, lifetime) {
  if (lifetime.aborted) return;
  const timer = setInterval(work, ms);
  lifetime.addEventListener("abort", () => clearInterval(timer));
}
