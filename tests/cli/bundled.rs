//! Everything that ships is complete, and a sample of it is sound. `.ci/run` checks all the problems.

use std::fs;

use crate::docs::files;
use crate::support::{LANGUAGES, Ran, Workspace, has, has_time, project};

/// Between them: every language, a class, a stdin/stdout program, a checker, a validator, generators and the toolkit.
const SAMPLE: [&str; 6] = ["bishop", "grain-exchange", "home-and-away", "knight", "knight-bishop", "two-sum"];

#[test]
fn a_sample_of_the_problems_is_sound() {
    Workspace::new().judge("check bishop two-sum").exits(0).says("2 of 2 problems sound");
}

#[test]
fn model_solutions_in_every_language_are_accepted() {
    if !has_time() {
        return;
    }
    let extensions = [".c", ".cpp", ".cs", ".go", ".java", ".js", ".kt", ".py", ".rb", ".rs", ".ts"]
        .into_iter()
        .zip(LANGUAGES);
    let usable = extensions.filter(|(_, language)| has(language));
    let models = usable.flat_map(|(extension, _)| SAMPLE.map(|id| models(id, extension))).flatten();
    let output = Workspace::new().command(["submit", "--json"]).args(models).output().unwrap();
    let reports = Ran::from(output).json_lines();
    assert!(reports.len() >= 3);
    for report in reports {
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_eq!(report["warnings"], serde_json::json!([]), "{report}");
        assert_ne!(report["coverage"], "listed", "{report}");
    }
}

fn models(id: &str, extension: &str) -> Vec<std::path::PathBuf> {
    let mut paths = files(&project("solutions").join(id), extension);
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with("attempt"));
    paths
}

#[test]
fn every_bundled_problem_has_its_help_and_its_model_solutions() {
    let workspace = Workspace::new();
    for problem in workspace.judge("list --json").json_lines() {
        let id = problem["id"].as_str().unwrap();
        assert_eq!(workspace.json(&format!("hint {id}"))["total"], 3, "{id}");
        let editorial = workspace.json(&format!("show {id} --editorial"));
        let words = editorial["editorial"].as_str().unwrap().split_whitespace().count();
        assert!((150..=400).contains(&words), "{id}: {words} words");
        assert!([".py", ".java", ".cpp"].iter().all(|extension| !models(id, extension).is_empty()), "{id}");
    }
}

#[test]
fn the_plans_hold_the_classics() {
    let workspace = Workspace::new();
    let ids = |flags: &str| -> Vec<_> {
        let lines = workspace.judge(&format!("list --json {flags}")).exits(0).json_lines();
        let mut ids: Vec<_> =
            lines.iter().filter(|it| it["classic"] == true).map(|it| it["id"].to_string()).collect();
        ids.sort();
        ids
    };
    assert_eq!((ids("--plan classics"), ids("").len()), (ids(""), 150));
    assert!(!ids("--plan week").is_empty());
}

#[test]
fn every_bundled_problem_can_be_listed_shown_and_solved_from_an_empty_folder() {
    let workspace = Workspace::new();
    let listed = workspace.judge("list --json").exits(0).json_lines();
    assert_eq!(listed.len(), fs::read_dir(project("problems")).unwrap().count());
    for problem in listed {
        let id = problem["id"].as_str().unwrap();
        assert!(
            problem["title"].is_string()
                && problem["difficulty"].is_string()
                && problem["tags"][0].is_string(),
            "{problem}"
        );
        let shown = workspace.json(&format!("show {id}"));
        assert!(shown["statement"].is_string() && shown["examples"][0]["explanation"].is_string(), "{id}");
        assert!(workspace.json(&format!("show {id} --solution --lang python"))["source"].is_string(), "{id}");
    }
    workspace
        .judge("show knight")
        .exits(0)
        .says("minMoves(n: int")
        .says("N knight")
        .says("python ×5")
        .says("As a stdin/stdout program");
    workspace.judge("show linked-list-cycle").says("hasCycle(head: ListNode) -> bool").never_says("cycle at");
    workspace.judge("show encode-and-decode-strings").says("decode(data: string) -> string[]");
    workspace.judge("show knigth").exits(2).says("did you mean `knight`?");
}
