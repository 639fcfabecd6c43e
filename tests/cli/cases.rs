//! Specs and case files: what is refused and how, and adding cases without losing any.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::json;

use crate::sums::{self, RIGHT, SPEC, solution};
use crate::support::Workspace;

#[test]
fn a_bad_spec_is_shown_with_file_line_and_caret() {
    let workspace = sums::workspace("");
    for (spec, line, words) in [
        (format!("{SPEC}titel = 'x'"), 4, "did you mean `title`?"),
        (format!("{SPEC}format = 2"), 4, "upgrade"),
        (format!("{SPEC}[limits]\ntime = '2'"), 5, "500ms"),
        (format!("{SPEC}[compare]\nunordered = [1]"), 5, "0 array levels"),
        (format!("{SPEC}[[group]]\nname = 'g'\ncases = 'most'"), 6, "a count"),
        (format!("{SPEC}[[group]]\nname = 'g'\ncases = 'all'"), 4, "narrow its `where`"),
        (format!("{SPEC}[[group]]\nname = 'g'\nwhere = ['nums.length > 60']"), 4, "nums.length > 60"),
        (SPEC.replace("-> long", "-> lung"), 1, "did you mean `long`?"),
        (SPEC.replace("nums[i]", "nmus[i]"), 2, "did you mean `nums`?"),
        (SPEC.replace("reference.rs", "gone.rs"), 3, "there is no file"),
        (SPEC.replace("\"reference.rs\"", "“reference.rs”"), 3, "curly quote"),
    ] {
        let ran = workspace.write("problems/sums/problem.toml", spec).judge("submit right.rs -p sums");
        ran.exits(2).says(&format!("problems/sums/problem.toml:{line}:")).says("^").says(words);
    }
}

#[test]
fn a_bad_case_is_an_error_and_not_a_verdict() {
    let workspace = sums::workspace("");
    for (case, line, words) in [
        ("input = { nums = [1, 101] }", 2, "<= 100"),
        ("input = { nums = [1, 'x'] }", 2, "at [1]: expected int"),
        ("input = { numbs = [1] }", 2, "did you mean `nums`?"),
        ("input = {}", 2, "no `nums`"),
        ("input = { nums = [1] }\nexpected = 2", 3, "the reference gives 1"),
        ("input = { nums = [1] }\nexpect = 1", 3, "did you mean `expected`?"),
    ] {
        let ran = workspace
            .write("problems/sums/cases/deep/mine.toml", format!("[[case]]\n{case}\n"))
            .judge("submit right.rs");
        ran.exits(2).says(&format!("cases/deep/mine.toml:{line}:")).says(words);
    }
}

#[test]
fn cases_for_a_bundled_problem_run_first_and_a_misnamed_folder_is_an_error() {
    let workspace = Workspace::new();
    workspace.write("a.rs", workspace.judge("show bishop --solution --lang rust").stdout);
    workspace
        .judge("case add bishop source=[1,1] target=[2,2]")
        .exits(0)
        .says("problems/bishop/cases/saved.toml");
    workspace.write(
        "problems/bishop/cases/more.toml",
        "[[case]]\ninput = { source = [2, 2], target = '[1,1]' }\n",
    );
    let first = &workspace.json("submit a.rs")["groups"][0];
    assert_eq!((&first["name"], &first["passed"]), (&json!("your cases"), &json!(2)));
    fs::rename(workspace.path("problems/bishop"), workspace.path("problems/bishp")).unwrap();
    workspace.judge("submit a.rs").exits(2).says("did you mean `bishop`?");
}

#[test]
fn case_add_answers_keeps_comments_and_skips_duplicates() {
    let workspace = sums::workspace("");
    let (saved, before) =
        ("problems/sums/cases/saved.toml", "# mine\r\n[[case]] # first\r\ninput.nums = [9]");
    workspace.write(saved, before).judge("case add sums 'nums=[5,6]' --name 'a \"b\"'").exits(0);
    let after = workspace.read(saved);
    assert!(
        after.starts_with(before) && after.ends_with("input = { nums = [5, 6] }\r\nexpected = 11\r\n"),
        "{after}"
    );
    workspace.judge("case add sums 'nums=[1, 2]'").exits(0).says("examples.toml:2");
    workspace.judge("case add sums nums=[7] --expected -7").exits(2).says("the reference gives 7");
    workspace.judge("case add sums nums=[]").exits(2).says("nums.length");
    assert_eq!(workspace.read(saved), after);
    assert_eq!(workspace.judge("case list sums --json").json_lines()[1]["name"], "a \"b\"");
}

#[test]
fn any_text_and_any_tree_survive_saving() {
    let workspace = Workspace::new();
    workspace.write(
        "problems/p/problem.toml",
        "signature = 'f(s: string, root: TreeNode, forest: TreeNode[]) -> double'",
    );
    let text = "\"\"\"'''\\ \r\n[[case]]\u{1b}\u{7f}é😀";
    let arguments = [
        "case",
        "add",
        "p",
        &format!("s={}", json!(text)),
        "root=[1,null,2]",
        "forest=[[],[1,null,2]]",
        "--expected",
        "1e300",
    ];
    assert!(workspace.command(arguments).output().unwrap().status.success());
    let listed = workspace.json("case list p");
    assert_eq!(listed["input"], json!({ "s": text, "root": [1, null, 2], "forest": [[], [1, null, 2]] }));
    assert_eq!(listed["expected"], 1e300);
}

