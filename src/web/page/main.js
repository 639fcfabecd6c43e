// Puts the shell on the page, and shows the screen that the address names.

import { assessmentScreen } from "./assessment/screen.js";
import { debriefScreen } from "./assessment/debrief.js";
import { newProblemScreen } from "./new/screen.js";
import { problemsScreen } from "./problems/screen.js";
import { progressScreen } from "./progress/screen.js";
import { adoptToken } from "./server/token.js";
import { connectionBanner } from "./shell/connection-banner.js";
import { route } from "./shell/router.js";
import { topBar } from "./shell/top-bar.js";
import { h } from "./ui/dom.js";
import { messageRegions } from "./ui/messages.js";
import { workbenchScreen } from "./workbench/screen.js";

adoptToken();
const main = h("main", { tabindex: -1 });
const skip = h("button", { class: "button skip", onclick: () => main.focus() }, "Skip to the content");
document.body.append(skip, topBar(), connectionBanner(), main, ...messageRegions);
route(main, {
  problems: (visit) => (visit.id ? workbenchScreen(visit) : problemsScreen(visit)),
  assessment: assessmentScreen,
  debrief: debriefScreen,
  progress: progressScreen,
  new: newProblemScreen,
});
