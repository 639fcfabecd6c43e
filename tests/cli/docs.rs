//! The README and the docs are true: their commands run as printed.
//!
//! A block whose language is followed by a path is written to that path. A `console` block's commands
//! are run, and must print what it shows, where `…` alone on a line stands for any lines.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::support::{Workspace, has, project};

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file() && path.to_string_lossy().ends_with(extension)).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let paths =
        files(&project("docs"), ".md").into_iter().chain(["README.md", "CONTRIBUTING.md"].map(project));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each fenced block's first line and body.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// The text of each heading. A `#` inside a fenced block starts a comment, not a heading.
fn headings(page: &str) -> impl Iterator<Item = &str> {
    let lines = page.split("```").step_by(2).flat_map(str::lines);
    lines.filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#').trim())
}

/// The anchor that GitHub gives a heading: spaces become hyphens, and punctuation other than `-` and `_` goes.
fn slug(heading: &str) -> String {
    let kept = heading.chars().filter(|&it| it.is_alphanumeric() || matches!(it, ' ' | '-' | '_'));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn a_slug_drops_punctuation_as_github_does() {
    assert_eq!(slug("What repeats, and what it costs"), "what-repeats-and-what-it-costs");
    assert_eq!(slug("The sites' `Node` types"), "the-sites-node-types");
    assert_eq!(slug("A built-in time_factor"), "a-built-in-time_factor");
}

/// Without what changes from run to run, or with the width of the terminal.
fn steady(text: &str) -> String {
    let figure = Regex::new(r"<?[\d.,]+ ?(ms|s|[KMG]iB|/s)\b|\d+:\d\d(:\d\d)?|\S*/builds/\w+").unwrap();
    figure.replace_all(text, "#").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_transcript_runs_as_printed() {
    if !has("python") {
        return;
    }
    for (path, page) in pages() {
        let workspace = Workspace::new();
        for file in files(&project("solutions"), "").into_iter().chain([project("docs/attempt.py")]) {
            let name = file.strip_prefix(project("")).unwrap().to_string_lossy();
            if !name.starts_with("solutions") || !name.contains("attempt") {
                workspace.write(&name, fs::read(&file).unwrap());
            }
        }
        for (heading, body) in blocks(&page) {
            match heading.split_once(' ') {
                Some((_, file)) => _ = workspace.write(file, body),
                None if heading == "console" => run_transcript(&workspace, body, &path),
                None if heading == "sh" => {
                    let commands = body.lines().filter_map(|line| {
                        line.strip_prefix("cargo run --release -- ").or(line.strip_prefix("judge "))
                    });
                    // A server never ends, and has tests of its own.
                    let ending = commands.filter(|it| !it.starts_with("serve") && !it.starts_with("listen"));
                    ending.for_each(|command| _ = workspace.judge(command).exits(0));
                }
                // A plot is made of timings, so it is only run.
                None => body
                    .lines()
                    .filter_map(|line| line.strip_prefix("$ judge "))
                    .for_each(|command| _ = workspace.judge(command).exits(0)),
            }
        }
    }
}

fn run_transcript(workspace: &Workspace, transcript: &str, page: &Path) {
    for step in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let printed = workspace.judge(command.strip_prefix("judge ").expect(command)).text();
        let parts: Vec<_> =
            format!("\n{shown}\n").split("\n…\n").map(|part| regex_lite::escape(&steady(part))).collect();
        let pattern = Regex::new(&format!("^{}$", parts.join(".*"))).unwrap();
        assert!(
            pattern.is_match(&steady(&printed)),
            "{}: `{command}` now prints:\n{printed}",
            page.display()
        );
    }
}

#[test]
fn every_toml_sample_loads() {
    const SPEC: &str = "signature = 'largestGap(nums: int[]) -> int'\nconstraints = ['nums[i] >= 0']\n";
    const SIGNATURE: &str = "signature = 'f(nums: int[], k: int) -> int'\n";
    for (path, page) in pages() {
        for (_, sample) in blocks(&page).filter(|(heading, _)| *heading == "toml") {
            let workspace = Workspace::new();
            workspace.write("problems/p/problem.toml", SPEC).write("problems/p/mistakes.rs", "");
            match sample {
                _ if sample.contains("[language.") => workspace.write("judge.toml", sample),
                _ if sample.contains("[[case]]") => workspace.write("problems/p/cases/a.toml", sample),
                _ if sample.contains("signature =") => workspace.write("problems/p/problem.toml", sample),
                _ => workspace.write("problems/p/problem.toml", format!("{SIGNATURE}{sample}")),
            };
            let ran = workspace.judge("case list p");
            assert_eq!(ran.code, 0, "{}:\n{}", path.display(), ran.text());
        }
    }
}

#[test]
fn every_flag_and_link_that_is_named_exists() {
    let workspace = Workspace::new();
    let (mention, link) = (
        Regex::new(r"`judge ([a-z]+)([^`]*)`").unwrap(),
        Regex::new(r"\]\(([^):#]*)(?:#([\w-]+))?\)").unwrap(),
    );
    for (path, page) in pages() {
        for found in mention.captures_iter(&page) {
            let inner = found[2].split_whitespace().next().filter(|_| ["case", "mock"].contains(&&found[1]));
            let inner = inner.filter(|word| word.chars().all(char::is_lowercase)).unwrap_or_default();
            let help = workspace.judge(&format!("{} {inner} --help", &found[1]));
            help.exits(0);
            found[2]
                .split([' ', '[', ']'])
                .filter(|word| word.starts_with("--"))
                .for_each(|flag| _ = help.says(flag));
        }
        for found in link.captures_iter(&page) {
            let target = if found[1].is_empty() { path.clone() } else { path.with_file_name(&found[1]) };
            assert!(target.exists(), "{}: {}", path.display(), &found[0]);
            if let Some(anchor) = found.get(2) {
                let text = fs::read_to_string(target).unwrap();
                let exists = headings(&text).any(|heading| slug(heading) == anchor.as_str());
                assert!(exists, "{}: {}", path.display(), &found[0]);
            }
        }
    }
}
