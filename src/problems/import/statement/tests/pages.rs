//! Pages as people paste them: with tables, clutter, solutions, and problems that cannot be judged.

use super::{examples, read, signature, unread, with};
use crate::languages::BUILT_IN;
use crate::problems::import::draft::{Content, Draft, Why};
use crate::problems::import::statement::line::Line;
use crate::problems::import::{Reading, Sketch, read_statement};

const WHOLE_PAGE: &str = include_str!("../../../../../tests/fixtures/statements/whole-page.txt");
const ONE_EXAMPLE: &str =
    "<p>Count.</p><p>Example 1:</p><pre>Input: n = 5\nOutput: 3</pre><h3>Constraints</h3>";

fn file(draft: &Draft, name: &str) -> String {
    match draft.files.iter().find(|(path, _)| path.ends_with(name)) {
        Some((_, Content::Bytes(bytes))) => String::from_utf8(bytes.clone()).unwrap(),
        _ => panic!("there is no {name}"),
    }
}

pub fn sketches(language: &str, source: &str) -> Vec<Sketch> {
    Sketch::all_in(BUILT_IN.iter().find(|it| it.is_called(language)).unwrap(), source)
}

pub fn refusal(text: &str) -> String {
    read_statement(text, &Reading::default())
        .err()
        .map_or_else(|| panic!("accepted: {text}"), |it| it.to_string())
}

#[test]
fn the_cells_of_a_table_stay_apart() {
    let text = "Count.\nExample 1:\nInput: n = 5\nOutput: 3\nConstraints:\n";
    for table in [
        format!("{ONE_EXAMPLE}<table><tr><td>1 &lt;= n &lt;= 50</td><td>20</td></tr></table>"),
        format!(
            "{ONE_EXAMPLE}<table><tr><th>Subtask<th>Limits<th>Points<tr><td>1<td>1 &le; n &le; 9<td>20<tr><td>2<td>1 &le; n &le; 50<td>80</table>"
        ),
        format!("{text}| Limits | Points |\n|---|--:|\n| `1 <= n <= 50` | 20 |\n"),
        format!("{text}1 <= n <= 50\t20\n"),
    ] {
        let draft = read(&table.replace("&le;", "&lt;="));
        assert_eq!(
            (&draft.constraints[..], unread(&draft)),
            (&["1 <= n <= 50".to_owned()][..], vec![]),
            "{table}"
        );
    }
}