#[test]
fn twenty_adds_at_once_keep_twenty_cases() {
    let workspace = sums::workspace("");
    let add = |item| {
        workspace
            .command(["case", "add", "sums", &format!("nums=[{item},0,0]")])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in (0..20).map(add).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(workspace.judge("case list sums --json").json_lines().len(), 22);
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let workspace = sums::workspace("");
    let (saved, before) = ("problems/sums/cases/saved.toml", format!("# {}\n", "x".repeat(5000)));
    workspace.write(saved, &before).judge("run right.rs").exits(0);
    // A cap on file size fails a write just as a full disk does.
    let mut capped = std::process::Command::new("sh");
    capped.args([
        "-c",
        "trap '' XFSZ; ulimit -f 4; exec \"$0\" case add bare n=1 --expected 1",
        env!("CARGO_BIN_EXE_judge"),
    ]);
    workspace
        .write("problems/bare/problem.toml", "signature = 'f(n: int) -> int'")
        .write("problems/bare/cases/saved.toml", &before);
    let ran = crate::support::Ran::from(
        capped.current_dir(workspace.path("")).env("JUDGE_HOME", workspace.home()).output().unwrap(),
    );
    ran.exits(2).says("so it is unchanged");
    assert_eq!(workspace.read("problems/bare/cases/saved.toml"), before);
    assert_eq!(fs::read_dir(workspace.path("problems/bare/cases")).unwrap().count(), 1);

    fs::set_permissions(workspace.path(saved), fs::Permissions::from_mode(0o444)).unwrap();
    workspace.judge("case add sums nums=[8]").exits(2).says("read-only");
    assert_eq!(workspace.read(saved), before);
}

#[test]
fn files_work_however_they_were_saved() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let savings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}\n\n{text}").replace('\n', "\r\n").into(),
        utf16,
        |text| text.replace('\n', "\r").into(),
    ];
    for save in savings {
        let workspace = sums::workspace("");
        workspace
            .write("problems/sums/problem.toml", save(SPEC))
            .write("problems/sums/cases/MORE.TOML", save("[[case]]\ninput = { nums = [7] }\n"))
            .write("A.RS", save(&workspace.read("right.rs")));
        assert_eq!(workspace.judge("run A.RS --json").exits(0).json()["passed"], 3);
    }
    let workspace = sums::workspace("");
    workspace
        .write("a.rs", workspace.read("right.rs").replace("    ", "\u{a0}"))
        .judge("run a.rs")
        .exits(1)
        .says("Line 2 of a.rs holds a non-breaking space");
}

#[test]
fn a_file_past_its_limit_or_no_file_at_all_is_refused() {
    let workspace = sums::workspace("");
    fs::File::create(workspace.path("problems/sums/cases/huge.toml")).unwrap().set_len(300 << 20).unwrap();
    workspace.judge("run right.rs").exits(2).says("over the limit of 256 MiB");
    workspace.write(
        "problems/sums/cases/huge.toml",
        format!("[[case]]\ninput = {{ nums = {} }}", "[".repeat(50_000)),
    );
    workspace.judge("run right.rs").exits(2).says("huge.toml:2");
    workspace.judge("run /dev/zero --lang rust").exits(2).says("not a regular file");
}

#[test]
fn one_case_by_its_number_or_any_single_input_shows_all_its_prints() {
    let workspace = sums::workspace("");
    let prints = "for line in 0..5000 { eprintln!(\"line {line} {}\", \"x\".repeat(if line == 7 { 900 } else { 0 })); }";
    workspace
        .write("a.rs", solution(&format!("{prints} {RIGHT}")))
        .write("b.rs", solution(&format!("{prints} panic!()")));
    workspace
        .write("one.toml", "[[case]]\ninput = { nums = [5] }")
        .judge("case list sums")
        .says("   2  nums=[4]");
    workspace.judge("run a.rs").exits(0).says("--case N").never_says("line 20 ");
    for words in ["a.rs --case 2", "a.rs nums=[4]", "a.rs --cases one.toml", "b.rs --case 1"] {
        workspace.judge(&format!("run {words}")).says("line 0 ").says(&"x".repeat(900)).says("line 4999");
    }
    assert_eq!(workspace.json("run a.rs --case 2")["shown"][0]["input"]["nums"][0], 4);
    workspace.judge("run a.rs --case 3").exits(2).says("the last is 2");
}

#[test]
fn a_forgotten_header_and_a_word_for_a_number_say_what_to_do() {
    let workspace = sums::workspace("");
    let list = |text: &str| workspace.write("problems/sums/cases/a.toml", text).judge("case list sums");
    list("[[case]]\ninput = { nums = [1] }\n\ninput = { nums = [2] }")
        .exits(2)
        .says("a `[[case]]` line")
        .says("a.toml:4");
    list("[[case]]\ninput = { nums = [1] }\nexpected = 'one'").exits(2).says("expected long, but got `one`");
}
