import assert from "node:assert/strict";
import { REFUSED, pageTest } from "./harness.mjs";

const PASTE = `12. Widest Gap

You are given a sorted array marks of positive integers. Return the widest gap between neighbours.
It is guaranteed that the widest gap is prime.

Example 1:
Input: marks = [1,4,9]
Output: 5

Constraints:
2 <= marks.length <= 20
marks[i] <= 1000
marks is a nice array.
`;
const BRUTE = "def widest(marks):\n    return max(b - a for a, b in zip(marks, marks[1:]))\n";
const SPEC = "problems/widest-gap/problem.toml";

pageTest(
  "a paste is previewed, corrected, created and completed",
  async ({ server, tab, page }) => {
    await tab.open("new");
    await page.getByLabel("Statement").fill(PASTE);
    await tab.sees("widestGap(marks: int[]) -> int");
    await page.getByText("Correct how it is read").click();
    await page.getByLabel("Signature").fill("widest(marks: int[]) -> long");
    await tab.reads(".preview", /widest\(marks: int\[\]\) -> long/);

    const restated = page.getByLabel("Constraint for: marks is a nice");
    await restated.fill("marks[i] <=");
    await restated.press("Enter");
    await tab.reads(".unread .field-error", /\w/);
    await restated.fill("marks[i] <= 500");
    await restated.press("Enter");
    await tab.reads(".unread q", ["It is guaranteed that the widest gap is prime."]);
    assert.equal(server.read(SPEC), null);

    await tab.press("Create the problem");
    await tab.reads(".statement h1", "Widest Gap");
    assert.match(server.read(SPEC), /marks\[i\] <= 500/);
    await tab.turnTo("Set-up");
    await tab.press("Dismiss", page.locator(".unread"));
    await page.locator(".unread").waitFor({ state: "detached" });
    await page.getByLabel("Its code").fill("def widest(marks):\n    return 0\n");
    await tab.press("Add the solution");
    await tab.reads(".callout.bad", /\w/);
    await page.getByLabel("Its code").fill(BRUTE);
    await tab.press("Add the solution");
    await tab.sees("It passes 1 listed case");
    assert.match(server.read(SPEC), /^brute = /m);
    assert.doesNotMatch(server.read(SPEC), /prime/);
  },
  { tolerated: REFUSED },
);
