// Keeps the editor's text and the attempt's file the same, and loses neither when both change.

/** @import { AttemptFile, AttemptName } from "../server/types.js" */
import { connection, get, post } from "../server/api.js";
import { describe } from "../ui/format.js";
import { every } from "../ui/timing.js";
import { draftsOf } from "./drafts.js";

const [SAVE_AFTER_MS, POLL_MS] = [400, 1000];

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} onReplace The file's text takes the place of the editor's.
 * @property {(file: string) => void} onConflict Another text was moved to this file.
 * @property {(state: "new" | "saved" | "saving" | "failed", reason?: string) => void} onState
 */

/** Requests about attempts go one by one, so that none sees a version that another is replacing. */
let queue = /** @type {Promise<unknown>} */ (Promise.resolve());

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Waits for the saves that have begun. */
export async function savesEnded() {
  await queue;
}

/** @typedef {Awaited<ReturnType<typeof openAttempt>>} Attempt */

/** @param {string} root @param {AttemptName} wanted @param {Listeners} listeners @param {AbortSignal} lifetime */
export async function openAttempt(root, wanted, { onReplace, onConflict, onState }, lifetime) {
  const drafts = draftsOf(root, wanted);
  /** The file as the server last had it. */
  let file = await inTurn(async () => {
    for (const { language, text, base, drop } of drafts.all()) {
      if ((await get("attempt", { ...wanted, language })).text !== text) {
        const { kept } = await post("attempt", { ...wanted, language, text, base });
        if (kept) onConflict(kept);
      }
      drop();
    }
    return get("attempt", wanted);
  });
  const name = { ...wanted, language: file.language };
  let [text, timer, isPolling, hasFailed] = [file.text, 0, false, false];
  const isUnsaved = () => text !== file.text;

  function settle() {
    if (isUnsaved()) drafts.keep({ language: name.language, text, base: file.version });
    else drafts.drop(name.language);
    if (!isUnsaved()) hasFailed = false;
    if (!hasFailed) onState(isUnsaved() ? "saving" : file.version === null ? "new" : "saved");
  }

  /** @param {AttemptFile} changed */
  function adopt(changed) {
    file = changed;
    text = changed.text;
    onReplace(text);
    settle();
  }

  async function write() {
    const sent = text;
    try {
      file = { ...(await post("attempt", { ...name, text: sent, base: file.version })), text: sent };
    } catch (error) {
      hasFailed = true;
      onState("failed", connection.get() === "open" ? describe(error) : undefined);
      throw error;
    }
    if (file.kept) onConflict(file.kept);
    hasFailed = false;
    settle();
  }

  /** A failure shows in the state, and the next poll tries again. */
  const saveQuietly = () => inTurn(async () => isUnsaved() && write()).catch(() => {});

  async function poll() {
    if (isUnsaved()) return saveQuietly();
    const before = file;
    const found = await get("attempt", name, lifetime);
    if (file === before && !isUnsaved() && found.version !== file.version) adopt(found);
  }

  async function pollOnce() {
    if (isPolling || (document.hidden && !isUnsaved())) return;
    isPolling = true;
    await poll().catch(() => {});
    isPolling = false;
  }

  every(POLL_MS, pollOnce, lifetime);
  document.addEventListener("visibilitychange", pollOnce, { signal: lifetime });
  lifetime.addEventListener("abort", saveQuietly);
  const warnOfLoss = (/** @type {Event} */ event) => {
    if (isUnsaved() && !drafts.keep({ language: name.language, text, base: file.version }))
      event.preventDefault();
  };
  addEventListener("beforeunload", warnOfLoss, { signal: lifetime });
  settle();

  return {
    name,
    path: file.file,
    text: () => text,
    /** @param {string} typed */
    edit(typed) {
      text = typed;
      settle();
      clearTimeout(timer);
      timer = window.setTimeout(saveQuietly, SAVE_AFTER_MS);
    },
    /** Makes sure that the file exists and has the editor's text. */
    save: () => inTurn(async () => (isUnsaved() || file.version === null) && write()),
    /** Goes back to the starter, and names the file that keeps the text. */
    reset: () =>
      inTurn(async () => {
        if (isUnsaved()) await write();
        adopt(await post("attempt/reset", name));
        return file.kept;
      }),
  };
}
