// How a solution's time grows.

/** @import { Growth, Outlook, Profile } from "../server/types.js" */
/** @import { Actions } from "./failure.js" */
import { verdictBadge } from "../ui/badges.js";
import { h } from "../ui/dom.js";
import { count, duration } from "../ui/format.js";
import { asSentence, withCode } from "../ui/prose.js";
import { callout } from "../ui/states.js";
import { failureView, messageView } from "./failure.js";
import { growthPlot } from "./growth-plot.js";

/** @type {Record<Outlook["prospect"], [tone: "good" | "notice" | "bad", words: string]>} */
const PROSPECTS = {
  holds: ["good", "It holds."],
  tight: ["notice", "It is tight."],
  too_slow: ["bad", "It is too slow."],
  unknown: ["notice", "The time at the largest input is unknown."],
};

/** @param {Profile} profile @param {Actions} actions */
export function profileView(profile, actions) {
  const { verdict, failure, message, points, outlook } = profile;
  if (verdict) {
    const reason = failure
      ? failureView({ ...failure, message: message ?? "" }, verdict, actions)
      : messageView(message ?? "");
    return h("div", "report stack", h("h2", "", verdictBadge(verdict)), reason);
  }
  const reference =
    profile.reference_growth?.clear && `The reference grows as ${profile.reference_growth.best}.`;
  return h(
    "div",
    "report stack",
    h("div", "report-head", h("h2", "", growthWords(profile.growth)), h("span", "muted", reference)),
    outlook &&
      callout(
        PROSPECTS[outlook.prospect][0],
        h("strong", "", PROSPECTS[outlook.prospect][1]),
        " ",
        estimate(outlook),
      ),
    points.length > 0 && growthPlot(points, profile.size ?? "the input's size"),
    profile.hint && callout("info", withCode(profile.hint)),
    profile.warnings.map((warning) => callout("notice", asSentence(warning))),
  );
}

/** @param {Growth | null} growth */
function growthWords(growth) {
  if (!growth) return "Too few sizes to tell the growth";
  const classes = [growth.best, ...growth.also_fits].join(" or ");
  return growth.clear ? `Grows as ${classes}` : `No clear growth; the nearest is ${growth.best}`;
}

/** @param {Outlook} outlook */
function estimate({
  largest,
  least_ms: least,
  most_ms: most,
  measured,
  limit_ms: limit,
  too_slow_at: tooSlowAt,
}) {
  const end = `The limit is ${duration(limit)}.`;
  if (tooSlowAt !== null)
    return `It ran out of time at n = ${count(tooSlowAt)}, and n goes up to ${count(largest)}. ${end}`;
  if (least === null) return end;
  const range = [...new Set([least, most ?? least].map(duration))].join(" to ");
  return `At the largest n, ${count(largest)}, it ${measured ? "took" : "would take about"} ${range}. ${end}`;
}
