import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

// Unlike `import`, `require` looks in NODE_PATH.
const { chromium } = createRequire(import.meta.url)("playwright-core");

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchChromium() {
  const candidates = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = candidates.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error("the browser tests need `chromium` on PATH");
  return chromium.launch({ executablePath, args: OFFLINE });
}
