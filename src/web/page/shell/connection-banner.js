import { connection, get } from "../server/api.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { withCode } from "../ui/prose.js";

const RETRY_MS = 1500;
const WORDS = {
  away: "The server is away. What you type is kept here, and is saved once `judge serve` runs again.",
  locked:
    "This tab needs the server's new link. Open the one that `judge serve` printed; what you type is kept here.",
};

/** Says so while the server cannot be used, and keeps trying it. */
export function connectionBanner() {
  const element = h("div", { role: "alert" });
  connection.watch((state) => {
    fill(element, state !== "open" && h("div", "banner", icon("alert"), h("p", "", withCode(WORDS[state]))));
  });
  setInterval(() => connection.get() !== "open" && get("mock").catch(() => {}), RETRY_MS);
  return element;
}
