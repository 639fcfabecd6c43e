// Typed text that the server does not have yet. Each tab has its own draft, so none overwrites another's.

/** @import { AttemptName } from "../server/types.js" */
import { forget, keysFrom, recall, remember } from "../ui/storage.js";

/** @typedef {{ language: string, text: string, base: string | null, at: number }} Draft */

const TAB = crypto.randomUUID();

/** @param {string} root The workspace, since another one may be served on the same port. @param {AttemptName} name */
export function draftsOf(root, { id, mock }) {
  const start = `draft:${JSON.stringify([root, id, mock])}:`;
  return {
    /** @param {Omit<Draft, "at">} draft */
    keep: (draft) =>
      remember(`${start}${draft.language}:${TAB}`, JSON.stringify({ ...draft, at: Date.now() })),
    /** @param {string} language */
    drop: (language) => forget(`${start}${language}:${TAB}`),
    /** Those of every tab, oldest first. */
    all() {
      const found = keysFrom(start).flatMap((key) => {
        const stored = recall(key);
        // Its tab may still be open, and have typed on meanwhile.
        const drop = () => recall(key) === stored && forget(key);
        return stored ? [{ .../** @type {Draft} */ (JSON.parse(stored)), drop }] : [];
      });
      return found.sort((one, other) => one.at - other.at);
    },
  };
}
