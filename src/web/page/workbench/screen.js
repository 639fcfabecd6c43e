/** @import { Screen, Visit } from "../shell/router.js" */
import { loadMonaco } from "../editor/monaco.js";
import { get } from "../server/api.js";
import { address } from "../shell/address.js";
import { workbench } from "./workbench.js";

/** @param {Visit} visit @returns {Promise<Screen>} */
export async function workbenchScreen(visit) {
  // The editor's pane reports a failure.
  loadMonaco().catch(() => {});
  const [workspace, problem] = await Promise.all([get("workspace"), get("problem", { id: visit.id })]);
  if (problem.in_mock) return { redirect: address("assessment", problem.id) };
  return { title: problem.title, content: workbench({ workspace, problem, visit }) };
}
