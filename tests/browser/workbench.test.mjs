import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually, pageTest } from "./harness.mjs";
import { ATTEMPT, CAUSE, RIGHT, SKIPS_THE_LAST, writeEcho, writeProblem } from "./problems.mjs";

const SAVED = "problems/tallest/cases/saved.toml";

pageTest(
  "a wrong answer is explained, kept as a case, fixed and found in the submits",
  async ({ server, tab, page }) => {
    await tab.openEditor("problems/tallest");
    await tab.write(SKIPS_THE_LAST);
    await page.keyboard.press("Control+Enter");
    await tab.ended("Passed");

    await page.keyboard.press("Control+Shift+Enter");
    await tab.ended("Wrong answer");
    await tab.reads(".group.passed", /examples/);
    await tab.reads(".group.failed", /small fences/);
    await tab.reads(".failure .argument", "posts =[1,2]");
    await tab.reads(".failure mark", ["2", "1"]);
    await tab.sees(CAUSE);
    await tab.press("Keep as a case");
    await eventually(() => server.read(SAVED), /\[1, ?2\]/);

    await tab.write(RIGHT);
    await tab.judge("Submit", "Accepted");
    await tab.turnTo("Submits");
    await tab.reads(".submits .verdict", ["Accepted", "Wrong answer"]);
    const [last, first] = await page.locator(".submits details").all();
    await last.locator("summary").click();
    await tab.press("Changes", last);
    await tab.reads(".diff .added", "+    return max(posts)\n");
    await first.locator("summary").click();
    await tab.press("Restore to the editor", first);
    await eventually(() => server.read(ATTEMPT), SKIPS_THE_LAST);
    assert.equal(server.read("solutions/tallest/attempt-1.py"), RIGHT);

    await tab.turnTo("Stress");
    await tab.judge("Stress test", "Wrong answer");
    await tab.write(RIGHT);
    await tab.turnTo("Growth");
    await tab.press("Measure growth");
    await page.getByRole("img", { name: /^Time against size.* n = 40/ }).waitFor();
  },
);

pageTest(
  "help comes only when asked for, and the keyboard reaches every pane",
  async ({ server, tab, page }) => {
    await tab.openEditor("problems/tallest");
    await tab.reads(".statement .prose strong", "tallest");
    await page.getByRole("tab", { name: "Statement" }).press("ArrowRight");
    await tab.press("Show hint 1 of 2");
    await tab.reads(".hints p", ["Look at each post."]);
    assert.equal((await server.command("list", "tallest post"))[0].hints_seen, 1);
    await tab.turnTo("Editorial");
    await tab.press("Show the editorial");
    await tab.sees("One pass is enough.");
    await tab.turnTo("Solutions");
    await tab.press("Show the solutions");
    await tab.reads(".code .keyword", /def/);

    await page.getByRole("textbox", { name: "Code editor" }).press("Escape");
    await tab.reads(":focus", "Cases");
    const width = async () => (await page.getByRole("region", { name: "Problem" }).boundingBox()).width;
    const before = await width();
    await page.getByRole("separator", { name: "Width" }).press("ArrowRight");
    assert.ok((await width()) > before);
  },
);

pageTest("a custom input is checked, run, saved, edited and deleted", async ({ server, tab, page }) => {
  server.write(ATTEMPT, RIGHT);
  await tab.openEditor("problems/tallest");
  await tab.press("Custom input");
  const posts = page.getByLabel("posts");
  await posts.fill("[1, oops]");
  await page.locator('textarea[aria-invalid="true"]').waitFor();
  await posts.fill("[5000]");
  await tab.reads(".field-error", /1000/);
  await posts.fill("[3, 8]");
  await posts.press("Control+Enter");
  await tab.ended("Passed");
  await tab.reads(".report .actual .value", "8");

  await tab.turnTo("Cases");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("rising");
  await tab.press("Save as a case");
  await tab.reads('.cases [aria-pressed="true"]', "rising");
  assert.match(server.read(SAVED), /rising[^]*\[3, ?8\][^]*expected = 8/);
  await posts.fill("[3, 7]");
  await tab.press("Save changes");
  await eventually(() => page.getByLabel("Expected").inputValue(), "7");
  assert.doesNotMatch(server.read(SAVED), /8/);
  await tab.press("Delete");
  await tab.confirm("Delete");
  await tab.reads(".cases .pill", ["Example 1", "Custom input"]);
  assert.doesNotMatch(server.read(SAVED) ?? "", /rising/);
});

pageTest(
  "a compile error and a crash mark their line, in each language's own file",
  async ({ server, tab, page }) => {
    await tab.openEditor("problems/tallest");
    await tab.write("def tallest(posts):\n    best = 0\n    return best best\n");
    await tab.judge("Run", "Compile error");
    await tab.sees("Go to line 3");
    await page.locator(".faulty-line").waitFor();
    await tab.write(RIGHT);
    await page.locator(".faulty-line").waitFor({ state: "detached" });

    await page.getByLabel("Language").selectOption("javascript");
    await tab.reads(".status-bar .path", /attempt\.js$/);
    await eventually(() => server.read(ATTEMPT), RIGHT);
    await tab.write("function tallest(posts) {\n  return posts.no.such;\n}\n");
    await tab.judge("Run", "Runtime error");
    await tab.sees("Go to line 2");
    await page.locator(".faulty-line").waitFor();
  },
);

