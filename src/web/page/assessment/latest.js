// The latest assessment, which the top bar and the screens share.

/** @import { Mock } from "../server/types.js" */
import { get } from "../server/api.js";
import { observable } from "../ui/observable.js";

export const latestMock = observable(/** @type {Mock | null} */ (null));

let asked = 0;

export async function refreshMock() {
  const turn = ++asked;
  const { latest } = await get("mock");
  // An unchanged assessment is not drawn again, which would drop the focus.
  const lasting = (/** @type {Mock | null} */ mock) =>
    JSON.stringify([mock?.mock, mock?.state, mock?.problems]);
  if (turn === asked && lasting(latest) !== lasting(latestMock.get())) latestMock.set(latest);
  return latest;
}
