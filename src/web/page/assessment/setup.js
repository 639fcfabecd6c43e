// The choices before an assessment.

/** @import { Listed, Mock, Preset, Workspace } from "../server/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { patternsOf } from "../problems/state.js";
import { post } from "../server/api.js";
import { address } from "../shell/address.js";
import { DIFFICULTIES, difficultyBadge, pageHead } from "../ui/badges.js";
import { field, languageSelect, optionsOf, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted, dayAndTime, describe, label, testCount } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { asSentence } from "../ui/prose.js";
import { callout } from "../ui/states.js";

const RULES = [
  [
    "The clock keeps running",
    "A reload or a restart changes nothing. A submit counts if it began before the deadline.",
  ],
  [
    "Tests stay hidden",
    "You see how many pass, and the examples in full. There are no tags, hints or solutions.",
  ],
  [
    "Your best submit counts",
    "Afterwards the debrief shows each smallest failing input, with its likely cause.",
  ],
];

/** @param {Workspace} workspace @param {Listed[]} problems @param {Mock | null} last */
export function setupPage(workspace, problems, last) {
  const count = h("input", { type: "number", min: 1, max: 10, value: 2, required: true });
  const minutes = h("input", { type: "number", min: 1, max: 1440, value: 60, required: true });
  const difficulty = anyOf("Mixed", DIFFICULTIES);
  const pattern = anyOf("Any", patternsOf(problems));
  const plan = select(
    [
      ["", "All problems"],
      ...workspace.plans.map(({ name, title }) => /** @type {[string, string]} */ ([name, title])),
    ],
    "",
  );
  const language = languageSelect(workspace);
  const custom = h(
    "fieldset",
    { class: "fields even", hidden: true, disabled: true, "aria-label": "Custom format" },
    field("Problems", count),
    field("Minutes", minutes),
    field("Difficulty", difficulty),
  );
  const refusal = h("div", { role: "alert" });
  const begin = h("button", "button primary large", "Start the clock", icon("arrow"));
  /** @returns {string} */
  const preset = () => String(new FormData(form).get("format"));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (begin.ariaBusy) return;
    const format = preset()
      ? { preset: preset() }
      : {
          count: count.valueAsNumber,
          minutes: minutes.valueAsNumber,
          difficulties: difficulty.value ? [difficulty.value] : [],
        };
    begin.ariaBusy = "true";
    try {
      const tags = pattern.value ? [pattern.value] : [];
      const mock = await post("mock/begin", {
        ...format,
        tags,
        plan: plan.value || undefined,
        language: language.value,
      });
      location.hash = address("assessment", mock.problems[0].problem);
    } catch (error) {
      fill(refusal, callout("bad", asSentence(describe(error))));
    }
    begin.ariaBusy = null;
  }

  const form = h(
    "form",
    {
      class: "card stack loose",
      onsubmit,
      onchange: () => (custom.hidden = custom.disabled = preset() !== ""),
    },
    h(
      "div",
      { class: "formats", role: "radiogroup", "aria-label": "Format" },
      workspace.presets.map(presetCard),
      formatCard("", "Custom", "Your own length and mix"),
    ),
    custom,
    h(
      "div",
      "fields even",
      field("Language", language),
      field("Problems from", plan),
      field("Pattern", pattern),
    ),
    refusal,
    h("div", "row", begin),
  );
  return h(
    "div",
    "page slim stack loose",
    pageHead("Assessment", "A timed test on problems that you have not solved"),
    form,
    h(
      "div",
      "rules",
      RULES.map(([title, text]) => h("div", "", h("h2", "", title), h("p", "muted", text))),
    ),
    last && lastCard(last),
  );
}

/** @param {string} any @param {string[]} names */
function anyOf(any, names) {
  return select([["", any], ...optionsOf(names)], "");
}

/** @param {Preset} preset @param {number} at */
function presetCard({ name, difficulties, minutes }, at) {
  const size = `${counted(difficulties.length, "problem")} · ${minutes}\u00a0min`;
  return formatCard(name, label(name), size, difficulties.map(difficultyBadge), at === 0);
}

/** @param {string} value @param {string} title @param {string} size @param {Child} [badges] */
function formatCard(value, title, size, badges, checked = false) {
  const input = h("input", { type: "radio", name: "format", value, checked });
  return h(
    "label",
    "format",
    h("span", "row", h("strong", "grow", title), input),
    h("span", "muted", size),
    h("span", "row wrap", badges),
  );
}

/** @param {Mock} mock */
function lastCard({ started_at_ms: started, score, tests }) {
  const facts = [dayAndTime(started), `score ${score}`, tests && testCount(tests)]
    .filter(Boolean)
    .join(" · ");
  const words = h("div", "grow", h("h2", "", "Your last assessment"), h("p", "muted", facts));
  return h(
    "section",
    "card row",
    words,
    h("a", { class: "button", href: address("debrief") }, "See the debrief"),
  );
}
