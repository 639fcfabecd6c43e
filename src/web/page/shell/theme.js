// Light or dark: as the system has it, until the user chooses.

import { observable } from "../ui/observable.js";
import { recall, remember } from "../ui/storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const wanted = () => recall("theme") ?? (system.matches ? "dark" : "light");

export const theme = observable(wanted());

theme.watch((name) => (document.documentElement.style.colorScheme = name));
system.addEventListener("change", () => theme.set(wanted()));

export function switchTheme() {
  theme.set(theme.get() === "dark" ? "light" : "dark");
  remember("theme", theme.get());
}