#[test]
fn samples_side_by_side_are_read() {
    for table in [
        "<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>\n<tr><td><pre>2\n4 5\n</pre></td><td><pre>9</pre></td></tr></table>",
        "<table><thead><tr><td>Input</td><td>Output</td></tr></thead><tr><td>2<br>4 5</td><td>9</td></tr></table>",
        "| Input | Output |\n|---|---|\n| 2<br>4 5 | 9 |",
        "Input\tOutput\n2\n4 5\t9",
    ] {
        assert_eq!(
            examples(&read(&format!("Add them up.\n\n{table}\n"))),
            [r#"input="2\n4 5\n" -> "9\n""#],
            "{table}"
        );
    }
    let calls = read("Add them up.\n\n| a | b | result |\n|-|-|-|\n| [1, 2] | 3 | 6 |\n| [] | 1 | 1 |\n");
    assert_eq!(examples(&calls), ["a=[1,2] b=3 -> 6", "a=[] b=1 -> 1"]);
}

#[test]
fn html_is_read_as_a_browser_would_but_keeps_bare_brackets() {
    let page = "<nav><p>Home</p></nav><script>if (a<b) x('</p>')</script><p title='a > b'>Fill a List<String> while i<j \
                &amp; x &ne; 2<sup>k</sup>&hellip;.</p><pre>Example 1:\nInput: n = 5\nOutput: 3</pre>";
    assert_eq!(file(&read(page), "statement.md"), "Fill a List\\<String> while i\\<j & x ≠ 2^k….\n");
}

#[test]
fn the_marks_and_escapes_of_markdown_are_no_part_of_an_example() {
    for (input, output) in [
        (r#"**Input:** a_b = [1,**2**], s = "[_]""#, "**Output:** **3**"),
        (r#"__Input:__ a_b = [__1__,__2__], s = __"[_]"__"#, "__Output__: __3__"),
        (r#"***Input:*** a_b = [***1***,**_2_**], s = "[_]""#, "***Output: 3***"),
        (r#"*Input:* a_b = [1,2], s = "[_]""#, "_Output_: 3"),
        (r#"Input: a\_b \= \[1,2\], s \= "\[\_\]""#, "Output: 3"),
    ] {
        let draft = read(&format!("Count them.\n\n__Example 1:__\n{input}\n{output}\n"));
        assert_eq!(examples(&draft), [r#"a_b=[1,2] s="[_]" -> 3"#], "{input}");
    }
}

#[test]
fn marks_that_are_data_stay() {
    let draft = with("Count.", r#"s = "a __b__ \\[", n \= 1"#, "1", "");
    assert_eq!(draft.inputs()[0][0].as_str(), Some(r"a __b__ \["));
    for text in ["Output: *a* _b_", "1 <= (a)*(b)*(c) <= u_i * v_i", "Write __init__(self)."] {
        assert_eq!(Line::new(text, false).text, text);
    }
}

#[test]
fn a_remark_below_an_output_is_its_explanation() {
    let sample = |output: &str| {
        let text = format!(
            "Pick two.\nOutput\nPrint their product, or No way.\nSample Input 1\nCopy\n2 3\nSample Output 1\nCopy\n{output}\n"
        );
        let (example, explanation) = read(&text).examples.remove(0);
        (String::from_utf8(example.expected.unwrap().as_bytes().unwrap().to_vec()).unwrap(), explanation)
    };
    for remark in [
        "Choose 2 and 3.",
        "2×3=6.",
        "For example, (2, 3) is the best pair",
        "Note the overflow!",
        "2 と 3 を選びます。",
    ] {
        assert_eq!(sample(&format!("6\n{remark}")), ("6\n".to_owned(), Some(remark.to_owned())));
    }
    for output in ["2\nAda Byron\nAlan Turing", "6\nNo way.", "Case #1: 2.\nCase #2: 3.", "2\n# . #\n. . ."] {
        assert_eq!(sample(output), (format!("{output}\n"), None));
    }
}

#[test]
fn a_whole_page_gives_its_title_its_statement_and_its_solutions() {
    let draft = read(WHOLE_PAGE);
    assert_eq!(draft.title.as_deref(), Some("Tallest Post"));
    assert_eq!(
        file(&draft, "statement.md"),
        "You are given an array posts. Return the height of the tallest one.\n"
    );
    assert_eq!((signature(&draft), unread(&draft)), ("tallest(posts: int[]) -> int".to_owned(), vec![]));
    let found = ["solution1.py", "solution2.java", "solution3.cpp", "solution4.js", "solution5.go"];
    assert_eq!(draft.found_solutions, found.map(|name| format!("found/{name}")));
    assert_eq!(
        file(&draft, found[0]),
        "class Solution:\n    def tallest(self, posts):\n        return max(posts)\n"
    );

    let labels = ["Python3", "Java", "C++", "JavaScript", "Go"];
    let unlabelled: Vec<_> = WHOLE_PAGE.lines().filter(|line| !labels.contains(line)).collect();
    assert_eq!(read(&unlabelled.join("\n")).found_solutions, draft.found_solutions);
    let unnumbered = read(&WHOLE_PAGE.replace("41. ", ""));
    assert_eq!(unnumbered.title, draft.title);
}

#[test]
fn unlabelled_csharp_is_told_from_its_relatives() {
    for (member, extension) in [
        ("public int Count(int n) { return n + 1; }", "cs"),
        ("public int Count(string n) => n.Sum(c => { return c + 1; });", "cs"),
        ("public int count(int n) { return n + 1; }", "java"),
        ("public int Count(int n) { System.out.println(n); return n + 1; }", "java"),
    ] {
        let input = if member.contains("string") { "\"a\"" } else { "5" };
        let code = format!("public class Solution {{\n    {member}\n}}");
        let draft = read(&format!("Count.\nExample 1:\nInput: n = {input}\nOutput: 3\n\n{code}\n"));
        assert_eq!(draft.found_solutions, [format!("found/solution1.{extension}")], "{member}");
    }
}

#[test]
fn a_starter_is_no_solution() {
    for starter in [
        "python\ndef f(n: int) -> int:\n    \"\"\"Do not return early.\"\"\"\n    pass",
        "cpp\nint f(int n) {\n    return 0;\n}",
    ] {
        let draft = read(&format!("Count.\nExample 1:\nInput: n = 5\nOutput: 3\n```{starter}\n```"));
        assert_eq!((signature(&draft), draft.found_solutions.len()), ("f(n: int) -> int".to_owned(), 0));
    }
}

#[test]
fn unlabelled_kotlin_is_not_taken_for_java() {
    let code = "class Solution {\n    fun half(n: Long): Long {\n        return n / 2\n    }\n}";
    let draft = read(&format!("Halve it.\nExample 1:\nInput: n = 6\nOutput: 3\n\n{code}\n"));
    assert_eq!(signature(&draft), "half(n: long) -> long");
    assert_eq!(draft.found_solutions, ["found/solution1.kt"]);
}

#[test]
fn a_solutions_private_helpers_are_not_asked_for() {
    let statement = "Write a pile.\nExample 1:\nInput\n[\"Pile\",\"push\"]\n[[],[1]]\nOutput\n[null,null]\n";
    for (language, source) in [
        (
            "java",
            "class Pile {\n  public Pile() {}\n  public void push(int x) { grow(1); }\n  public int top() { return 0; }\n  private void grow(int by) {}\n  int spare() { return 0; }\n}",
        ),
        (
            "cpp",
            "class Pile {\n  int spare() { return 0; }\npublic:\n  Pile() {}\n  void push(int x) { grow(1); }\n  int top() { return 0; }\nprivate:\n  void grow(int by) {}\n};",
        ),
        (
            "c#",
            "public class Pile {\n  public Pile() {}\n  public void Push(int x) => Grow(1);\n  public int Top() => 0;\n  void Grow(int by) {}\n}",
        ),
        (
            "typescript",
            "class Pile {\n  constructor() {}\n  push(x: number): void { this.grow(1) }\n  top(): number { return 0 }\n  private grow(by: number): void {}\n}",
        ),
        (
            "kotlin",
            "class Pile() {\n  fun push(x: Int) { grow(1) }\n  fun top(): Int = 0\n  private fun grow(by: Int) {}\n}",
        ),
        (
            "rust",
            "struct Pile;\nimpl Pile {\n  pub fn new() -> Self { Pile }\n  pub fn push(&mut self, x: i32) { self.grow(1) }\n  pub fn top(&self) -> i32 { 0 }\n  fn grow(&self, by: i32) {}\n}",
        ),
        (
            "go",
            "type Pile struct{}\nfunc Constructor() Pile { return Pile{} }\nfunc (p *Pile) Push(x int) { p.grow(1) }\nfunc (p *Pile) Top() int { return 0 }\nfunc (p *Pile) grow(by int) {}",
        ),
        (
            "python",
            "class Pile:\n  def __init__(self): pass\n  def push(self, x: int) -> None: self.grow(1)\n  def top(self) -> int: return 0\n  def grow(self, by: int) -> None: pass\n",
        ),
    ] {
        let given = sketches(language, source);
        let pasted = read_statement(statement, &Reading { given: &given, ..Reading::default() }).unwrap();
        let wanted = "pile(); push(x: int); top() -> int";
        assert_eq!(signature(&pasted).to_lowercase(), wanted, "{language}");
        // Python has no word for private, so there only the examples can tell.
        let alone = signature(&Draft::new(given[0].interface().unwrap())).to_lowercase();
        assert_eq!(alone == wanted, language != "python", "{language}");
    }
}

#[test]
fn advice_on_missing_types_has_the_statements_own_names() {
    let message = refusal(
        "Count the moves.\n```python\ndef minMoves(n: int, row, column, to_row, to_column):\n    pass\n```",
    );
    let flag =
        "--signature \"minMoves(n: int, row: TYPE, column: TYPE, to_row: TYPE, to_column: TYPE) -> TYPE\"";
    assert!(message.contains(flag), "{message}");
}

#[test]
fn an_explanation_can_allow_several_answers() {
    let needs_checker = |prose: &str, output: &str| {
        with(prose, "s = \"babad\"", output, "").unread.iter().any(|unread| unread.why == Why::NeedsChecker)
    };
    for output in [
        "\"bab\"\nExplanation: \"aba\" is also a valid answer.",
        "\"bab\"\nExplanation: Note that \"aba\" would also be accepted.",
        "[0,2]\nExplanation: Another possible answer is [1,3].",
        "[0,2]\nExplanation: [1,3] is a correct answer too.",
        "1\nExplanation: Your function can return either index 1 or index 3.",
        "[0,2] or [1,3]",
    ] {
        assert!(needs_checker("Find a palindrome.", output), "{output}");
    }
    assert!(!needs_checker("Find its length.", "3\nExplanation: \"aba\" is also a valid answer."));
    assert!(!needs_checker("Return its ends in any order.", "[0,2]\nExplanation: [2,0] is also accepted."));
}
