import assert from "node:assert/strict";
import { pageTest } from "./harness.mjs";
import { writeProblem } from "./problems.mjs";

const markup = (place) => `<img src=x onerror=window.ran=1><script>window.ran=1</script>${place}`;

pageTest("markup in a user's text stays text on every screen", async ({ server, tab, page }) => {
  writeProblem(server, "marked", {
    "problem.toml": `title = "${markup("title")}"\nsignature = "say(text: string) -> string"\nhints = ["${markup("hint")}"]\n`,
    "statement.md": `${markup("statement")}\n\n[bad link](javascript:window.ran=1) [good link](https://example.com/) ![](https://example.com/a.png)\n`,
    "cases/examples.toml": `[[case]]\ninput = { text = "${markup("input")}" }\nexpected = "a"\nexplanation = "${markup("why")}"\n`,
    "cases/saved.toml": `[[case]]\nname = "${markup("name")}"\ninput = { text = "b" }\nexpected = "b"\n`,
  });
  server.write(
    "solutions/marked/attempt.py",
    `def say(text):\n    print("${markup("print")}")\n    raise ValueError("${markup("crash")}")\n`,
  );

  async function staysText(...places) {
    for (const place of places) await tab.sees(markup(place));
    assert.equal(await page.locator("body :is(img, script, a[href^='javascript'])").count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  }

  await tab.open("problems?words=marked");
  await staysText("title");
  await tab.follow(markup("title"));
  await staysText("title", "statement", "input", "why", "name");
  assert.equal(await page.getByRole("link", { name: "bad link" }).count(), 0);
  assert.equal(
    await page.getByRole("link", { name: "good link" }).getAttribute("href"),
    "https://example.com/",
  );
  await tab.judge("Submit", "Runtime error");
  await tab.turnTo("Hints");
  await tab.press("Show hint 1 of 1");
  await staysText("print", "crash", "hint");
  await tab.turnTo("Submits");
  await page.locator("summary").click();
  await tab.reads(".code", /<script>/);
  await staysText();

  await tab.follow("New problem");
  await page.getByLabel("Statement").fill(`<p>${markup("pasted")}</p><pre>Input: n = 1\nOutput: 2</pre>`);
  await page.getByLabel("Title").fill(markup("typed"));
  await staysText("typed");

  await server.command("mock", "marked");
  await tab.follow("Assessment");
  await staysText("title", "statement");
});
