import assert from "node:assert/strict";
import { eventually, pageTest } from "./harness.mjs";
import { CAUSE, RIGHT, SKIPS_THE_LAST, writeEcho } from "./problems.mjs";

pageTest("an assessment hides its tests until the debrief", async ({ server, tab, page }) => {
  await tab.open("assessment");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("spinbutton", { name: "Problems" }).fill("1");
  await page.getByLabel("Minutes").fill("50");
  await page.getByRole("combobox", { name: "Pattern" }).selectOption("fences");
  await tab.press("Start the clock");
  await tab.showsCode(/not written yet/);
  await tab.reads(".clock", /^Time left: (50:00|4\d:\d\d)$/);
  await tab.reads('[role="tab"]', ["Statement", "Submits", "Cases", "Result"]);

  await tab.write(SKIPS_THE_LAST);
  await tab.judge("Submit", "Wrong answer");
  const { passed } = (await server.command("mock", "status"))[0].tests;
  await tab.reads(".task small", `${passed} of 15 tests`);
  assert.equal(await page.locator(".test.passed").count(), passed);
  assert.doesNotMatch(
    await page.locator("main").textContent(),
    /fences|hidden \d|Likely cause|Failing input/,
  );

  // Neither the problem's own address nor the debrief's gets around the assessment.
  for (const address of ["#/problems/tallest", "#/debrief"]) {
    await page.goto(new URL(address, page.url()).href);
    await page.waitForURL(/#\/assessment\/tallest/);
  }
  await page.reload();
  await tab.showsCode(/posts\[:-1\]/);
  await tab.press("Finish");
  await tab.confirm("Finish");
  await tab.sees(CAUSE);
  await tab.reads(".failure .argument", "posts =[1,2]");
  await tab.follow("Progress");
  await tab.reads('[aria-label="Assessments"]', new RegExp(`${passed} of 15 tests`));
});

pageTest("each problem keeps its own code, and the clock runs out in view", async ({ server, tab, page }) => {
  writeEcho(server);
  await server.command("mock", "tallest", "echo", "--minutes", "30", "--lang", "python");
  await page.clock.install();
  await tab.openEditor("assessment/tallest");
  await tab.write(RIGHT);
  await tab.follow("Echo");
  await tab.showsCode(/def echo/);
  await eventually(() => server.read("mocks/1/tallest/attempt.py"), RIGHT);
  assert.equal(await page.getByText("Time is up").count(), 0);
  await page.clock.fastForward("30:00");
  await tab.sees("Time is up");
  await tab.reads(".clock", "Time left: 00:00");
});

pageTest("after the deadline only the debrief is left", async ({ server, tab }) => {
  await server.command("mock", "tallest", "--time", "1s", "--lang", "python");
  await eventually(async () => (await server.command("mock", "status"))[0].state, "time_up");
  await tab.openEditor("assessment");
  await tab.sees("Time is up");
  await tab.write(RIGHT);
  await tab.judge("Submit", "Accepted");
  await tab.press("See the debrief");
  await tab.reads(".task-review", /Not submitted/);
  await tab.reads(".tile:first-child", "Tests passed0of 15");
});
