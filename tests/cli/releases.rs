//! The two promises: what a release stored still opens, and what it answered is still the answer.
//!
//! `tests/record_release.py` made each folder under `tests/fixtures/releases/` with that release's binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value as Json;

use crate::support::{Workspace, project};

/// Stands for the folder that holds `work` and `home`.
const PLACEHOLDER: &str = "/pinned";

/// Measurements, prose for people, and facts about the machine. Only their types are promised.
const FREE_FIELDS: &str = "max_time_ms peak_memory_kib reference_time_ms seconds_used seconds_left \
    seconds_spent started_at_ms deadline_ms freed_bytes in_use_bytes cache_bytes time_ms least_ms most_ms \
    power message detail reason notes warnings listed_only layout found version program seccomp landlock";

fn releases() -> Vec<PathBuf> {
    let folders =
        fs::read_dir(project("tests/fixtures/releases")).unwrap().map(|entry| entry.unwrap().path());
    let releases: Vec<_> = folders.filter(|folder| folder.join("answers.jsonl").exists()).collect();
    assert!(!releases.is_empty());
    releases
}

fn read_json(path: &Path) -> Json {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// The release's workspace, with its history and its mock in `state`. Also gives what replaces the placeholder.
fn restore(release: &Path, state: &str, has_own_cache: bool) -> (Workspace, String) {
    let workspace = if has_own_cache { Workspace::with_own_cache() } else { Workspace::new() };
    let base = workspace.home().parent().unwrap().canonicalize().unwrap().to_string_lossy().into_owned();
    for (stored, target) in [("work", workspace.path("")), (state, workspace.home())] {
        let files = walkdir::WalkDir::new(release.join(stored)).into_iter().map(Result::unwrap);
        for file in files.filter(|file| file.file_type().is_file()) {
            let copy = target.join(file.relative_path());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, fs::read_to_string(file.path()).unwrap().replace(PLACEHOLDER, &base)).unwrap();
        }
    }
    if state == "running" {
        let (path, now) = (workspace.home().join("mock.json"), SystemTime::UNIX_EPOCH.elapsed().unwrap());
        let mut mock = read_json(&path);
        mock["deadline_ms"] = (now.as_millis() as u64 + 3_600_000).into();
        fs::write(path, mock.to_string()).unwrap();
    }
    (workspace, base)
}

/// Where `new` breaks with `old`. It may have further fields, and further items between the old ones.
fn difference(old: &Json, new: &Json, is_free: &dyn Fn(&str) -> bool) -> Option<String> {
    match (old, new) {
        (Json::Object(old), Json::Object(new)) => old.iter().find_map(|(key, old)| {
            let found = match new.get(key) {
                None => Some(" is gone".to_owned()),
                Some(new) if is_free(key) => {
                    let is_same_type = std::mem::discriminant(old) == std::mem::discriminant(new);
                    (!is_same_type && !old.is_null() && !new.is_null()).then(|| format!(" is now {new}"))
                }
                Some(new) => difference(old, new, is_free),
            };
            found.map(|what| format!(".{key}{what}"))
        }),
        (Json::Array(old), Json::Array(new)) => {
            let mut rest = new.iter();
            let lost = old.iter().position(|old| !rest.any(|new| difference(old, new, is_free).is_none()))?;
            let what = new.get(lost).and_then(|new| difference(&old[lost], new, is_free));
            Some(format!("[{lost}]{}", what.unwrap_or_else(|| " is gone".to_owned())))
        }
        _ => (old != new).then(|| format!(" was {old}, and is now {new}")),
    }
}

/// What follows the growing bank or a timing in this command's answer, or was wrong in a release.
fn free_fields_of(command: &str) -> &'static str {
    match command.split(' ').next().unwrap() {
        // Corrected: an endless loop on a tiny input got the hint on complexity.
        "submit" if command.contains("endless") => "hint",
        // Corrected: in a paste with no exponent at all, 104 was left unread.
        "new" if command.contains("flat.txt") => "unread",
        "stats" => "total next",
        "list" if command == "list" => "title difficulty",
        "profile" => "growth reference_growth",
        "doctor" => "time_factor memory_allowance_kib",
        _ => "",
    }
}

#[test]
fn every_recorded_command_gives_a_compatible_answer() {
    let mut broken = Vec::new();
    for release in releases() {
        for line in fs::read_to_string(release.join("answers.jsonl")).unwrap().lines() {
            let answer: Json = serde_json::from_str(line).unwrap();
            let [state, command] = ["state", "command"].map(|key| answer[key].as_str().unwrap());
            // That was a wrong usage, and now takes the file last worked on.
            if command == "submit" {
                continue;
            }
            let (workspace, base) = restore(&release, state, command == "clean");
            let mut ran = workspace.judge(&format!("{command} --json"));
            ran.stdout = ran.stdout.replace(&base, PLACEHOLDER);
            let today = serde_json::json!({ "exit": ran.code, "lines": ran.json_lines() });
            let then = serde_json::json!({ "exit": answer["exit"], "lines": answer["lines"] });
            let is_free = |key: &str| {
                // A long input is replayed from a file in the cache.
                let is_in_cache = key == "replay" && line.contains("/cache/");
                is_in_cache || [FREE_FIELDS, free_fields_of(command)].join(" ").split(' ').any(|it| it == key)
            };
            let found = difference(&then, &today, &is_free);
            broken
                .extend(found.map(|what| format!("{state} mock, `judge {command}`: {what}\n{}", ran.stderr)));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn every_recorded_flag_is_still_there() {
    let workspace = Workspace::new();
    for release in releases() {
        for (command, flags) in read_json(&release.join("flags.json")).as_object().unwrap() {
            let help = workspace.judge(&format!("{command} --help"));
            let words: Vec<_> = help.exits(0).stdout.split([' ', ',', '\n']).collect();
            for flag in flags.as_array().unwrap() {
                assert!(words.contains(&flag.as_str().unwrap()), "`judge {command}` has lost {flag}");
            }
        }
    }
}

#[test]
fn adding_to_stored_data_loses_none_of_it() {
    for release in releases() {
        let (workspace, _) = restore(&release, "running", false);
        let stored = || {
            let history = fs::read_to_string(workspace.home().join("history.jsonl")).unwrap();
            (
                history,
                workspace.read("problems/gap/cases/saved.toml"),
                read_json(&workspace.home().join("mock.json")),
            )
        };
        let before = stored();
        workspace.judge("case add gap nums=[0,2]").exits(0);
        workspace.judge("submit files/right.rs").exits(0).never_says("Warning");
        let after = stored();
        assert!(after.0.starts_with(&before.0) && after.1.starts_with(&before.1) && after != before);
        assert_eq!(difference(&before.2, &after.2, &|_| false), None);
    }
}

#[test]
fn a_lost_field_a_lost_item_and_a_changed_value_are_all_noticed() {
    let differ = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|text| serde_json::from_str(text).unwrap());
        difference(&old, &new, &|key| key == "free")
    };
    assert_eq!(differ(r#"{"a":[1,3],"free":1}"#, r#"{"a":[1,2,3],"b":0,"free":2}"#), None);
    assert_eq!(differ(r#"{"a":null}"#, "{}").unwrap(), ".a is gone");
    assert_eq!(differ("[1,2]", "[1]").unwrap(), "[1] is gone");
    assert_eq!(differ(r#"[{"a":1}]"#, r#"[{"a":2}]"#).unwrap(), "[0].a was 1, and is now 2");
    assert_eq!(differ(r#"{"free":1}"#, r#"{"free":"1"}"#).unwrap(), r#".free is now "1""#);
}
