/** @import { JobEvent, JobResults } from "./types.js" */
import { request } from "./api.js";
import { parseExactly } from "./json.js";

/**
 * Runs a job to its result. Aborting `signal` closes the connection, which ends the job.
 * @template {keyof JobResults} Route
 * @param {Route} route @param {object} body
 * @param {(event: JobEvent) => void} listener @param {AbortSignal} [signal]
 * @returns {Promise<JobResults[Route]>}
 */
export async function runJob(route, body, listener, signal) {
  let name = "";
  for await (const line of lines(await request(route, body, signal))) {
    if (line.startsWith("event:")) name = line.slice("event:".length).trim();
    if (!line.startsWith("data:")) continue;
    const data = parseExactly(line.slice("data:".length));
    if (name === "result") return data;
    if (name === "error") throw new Error(data.error);
    listener(/** @type {JobEvent} */ ({ name, data }));
  }
  signal?.throwIfAborted();
  throw new Error("The server went away before the job ended.");
}

/** The whole lines of a response, until it ends or breaks off. @param {Response} response */
async function* lines(response) {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  let begun = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) return;
    const parts = decoder.decode(chunk.value, { stream: true }).split("\n");
    parts[0] = begun + parts[0];
    begun = parts.pop() ?? "";
    yield* parts;
  }
}
