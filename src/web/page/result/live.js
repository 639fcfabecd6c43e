// A job while it runs.

/** @import { JobEvent } from "../server/types.js" */
/** @import { LiveGroup } from "./groups.js" */
import { fill, h } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { asSentence } from "../ui/prose.js";
import { callout } from "../ui/states.js";
import { groupList } from "./groups.js";

/** Events come far faster than they can be read. */
const REDRAW_MS = 60;
const PHASES = {
  built: "Running the cases",
  searching: "Searching for a failing input",
  shrinking: "Shrinking the failing input",
};

/** @param {string} firstPhase */
export function liveView(firstPhase) {
  /** @type {Map<number, LiveGroup>} */
  const groups = new Map();
  const [phase, list, notes] = [h("span", "", `${firstPhase}…`), h("div"), h("div", "stack")];
  const status = h("div", "report-head", h("h2", "verdict working", h("span", "spinner"), phase));
  const failing = h("div");
  /** The group of the failure that is shown, if there is one. */
  let failingGroup = -1;
  let timer = 0;

  function drawGroups() {
    timer = 0;
    fill(list, groupList([...groups.values()], true));
  }

  /** @param {JobEvent} event */
  function update(event) {
    if (event.name === "busy") phase.textContent = `${sentence(event.data)}…`;
    else if (event.name === "note" || event.name === "warning") {
      notes.append(callout(event.name === "note" ? "info" : "notice", asSentence(event.data)));
    } else if (event.name === "planned") event.data.forEach((group) => groups.set(group.id, group));
    else if (event.name === "failing" && failingGroup < 0) {
      failingGroup = event.data.group;
      fill(failing, callout("notice", `So far: ${event.data.text.replaceAll("\n", "; ")}`));
    } else if (event.name === "group_done") {
      groups.set(event.data.id, { ...event.data, isDone: true });
      if (event.data.id === failingGroup && event.data.status === "passed") {
        failingGroup = -1;
        fill(failing);
      }
    } else if (event.name === "progress")
      Object.assign(groups.get(event.data.group) ?? {}, { progress: event.data });
    else if (event.name === "built" || event.name === "searching" || event.name === "shrinking") {
      phase.textContent = `${PHASES[event.name]}…`;
    }
    timer ||= window.setTimeout(drawGroups, REDRAW_MS);
  }

  return { element: h("div", "live stack", status, list, failing, notes), update };
}
