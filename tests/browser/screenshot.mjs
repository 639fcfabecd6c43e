// Remakes docs/page.png, from a search whose visited squares forget whether the bishop was captured.

import path from "node:path";
import { launchChromium } from "./chromium.mjs";
import { Server } from "./server.mjs";

const ATTEMPT = `from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def minKnightMoves(n, startRow, startCol, endRow, endCol, bishopRow, bishopCol):
    start, end, bishop = (startRow, startCol), (endRow, endCol), (bishopRow, bishopCol)
    queue, seen = deque([(start, start == bishop, 0)]), {start}
    while queue:
        (row, col), captured, distance = queue.popleft()
        if (row, col) == end:
            return distance
        for down, right in MOVES:
            square = r, c = row + down, col + right
            free = captured or square == bishop
            safe = free or square == end or abs(r - bishopRow) != abs(c - bishopCol)
            if 0 <= r < n and 0 <= c < n and safe and square not in seen:
                seen.add(square)
                queue.append((square, free, distance + 1))
    return -1
`;

const [server, browser] = [new Server(), await launchChromium()];
try {
  server.write("solutions/knight-bishop/attempt.py", ATTEMPT);
  await server.start();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(300_000);
  await page.goto(`${server.url.href}#/problems/knight-bishop`);
  await page.getByRole("button", { name: "Submit", exact: true }).click();
  await page.getByText("Likely cause").waitFor();
  await page.locator(".example .fig").first().waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({
    path: path.join(import.meta.dirname, "../../docs/page.png"),
    animations: "disabled",
  });
} finally {
  await browser.close();
  await server.remove();
}
