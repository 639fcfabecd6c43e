// Problems for the tests. They are light, and need no compiler.

export const ATTEMPT = "solutions/tallest/attempt.py";
export const RIGHT = "def tallest(posts):\n    return max(posts)\n";
/** It passes the examples. */
export const SKIPS_THE_LAST = "def tallest(posts):\n    return max(posts[:-1] or posts)\n";
export const CAUSE = "The last post is never looked at.";

export function writeTallest(server) {
  const files = {
    "problem.toml": `
      title = "Tallest post"
      difficulty = "easy"
      tags = ["fences", "array"]
      signature = "tallest(posts: int[]) -> int"
      constraints = ["1 <= posts.length <= 40", "1 <= posts[i] <= 1000"]
      reference = "reference.py"
      search = false
      hints = ["Look at each post.", "Keep the best so far."]
      [limits]
      time = "20s"
      [[group]]
      name = "small fences"
      kind = "smallest"
      cases = 30
      [[group]]
      name = "random fences"
      cases = 30
      [[mistake]]
      file = "mistake.py"
      hint = "${CAUSE}"`,
    "statement.md": "Return the height of the **tallest** of the `posts`.\n",
    "editorial.md": "## The idea\n\nOne pass is enough.\n",
    "reference.py": RIGHT,
    "mistake.py": SKIPS_THE_LAST,
    "cases/examples.toml": "[[case]]\ninput = { posts = [4, 9, 2] }\nexpected = 9\n",
  };
  writeProblem(server, "tallest", files);
}

/** Its answer is its input, so a test can send any 64-bit integers there and back. */
export function writeEcho(server) {
  writeProblem(server, "echo", {
    "problem.toml": 'title = "Echo"\nsignature = "echo(items: long[]) -> long[]"\n[limits]\ntime = "20s"\n',
    "cases/examples.toml":
      "[[case]]\ninput = { items = [9007199254740993] }\nexpected = [9007199254740993]\n",
    "cases/more.toml": "[[case]]\ninput = { items = [1] }\nexpected = [1]\n",
  });
}

export function writeProblem(server, id, files) {
  for (const [name, text] of Object.entries(files)) server.write(`problems/${id}/${name}`, text);
}
