// Runs one job at a time on the editor's code, and shows it in its panel.

/** @import { Actions } from "../result/failure.js" */
/** @import { JobEvent, Profile, Report } from "../server/types.js" */
/** @import { CodePane } from "./code-pane.js" */
/** @import { JobPanels } from "./job-panels.js" */
/** @import { Bench } from "./workbench.js" */
import { marksOf } from "../editor/marks.js";
import { nextCard } from "../problems/next-card.js";
import { liveView } from "../result/live.js";
import { profileView } from "../result/profile.js";
import { reportView, spoken } from "../result/report.js";
import { runJob } from "../server/job.js";
import { h } from "../ui/dom.js";
import { describe, sentence } from "../ui/format.js";
import { announce } from "../ui/messages.js";
import { observable } from "../ui/observable.js";
import { withCode } from "../ui/prose.js";
import { callout } from "../ui/states.js";

/** @typedef {"run" | "submit" | "stress" | "profile"} JobKind */
/** @typedef {ReturnType<typeof createJobs>} Jobs */

/** @type {Record<JobKind, keyof JobPanels>} */
const PANELS = { run: "result", submit: "result", stress: "stress", profile: "growth" };

/** @type {Set<Promise<void>>} */
const unfinished = new Set();

/** Waits for the jobs that go on, so that a submit is scored before its assessment ends. */
export async function jobsEnded() {
  await Promise.all(unfinished);
}

/**
 * @param {Bench} bench @param {CodePane} code @param {JobPanels} panels
 * @param {{ actions: Actions, reveal: (panel: string) => void, makeRoom: () => void,
 *   onSubmitted: () => void }} listeners
 */
export function createJobs({ visit, mock }, code, panels, { actions, reveal, makeRoom, onSubmitted }) {
  const running = observable(/** @type {AbortController | null} */ (null));

  /** @param {JobKind} kind @param {object} [values] */
  async function start(kind, values) {
    if (running.get()) return;
    const done = run(kind, values);
    unfinished.add(done);
    await done.finally(() => unfinished.delete(done));
  }

  /** @param {JobKind} kind @param {object} [values] */
  async function run(kind, values) {
    const [job, panel, live] = [new AbortController(), panels[PANELS[kind]], liveView("Building")];
    // An assessment's submit goes on when the user turns to the next problem, so that it still counts.
    const signal =
      kind === "submit" && mock !== undefined ? job.signal : AbortSignal.any([job.signal, visit.signal]);
    /** @type {HTMLElement | undefined} */
    let verdict;
    running.set(job);
    panel.show(live.element);
    reveal(PANELS[kind]);
    announce("Running");
    try {
      const { name, mark } = await code.save();
      mark([]);

      /** @param {Report | Profile} result @param {string} [pending] */
      const show = (result, pending) => {
        if (!verdict) announce("groups" in result ? spoken(result) : "The growth is measured.");
        verdict = "groups" in result ? reportView(result, actions) : profileView(result, actions);
        panel.show(verdict, pending && h("p", "row muted pending", h("span", "spinner"), pending));
        makeRoom();
        mark(marksOf(result));
      };
      /** @param {JobEvent} event */
      const listener = (event) => {
        // An assessment's verdict is not final before its tests have run.
        if (event.name !== "judged" || mock !== undefined) return live.update(event);
        show(event.data, event.data.failure ? "Looking for the cause…" : undefined);
      };
      const result = await runJob(kind, { ...name, ...values }, listener, signal);
      show(result);
      if (kind === "submit" && mock === undefined && result.verdict === "accepted") {
        const next = nextCard();
        panel.show(verdict, next.element);
        next.load("");
      }
    } catch (error) {
      const words = signal.aborted ? "Stopped." : sentence(describe(error));
      panel.show(callout(signal.aborted ? "info" : "bad", h("p", "lines", withCode(words))), verdict);
      if (!visit.signal.aborted) announce(words);
    }
    running.set(null);
    if (kind === "submit") onSubmitted();
  }

  return { start, running, stop: () => running.get()?.abort(), save: code.save };
}
