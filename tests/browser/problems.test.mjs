import assert from "node:assert/strict";
import { REFUSED, eventually, pageTest } from "./harness.mjs";
import { ATTEMPT, CAUSE, RIGHT, SKIPS_THE_LAST, writeProblem } from "./problems.mjs";

const TITLES = ".problem-table a";

pageTest(
  "the list is searched and filtered, and its address keeps the filters",
  async ({ server, tab, page }) => {
    server.write("plans/fences.toml", 'title = "All about fences"\nproblems = ["tallest", "knight"]\n');
    await tab.open("problems");
    await tab.sees("Up next");
    assert.equal(new URL(page.url()).search, "");

    await page.keyboard.press("/");
    await page.keyboard.type("tallest post");
    await tab.reads(TITLES, ["Tallest post"]);
    await page.getByLabel("Difficulty").selectOption("hard");
    await tab.press("Clear the filters");

    await page.getByRole("button", { name: "All about fences" }).click();
    await tab.reads(TITLES, ["Tallest post", "Knight on an empty board"]);
    await page.getByLabel("Pattern").selectOption("chess");
    await tab.reads(TITLES, ["Knight on an empty board"]);
    await page.reload();
    await tab.reads(TITLES, ["Knight on an empty board"]);

    const scheme = () => page.evaluate(() => document.documentElement.style.colorScheme);
    await tab.press("Switch to the dark theme");
    await page.reload();
    await eventually(scheme, "dark");
  },
);

pageTest("a thousand problems are cut, and can be had whole", async ({ server, tab, page }) => {
  for (let number = 0; number < 1000; number += 1) {
    writeProblem(server, `filler-${number}`, {
      "problem.toml": `title = "Filler ${number}"\ntags = ["filler"]\n`,
    });
  }
  await tab.open("problems?pattern=filler");
  await tab.reads(".total", "1,000 problems");
  assert.equal(await page.locator(TITLES).count(), 200);
  await tab.press("Show all 1,000");
  assert.equal(await page.locator(TITLES).count(), 1000);
});

pageTest(
  "a wrong address says what is wrong",
  async ({ tab, page }) => {
    await tab.open("nowhere");
    await tab.sees("There is no such page");
    await page.goto(new URL("#/problems/no-such-problem", page.url()).href);
    await tab.reads(".broken", /no-such-problem/);
  },
  { tolerated: REFUSED },
);

pageTest("progress shows the submits of the command line", async ({ server, tab, page }) => {
  await tab.open("progress");
  await tab.sees("0 submits on 0 days");
  for (const code of [SKIPS_THE_LAST, RIGHT]) {
    server.write(ATTEMPT, code);
    await server.command("submit", ATTEMPT);
  }
  await page.reload();
  await tab.sees(/^2 submits on/);
  await tab.reads('[aria-label="Solved by pattern"]', /Fences1\/1/);
  await tab.reads('[aria-label="Due again"]', /Tallest post/);
  await tab.sees(CAUSE);
  await tab.follow("Problems");
  await page.getByLabel("State").selectOption("solved");
  await tab.reads(TITLES, ["Tallest post"]);
});
