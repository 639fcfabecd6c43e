/** @import { Screen, Visit } from "../shell/router.js" */
import { get } from "../server/api.js";
import { address } from "../shell/address.js";
import { h } from "../ui/dom.js";
import { workbench } from "../workbench/workbench.js";
import { assessmentBar } from "./bar.js";
import { refreshMock } from "./latest.js";
import { setupPage } from "./setup.js";

/** @param {Visit} visit @returns {Promise<Screen>} */
export async function assessmentScreen(visit) {
  const [workspace, mock] = await Promise.all([get("workspace"), refreshMock()]);
  if (!mock || mock.state === "finished") {
    if (visit.id) return { redirect: address(mock ? "debrief" : "assessment") };
    return { title: "Assessment", content: setupPage(workspace, (await get("problems")).problems, mock) };
  }
  if (!mock.problems.some((task) => task.problem === visit.id)) {
    return { redirect: address("assessment", mock.problems[0].problem) };
  }
  const problem = await get("problem", { id: visit.id });
  const onSubmitted = () => void refreshMock().catch(() => {});
  const bench = workbench({ workspace, problem, visit, mock: mock.mock, onSubmitted });
  return {
    title: `Assessment: ${problem.title}`,
    content: h("div", "assessment", assessmentBar(mock, visit), bench),
  };
}
