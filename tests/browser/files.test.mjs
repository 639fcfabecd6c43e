import assert from "node:assert/strict";
import { AWAY, eventually, pageTest } from "./harness.mjs";
import { ATTEMPT } from "./problems.mjs";

const isAttempt = (url) => url.pathname === "/api/attempt";

pageTest(
  "typing is saved, an outside edit appears, and a conflict loses neither text",
  async ({ server, tab, page }) => {
    await tab.openEditor("problems/tallest");
    assert.equal(server.read(ATTEMPT), null);
    await tab.write("# typed\n");
    await eventually(() => server.read(ATTEMPT), "# typed\n");
    await tab.reads(".save-state", "Saved");
    server.write(ATTEMPT, "# from outside\n");
    await tab.showsCode(/from outside/);

    // The other editor saves just before the page does.
    await page.route(isAttempt, (route) => {
      if (route.request().method() === "POST") server.write(ATTEMPT, "# theirs\n");
      return route.continue();
    });
    await tab.write("# mine\n");
    await tab.sees("also changed elsewhere");
    await page.unroute(isAttempt);
    assert.equal(server.read(ATTEMPT), "# mine\n");
    assert.equal(server.read(await page.locator(".toast code").textContent()), "# theirs\n");

    await tab.press("Start again");
    await tab.confirm("Start again");
    await tab.showsCode(/not written yet/);
    assert.equal(server.read(await page.locator(".toast.good code").textContent()), "# mine\n");
  },
);

pageTest(
  "text that never reached the server survives a reload",
  async ({ server, tab, page }) => {
    await tab.openEditor("problems/tallest");
    await server.stop();
    await tab.write("# only in the browser\n");
    await tab.reads(".save-state", "Not saved yet");
    await page.goto("about:blank");
    await server.start();
    assert.equal(server.read(ATTEMPT), null);
    await tab.openEditor("problems/tallest");
    await tab.showsCode(/only in the browser/);
    assert.equal(server.read(ATTEMPT), "# only in the browser\n");
  },
  { tolerated: AWAY },
);

pageTest(
  "a tab outlives its server, and saves once the new link is opened",
  async ({ server, tab, page, newTab }) => {
    await tab.openEditor("problems/tallest");
    await server.stop();
    await tab.write("# typed while it was away\n");
    await tab.sees("The server is away");
    await server.start();
    await tab.sees("needs the server's new link");

    const second = await newTab();
    await second.open("progress");
    await eventually(() => server.read(ATTEMPT), "# typed while it was away\n");
    await page.locator(".banner").waitFor({ state: "detached" });
    await second.openEditor("problems/tallest");
    await second.write("# from the second tab\n");
    await page.bringToFront();
    await tab.showsCode(/from the second tab/);
  },
  { tolerated: AWAY },
);
