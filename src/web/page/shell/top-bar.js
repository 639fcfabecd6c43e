import { clock } from "../assessment/clock.js";
import { latestMock, refreshMock } from "../assessment/latest.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { address, currentAddress } from "./address.js";
import { switchTheme, theme } from "./theme.js";

const SECTIONS = [
  { title: "Problems", screens: ["problems"] },
  { title: "Assessment", screens: ["assessment", "debrief"] },
  { title: "Progress", screens: ["progress"] },
  { title: "New problem", screens: ["new"] },
];

export function topBar() {
  const links = SECTIONS.map(({ title, screens }) => h("a", { href: address(screens[0]) }, title));
  const reminder = h("div");
  let ticking = new AbortController();

  function draw() {
    const [{ screen }, mock] = [currentAddress(), latestMock.get()];
    links.forEach((link, at) => (link.ariaCurrent = SECTIONS[at].screens.includes(screen) ? "page" : null));
    ticking.abort();
    ticking = new AbortController();
    if (mock?.state !== "running" || screen === "assessment") return fill(reminder);
    const words = ["Back to the assessment", clock(mock, ticking.signal)];
    fill(reminder, h("a", { class: "button reminder", href: address("assessment") }, words));
  }

  function follow() {
    draw();
    // The screen reports a server that is away.
    refreshMock().catch(() => {});
  }

  latestMock.watch(draw);
  addEventListener("hashchange", follow);
  follow();

  const themeButton = h("button", { class: "button quiet square", onclick: switchTheme });
  theme.watch((name) => {
    themeButton.ariaLabel = themeButton.title = `Switch to the ${name === "dark" ? "light" : "dark"} theme`;
    fill(themeButton, icon(name === "dark" ? "sun" : "moon"));
  });
  return h(
    "header",
    "top-bar",
    h("a", { class: "brand", href: address("problems") }, h("span", "logo", icon("check")), "oa-judge"),
    h("nav", { "aria-label": "Screens" }, links),
    reminder,
    themeButton,
  );
}
