//! Counts the wrong and slow solutions that a plain `judge submit` rejects.
//!
//! Each folder is a problem: `statement.md` and `reference.py`, unless it is a bundled one, and `wrong/`. The first line
//! of a wrong solution gives its verdict, as in `# expect: time_limit`.

use std::path::Path;
use std::time::Instant;

use serde_json::Value as Json;

use crate::bench::{Bench, entries, name, project};

/// Those that the searches were designed on.
pub fn known(bench: &Bench) {
    count(bench, "benches/bugs-known");
}

/// Those that were written without sight of the searches.
pub fn fresh(bench: &Bench) {
    count(bench, "benches/bugs");
}

fn count(bench: &Bench, set: &str) {
    let (mut wrong, mut rejected, mut references, mut accepted) = (0, 0, 0, 0);
    for folder in entries(&project(set)).iter().filter(|folder| folder.is_dir()) {
        let id = name(folder);
        if folder.join("statement.md").exists() {
            for file in ["statement.md", "reference.py"] {
                bench.fetch(&folder.join(file).to_string_lossy());
            }
            bench.output(&format!("judge new {id} --from statement.md --reference reference.py"));
            references += 1;
            accepted += u32::from(submit(bench, id, &folder.join("reference.py")) == "accepted");
        }
        for file in entries(&folder.join("wrong")) {
            wrong += 1;
            rejected +=
                u32::from(!["accepted", "error", "compile_error"].contains(&&*submit(bench, id, &file)));
        }
    }
    println!(
        "  {rejected} of {wrong} wrong or slow solutions rejected; {accepted} of {references} references accepted"
    );
}

/// Prints how the file fared, and gives its verdict.
fn submit(bench: &Bench, id: &str, file: &Path) -> String {
    let (source, started) = (bench.fetch(&file.to_string_lossy()), Instant::now());
    let report: Json =
        serde_json::from_str(&bench.output(&format!("judge submit {} -p {id} --json", name(file)))).unwrap();
    let expected =
        source.lines().find_map(|line| Some(line.split_once("expect:")?.1.trim())).unwrap_or("accepted");
    let verdict = report["verdict"].as_str().unwrap();
    let place = report["failure"]["group"].as_str().map(|group| format!(" in `{group}`")).unwrap_or_default();
    let surprise = if verdict == expected { String::new() } else { format!(", NOT {expected}") };
    println!("  {id}/{}: {verdict}{place}{surprise}, {:.1?}", name(file), started.elapsed());
    verdict.to_owned()
}
