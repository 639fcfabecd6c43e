// Runs a test against a fresh server and browser context. A console error or a foreign request fails it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "./chromium.mjs";
import { writeTallest } from "./problems.mjs";
import { Server } from "./server.mjs";

/** Only a test that has failed waits this long. */
const PATIENCE_MS = Number(process.env.JUDGE_TEST_PATIENCE_MS ?? 120_000);
/** What Chromium itself logs for a request that is refused, or whose server has gone. */
export const REFUSED = /^Failed to load resource: .* status of 422/;
export const AWAY = /^Failed to load resource: (net::ERR_|.* status of 401)/;

let browser;
after(async () => (await browser)?.close());

export function pageTest(name, body, { tolerated } = {}) {
  test(name, async (t) => {
    const [server, faults] = [new Server(), []];
    const context = await (
      await (browser ??= launchChromium())
    ).newContext({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    t.after(async () => {
      await context.close();
      await server.remove();
    });
    writeTallest(server);
    await server.start();
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (message.type() === "error" && !tolerated?.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== server.url.origin) faults.push(`a request to ${request.url()}`);
    });
    const newTab = async () => new Tab(await context.newPage(), server);
    const tab = await newTab();
    await body({ server, tab, page: tab.page, newTab });
    assert.deepEqual(faults, []);
  });
}

/** Waits until `read` gives a value that equals or matches `wanted`. */
export async function eventually(read, wanted) {
  const check =
    wanted instanceof RegExp
      ? (value) => assert.match(value ?? "", wanted)
      : (value) => assert.deepEqual(value, wanted);
  for (const end = Date.now() + PATIENCE_MS; ; await pause(50)) {
    try {
      return check(await read());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** What a user does in one browser tab. */
class Tab {
  constructor(page, server) {
    Object.assign(this, { page, server });
  }

  open(address) {
    return this.page.goto(`${this.server.url.href}#/${address}`);
  }

  async openEditor(address) {
    await this.open(address);
    await this.page.locator(".view-line").first().waitFor();
  }

  press(name, scope = this.page) {
    return scope.getByRole("button", { name, exact: true }).click();
  }

  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  turnTo(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  confirm(name) {
    return this.press(name, this.page.getByRole("dialog"));
  }

  sees(text) {
    return this.page
      .locator("main, .banner, .toast")
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor();
  }

  /** Waits until the elements that are shown have these texts. */
  reads(selector, wanted) {
    const texts = () => this.page.locator(selector).filter({ visible: true }).allTextContents();
    return eventually(async () => (Array.isArray(wanted) ? texts() : (await texts()).join("\n")), wanted);
  }

  /** Replaces the editor's text by a paste, which it does not indent. */
  async write(code) {
    await this.page.getByRole("textbox", { name: "Code editor" }).focus();
    await this.page.keyboard.press("Control+a");
    await this.paste(code);
  }

  async paste(text) {
    await this.page.bringToFront();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("Control+v");
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(`Download ${name}`)]);
    return fs.readFileSync(await file.path(), "utf8");
  }

  showsCode(pattern) {
    return eventually(
      async () => (await this.page.locator(".view-lines").innerText()).replaceAll("\u00a0", " "),
      pattern,
    );
  }

  /** Presses a button that starts a job, and waits for the job's end. */
  async judge(name, headline) {
    await this.press(name);
    await this.ended(headline);
  }

  async ended(headline) {
    await this.page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
    await this.reads(".report h2", headline);
  }
}