pageTest("Stop ends the solution's process", async ({ server, tab }) => {
  const name = `stop-${process.pid}`;
  // It names its process, and ends by itself if Stop fails.
  server.write(
    ATTEMPT,
    `import ctypes, time\ndef tallest(posts):\n    ctypes.CDLL(None).prctl(15, b"${name}")\n    time.sleep(150)\n`,
  );
  const isRunning = () =>
    fs.readdirSync("/proc").some((id) => /^\d+$/.test(id) && nameOf(id) === `${name}\n`);
  await tab.openEditor("problems/tallest");
  await tab.press("Submit");
  await eventually(isRunning, true);
  await tab.reads(".live .group.waiting", /examples/);
  await tab.press("Stop");
  await tab.sees("Stopped.");
  await eventually(isRunning, false);
  await tab.write(RIGHT);
  await tab.judge("Run", "Passed");
  assert.deepEqual(await server.command("history"), []);
});

pageTest(
  "64-bit integers stay exact, and large values are cut around their difference",
  async ({ server, tab, page }) => {
    writeEcho(server);
    const code =
      "def echo(items):\n    print('noise' * 600_000)\n    return [-1 if item == 77_777 else item for item in items]\n";
    server.write("solutions/echo/attempt.py", code);
    await tab.openEditor("problems/echo");
    await tab.reads(".example .expected .value", "[9007199254740993]");
    await tab.judge("Run", "Passed");
    await tab.reads(".report .actual .value", "[9007199254740993]");
    await tab.sees(/^Printed \(the first .* of 3,000,001 bytes/);

    const items = JSON.stringify(Array.from({ length: 100_000 }, (_, at) => at));
    await tab.turnTo("Cases");
    for (const name of ["items", "Expected"]) {
      await page.getByRole("textbox", { name }).selectText();
      await tab.paste(items);
      await page.getByRole("button", { name: `Clear ${name}` }).waitFor();
    }
    await tab.judge("Run this input", "Wrong answer");
    await tab.reads(".failure mark", ["77777", "-1"]);
    await tab.sees("noisenoise");
    assert.ok((await page.locator("main").textContent()).length < 20_000);
    assert.equal(await tab.download("items"), items);
    assert.equal(await tab.download("prints"), `${"noise".repeat(600_000)}\n`);
  },
);

pageTest("a program's wrong word and a class's wrong call are marked", async ({ server, tab, page }) => {
  writeProblem(server, "greet", {
    "problem.toml": 'title = "Greet"\n',
    "cases/examples.toml": '[[case]]\ninput = "2\\n"\nexpected = "grüß dich\\n2 times\\n"\n',
  });
  writeProblem(server, "tally", {
    "problem.toml": 'title = "Tally"\nsignature = "Tally()"\nmethods = ["add(x: int) -> int"]\n',
    "cases/examples.toml": `[[case]]\ninput = { calls = ["Tally", "add", "add"], arguments = [[], [2], [3]] }\nexpected = "[null,2,5]"\n`,
  });
  server.write("solutions/greet/attempt.py", "input()\nprint('grüß dich')\nprint('2 tines')\n");
  server.write("solutions/tally/attempt.py", "class Tally:\n    def add(self, x):\n        return x\n");
  await tab.openEditor("problems/greet");
  await tab.judge("Run this input", "Wrong answer");
  await tab.reads(".failure mark", ["times", "tines"]);
  await page.goto(new URL("#/problems/tally", page.url()).href);
  await tab.reads("h1", "Tally");
  await tab.judge("Run this input", "Wrong answer");
  await tab.reads(".failure tr:has(mark) td", ["add(3)", "5", "3"]);
});

pageTest("an example, a custom input and a failure are drawn", async ({ server, tab, page }) => {
  writeProblem(server, "top", {
    "problem.toml": 'title = "Top"\nsignature = "top(root: TreeNode) -> int"\n',
    "cases/examples.toml": '[[case]]\ninput = { root = "[41,null,42]" }\nexpected = 41\n',
  });
  await tab.openEditor("problems/top");
  await tab.reads(".example .figures", /41.*42/s);
  await page.getByRole("textbox", { name: "root" }).fill("[73,74]");
  await tab.reads(".case-form .figures", /73.*74|74.*73/s);
  await tab.judge("Run", "Runtime error");
  await tab.reads(".failure .figures", /41.*42/s);
});

function nameOf(processId) {
  try {
    return fs.readFileSync(`/proc/${processId}/comm`, "utf8");
  } catch {
    return null;
  }
}
