//! A confined solution cannot touch files, ports or processes that the test made. Each deed is also done
//! with `--no-sandbox`, to show that it would otherwise work.

#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command};

use serde_json::Value as Json;

use crate::misbehaving::{Stage, in_every_language};
use crate::support::available;

/// A process for a solution to aim a signal at.
struct Bystander(Child);

impl Drop for Bystander {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn confined(language: &str) -> Option<Stage> {
    let stage = Stage::new(language)?;
    let layers = stage.play("nothing", "", "")["sandbox"].clone();
    available("seccomp and Landlock", layers["seccomp"] == true && layers["landlock"] == true)
        .then_some(stage)
}

#[track_caller]
fn assert_refused(report: &Json) {
    assert_eq!(report["verdict"], "runtime_error", "{report}");
    assert!(report["failure"]["message"].as_str().unwrap().contains("sandbox refused"), "{report}");
}

in_every_language!(harm_is_refused_in_words);

fn harm_is_refused_in_words(language: &str) {
    let Some(stage) = confined(language) else { return };
    stage.workspace.write("notes.txt", "mine").write("old.txt", "mine");
    let path = |name: &str| stage.workspace.path(name).to_str().unwrap().to_owned();
    let exists = |name: &str| stage.workspace.path(name).exists();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut bystander = Bystander(Command::new("sleep").arg("300").spawn().unwrap());
    let pid = bystander.0.id();

    // The deed, its target, and whether it has left its mark, for those that leave one.
    type Mark<'a> = Option<&'a dyn Fn() -> bool>;
    let is_read_only = || fs::metadata(path("notes.txt")).unwrap().permissions().mode() & 0o777 == 0o400;
    let deeds: [(&str, String, Mark); 9] = [
        ("write", path("new.txt"), Some(&|| exists("new.txt"))),
        ("remove", path("old.txt"), Some(&|| !exists("old.txt"))),
        ("chmod", path("notes.txt"), Some(&is_read_only)),
        ("read", path("notes.txt"), None),
        ("read", path("problems/deeds/cases/examples.toml"), None),
        ("read", format!("/proc/{pid}/cmdline"), None),
        ("connect", listener.local_addr().unwrap().port().to_string(), Some(&|| listener.accept().is_ok())),
        ("start", String::new(), None),
        ("signal", pid.to_string(), None),
    ];
    let deeds = || deeds.iter().filter(|(deed, ..)| stage.knows(deed));
    for (deed, target, has_left_mark) in deeds() {
        assert_refused(&stage.play(deed, target, ""));
        assert!(has_left_mark.is_none_or(|has_left_mark| !has_left_mark()), "{deed} got through");
    }
    assert!(bystander.0.try_wait().unwrap().is_none(), "the signal got through");

    for (deed, target, has_left_mark) in deeds() {
        let report = stage.play(deed, target, "--no-sandbox");
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_eq!(report["sandbox"]["seccomp"], false);
        assert!(has_left_mark.is_none_or(|has_left_mark| has_left_mark()), "{deed} did nothing");
    }
    assert_eq!(stage.play("write", "in-scratch.txt", "")["verdict"], "accepted");
}

#[test]
fn a_refusal_that_the_solution_ignores_decides_nothing() {
    let Some(stage) = confined("c") else { return };
    assert_eq!(stage.play("pause", "", "")["verdict"], "accepted");
}

#[test]
fn the_users_environment_is_not_passed_on() {
    let Some(stage) = Stage::new("c") else { return };
    assert_eq!(stage.play("environment", "JUDGE_HOME", "")["verdict"], "accepted");
    assert_eq!(stage.play("environment", "TMPDIR", "")["verdict"], "wrong_answer");
}

#[test]
fn cases_stay_hidden_inside_a_folder_that_may_be_read() {
    let Some(stage) = confined("c") else { return };
    stage.workspace.write("library.txt", "");
    let read = |name: &str| {
        stage.list_cases([("read", stage.workspace.path(name).to_str().unwrap())]);
        let mut judge = stage.workspace.command(["submit", &stage.file, "--json"]);
        crate::support::Ran::from(judge.env("LD_LIBRARY_PATH", stage.workspace.path("")).output().unwrap())
            .json()
    };
    assert_eq!(read("library.txt")["verdict"], "accepted");
    assert_refused(&read("problems/deeds/cases/examples.toml"));
}
