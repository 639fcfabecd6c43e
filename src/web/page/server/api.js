// Requests to the server, and whether it answers them.

/** @import { GetAnswers, PostAnswers } from "./types.js" */
import { toast } from "../ui/messages.js";
import { observable } from "../ui/observable.js";
import { parseExactly } from "./json.js";
import { token } from "./token.js";

/** `locked` is a server that refuses the token. */
export const connection = observable(/** @type {"open" | "away" | "locked"} */ ("open"));

/** @type {Set<string>} */
const shownWarnings = new Set();

/**
 * @template {keyof GetAnswers} Route
 * @param {Route} route
 * @param {Record<string, string | number | boolean | undefined>} [values]
 * @param {AbortSignal} [signal]
 * @returns {Promise<GetAnswers[Route]>}
 */
export async function get(route, values = {}, signal) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return read(await request(query ? `${route}?${query}` : route, undefined, signal));
}

/**
 * @template {keyof PostAnswers} Route
 * @param {Route} route @param {object} body @param {AbortSignal} [signal]
 * @returns {Promise<PostAnswers[Route]>}
 */
export async function post(route, body, signal) {
  return read(await request(route, body, signal));
}

/**
 * Gives a response that succeeded, or throws an error that the user can read.
 * @param {string} path @param {object | undefined} body @param {AbortSignal} [signal]
 */
export async function request(path, body, signal) {
  const headers = { Authorization: `Bearer ${token()}`, ...(body && { "Content-Type": "application/json" }) };
  const content = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { headers, signal, cache: "no-store", ...content }).catch(
    (error) => {
      if (signal?.aborted) throw error;
      connection.set("away");
      throw new Error("The server does not answer. Start it again with `judge serve`.");
    },
  );
  connection.set(response.status === 401 ? "locked" : "open");
  if (response.status === 401) throw new Error("Open the link that `judge serve` printed.");
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `The server answered with status ${response.status}.`);
}

/** @param {Response} response */
async function read(response) {
  const answer = parseExactly(await response.text());
  for (const warning of answer.warnings ?? []) {
    // Polling would repeat the same warning every second.
    if (!shownWarnings.has(warning)) toast(warning, "notice");
    shownWarnings.add(warning);
  }
  return answer;
}
