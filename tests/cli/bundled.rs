//! Everything that ships: each problem is sound, and each model solution is accepted.

use std::fs;

use crate::support::{LANGUAGES, Ran, Workspace, has, project};

#[test]
fn every_bundled_problem_is_sound() {
    let workspace = Workspace::new();
    let problems = fs::read_dir(project("problems")).unwrap().count();
    workspace.judge("check").exits(0).says(&format!("{problems} of {problems} problems sound"));
}

#[test]
fn every_model_solution_is_accepted() {
    let workspace = Workspace::new();
    let reports =
        Ran::from(workspace.command(["submit", "--json"]).args(models()).output().unwrap()).json_lines();
    assert!(reports.len() >= 3);
    for report in reports {
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_eq!(report["warnings"], serde_json::json!([]), "{report}");
        assert_ne!(report["coverage"], "listed", "{report}");
    }
}

/// The model solutions whose toolchain is here.
fn models() -> Vec<std::path::PathBuf> {
    let extensions = ["c", "cpp", "go", "java", "js", "py", "rs", "ts"];
    let usable: Vec<_> = extensions
        .iter()
        .zip(LANGUAGES)
        .filter(|(_, language)| has(language))
        .map(|(extension, _)| extension)
        .collect();
    let files = fs::read_dir(project("solutions"))
        .unwrap()
        .flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths
        .retain(|path| usable.iter().any(|extension| path.extension().is_some_and(|own| own == **extension)));
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with("attempt"));
    paths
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
    workspace.judge("show knigth").exits(2).says("did you mean `knight`?");
}
