// What the server sends, as far as the page reads it. docs/routes.md and docs/json.md describe the fields.

/** @import { Figure } from "../figures/index.js" */

/** @typedef {null | boolean | number | bigint | string | ValueList} Value */
/** @typedef {Value[]} ValueList */
/** @typedef {string | Record<string, Value>} Input A text is a program's stdin. */
/** @typedef {Record<string, string>} Values */
/** @typedef {"easy" | "medium" | "hard"} Difficulty */
/**
 * @typedef {"accepted" | "wrong_answer" | "time_limit" | "memory_limit" | "output_limit" | "runtime_error"
 *   | "compile_error" | "error"} Verdict
 */
/** @typedef {string | { tag: string, children?: DocumentNode[], href?: string, start?: number }} DocumentNode */
/** @typedef {{ time_ms: number, memory_kib: number }} Limits */
/** @typedef {{ passed: number, total: number }} TestCount */

/** @typedef {{ name: string, title: string, problems: string[] }} Plan */
/** @typedef {{ name: string, difficulties: Difficulty[], minutes: number }} Preset */
/**
 * @typedef {{ root: string, languages: { name: string, extension: string }[], language: string, plans: Plan[],
 *   presets: Preset[] }} Workspace
 */
/**
 * @typedef {{ id: string, title: string, difficulty: Difficulty | null, tags: string[], bundled: boolean,
 *   solved: boolean, unproven: boolean, submits: number, best_score: number, due_at_ms: number | null }} Listed
 */
/**
 * @typedef {{ problem?: string, title: string, difficulty: Difficulty | null, reason: string,
 *   kind: "mock" | "unfinished" | "due" | "new" | "unproven" }} Suggestion
 */
/** @typedef {{ from: "interactor" | "solution" | "judge", text: string }[]} Dialogue */
/**
 * @typedef {{ input: Input | null, expected: Value, dialogue?: Dialogue, explanation: string | null,
 *   figures?: Figure[] }} Example
 */
/** @typedef {{ name: string, type: string }} Parameter */
/**
 * @typedef {{ id: string, title: string, difficulty: Difficulty | null, tags: string[],
 *   document: DocumentNode[] | null, signature: string | null, defines: string[], constraints: string[],
 *   stated: string[], unread: string[], limits: Limits, time_factors: Record<string, number>, examples: Example[],
 *   parameters: Parameter[], hints: string[], total_hints: number, has_editorial: boolean, has_answers: boolean,
 *   bundled: boolean, in_mock: boolean, interactive: boolean, channels: string[] }} Problem
 */
/** @typedef {{ number: number, own: boolean, name: string | null, values: Values, expected: string | null }} Case */

/** @typedef {{ id: string, language?: string, mock?: number }} AttemptName */
/** @typedef {{ file: string, language: string, text: string, version: string | null, kept?: string | null }} AttemptFile */
/**
 * @typedef {{ number: number, at_ms: number, language: string, verdict: Verdict, score: number,
 *   hint: string | null, kept: boolean }} PastSubmit
 */

/**
 * @typedef {{ id: number, name: string, status: "passed" | "failed" | "skipped", passed: number, total: number,
 *   hidden: boolean }} Group
 */
/** @typedef {"whole" | { item: number } | { text: { expected: number, actual: number } }} Place */
/**
 * @typedef {{ input: Input, expected: Value, actual: Value, prints: string | null, printed_bytes?: number,
 *   dialogue?: Dialogue, figures?: Figure[] }} Shown
 */
/**
 * @typedef {Shown & { group: string, case: string | null, place: Place, is_smallest: boolean, varies: boolean,
 *   expected_by: string | null, reference_time_ms: number | null, message?: string, replay?: string | null }} Failure
 */
/**
 * @typedef {{ file: string, problem: string | null, mode: "one_input" | "listed" | "submit" | "stress" | "profile",
 *   verdict: Verdict, message: string | null, passed: number, total: number, unchecked: number, score: number,
 *   max_time_ms: number, peak_memory_kib: number, coverage: "listed" | "generated" | "exhaustive", groups: Group[],
 *   failure: Failure | null, hint: string | null, warnings: string[], shown?: Shown[],
 *   mock?: { counted: boolean }, tests?: TestCount & { verdicts: (Verdict | null)[] } }} Report
 */
