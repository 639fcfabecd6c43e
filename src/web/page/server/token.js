// The link's token. It is shared through storage, so an old tab learns the token of a restarted server.

import { recall, remember } from "../ui/storage.js";

let unstored = "";

/** Takes the token out of the address, where it would end up in bookmarks and screenshots. */
export function adoptToken() {
  const given = new URLSearchParams(location.search).get("token");
  if (given === null) return;
  if (!remember("token", given)) unstored = given;
  history.replaceState(null, "", location.pathname + location.hash);
}

export function token() {
  return unstored || (recall("token") ?? "");
}