/** @typedef {{ size: number, time_ms: number, reference_time_ms: number | null }} Point */
/** @typedef {{ best: string, also_fits: string[], clear: boolean, power: number }} Growth */
/**
 * @typedef {{ prospect: "holds" | "tight" | "too_slow" | "unknown", largest: number, limit_ms: number,
 *   least_ms: number | null, most_ms: number | null, measured: boolean, too_slow_at: number | null }} Outlook
 */
/**
 * @typedef {{ file: string, verdict: Verdict | null, message: string | null, failure: Failure | null,
 *   size: string | null, points: Point[], growth: Growth | null, reference_growth: Growth | null,
 *   outlook: Outlook | null, hint: string | null, warnings: string[] }} Profile
 */
/**
 * @typedef {{ name: "busy" | "note" | "warning", data: string } | { name: "planned", data: Group[] }
 *   | { name: "progress", data: { group: number, done: number, total: number | null } }
 *   | { name: "failing", data: { group: number, text: string } }
 *   | { name: "group_done", data: Group } | { name: "judged" | "explained", data: Report }
 *   | { name: "built" | "searching" | "shrinking", data: unknown }} JobEvent
 */

/**
 * @typedef {{ problem: string, title: string, difficulty: Difficulty | null, verdict: Verdict | null, score: number,
 *   tests: TestCount | null, slipped: boolean, submits: number, seconds_spent: number, report: Report | null }} Task
 */
/**
 * @typedef {{ mock: number, state: "running" | "time_up" | "finished", started_at_ms: number, deadline_ms: number,
 *   seconds_used: number, score: number, tests: TestCount | null, problems: Task[] }} Mock
 */
/** @typedef {{ solved: number, total: number, median_seconds_to_solve: number | null }} Share */
/**
 * @typedef {Share & { submits: number, difficulties: Partial<Record<Difficulty, Share>>,
 *   rejections: { verdict: Verdict, count: number }[], mistakes: { problem: string, hint: string, count: number }[],
 *   mocks: { at_ms: number, problems: string[], score: number, tests: TestCount | null }[] }} Stats
 */
/** @typedef {{ at_ms: number, accepted: boolean }} Activity */
/** @typedef {{ text: string, why: string, detail?: string }} Unread */
/**
 * @typedef {{ problem: string, title: string, signatures: string[], cases: number, constraints: string[],
 *   unread: Unread[], limits: Limits, comparison: string[], listed_only: string | null, notes: string[] }} Created
 */

/**
 * @typedef {{
 *   workspace: Workspace,
 *   problems: { problems: Listed[], errors: string[] },
 *   next: Suggestion,
 *   stats: Stats,
 *   activity: { submits: Activity[] },
 *   problem: Problem,
 *   attempt: AttemptFile,
 *   submits: { submits: PastSubmit[] },
 *   submitted: PastSubmit & { source: string },
 *   changes: { from: PastSubmit, diff: string },
 *   cases: { cases: Case[] },
 *   mock: { latest: Mock | null },
 * }} GetAnswers
 */
/**
 * @typedef {{
 *   hint: { hints: string[] },
 *   editorial: { document: DocumentNode[] },
 *   solutions: { solutions: { file: string, language: string, source: string }[] },
 *   attempt: AttemptFile,
 *   "attempt/reset": AttemptFile,
 *   input: { errors: { message: string, parameter: string | null }[], figures?: Figure[] },
 *   "cases/add": { added: boolean, place: string },
 *   "cases/edit": { added: boolean, place: string },
 *   "cases/delete": { place: string },
 *   "mock/begin": Mock,
 *   new: { created: Created, problem: Problem },
 *   unread: { unread: string[], listed_only: string | null, notes: string[] },
 * }} PostAnswers
 */
/**
 * @typedef {{
 *   run: Report,
 *   submit: Report,
 *   stress: Report,
 *   profile: Profile | Report,
 *   "mock/finish": Mock,
 *   reference: { file: string, cases: number, listed_only: string | null, notes: string[] },
 * }} JobResults
 */

// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
