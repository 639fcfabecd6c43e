use std::fs;
use std::path::Path;

use super::*;
use crate::languages::testing::{assert_outline, source};
use crate::languages::{Crash, Overrides};
use crate::model::testing::assert_survives;

const SOURCE: &str = r##"#![allow(unused)]
use super::{Solution, ListNode};
/* fn hidden() {} /* nested */ fn still_hidden() {} */
const TEXT: &str = r#"fn quoted() { " }"#;
struct Stack<T> { pub items: Vec<T>, top: fn(i32) -> i32 }
impl<T: Fn(i32) -> i32> Stack<T> where T: Clone {
    pub fn new(size: usize) -> Self { fn local() {} todo!() }
    fn r#move<'a>(&'a mut self, mut to: &'a [Vec<u8>], (a, b): (i32, i32)) -> &'a str { let c = '}'; "" }
}
mod outer { pub mod inner {
    impl crate::Solution { fn solve(head: Option<Box<ListNode>>, grid: &mut Vec<Vec<char>>) {} }
} }
#[cfg(test)] mod tests { fn tested() {} }
fn main() { let stdin_name = "stdin"; }
"##;

#[test]
fn the_outline_holds_only_what_can_be_called() {
    let expected = [
        "Stack.Stack(size: int)",
        "Stack#move(to, b: int[]) -> string",
        "outer.inner.Solution.solve(head: ListNode, grid: char[][]) -> void",
        "main() -> void",
    ];
    assert_outline(&RUST, SOURCE, &expected);
}

#[test]
fn no_text_breaks_the_outline_or_the_crate_root() {
    let assemble = |text: &str| {
        let file = outline::File::read(text);
        for located in file.functions.iter().take(3) {
            let placement = crate_root::Placement {
                modules: &located.modules,
                driver: Some(Path::new("/driver.rs")),
                table: None,
            };
            let root = crate_root::assemble(text, &file, &[], &[], Some(&placement)).unwrap();
            assert!(root.lines().count() > text.lines().count());
        }
    };
    assert_survives(assemble, SOURCE);
}

#[test]
fn local_files_are_found_at_any_depth() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("board")).unwrap();
    fs::write(at("board.rs"), "pub mod moves; #[path = \"board.rs\"] mod again;").unwrap();
    for name in ["board/moves.rs", "table.txt", "unused.rs"] {
        fs::write(at(name), "").unwrap();
    }
    let text = "mod board; // mod unused;\nconst T: &str = include_str!(\"table.txt\");";
    let found = RUST.local_files(&source(at("a.rs").to_str().unwrap(), text), &Overrides::default());
    assert_eq!(found, ["board/moves.rs", "board.rs", "table.txt"].map(at));
}

#[test]
fn a_program_s_last_words_lose_their_noise() {
    let stderr = "\nthread 'main' (7) panicked at a.rs:3:5:\nboom\nnote: run with `RUST_BACKTRACE=1`\n";
    assert_eq!(diagnostics::explain_crash(stderr), Crash::Error("panicked at a.rs:3: boom".to_owned()));
    assert_eq!(diagnostics::explain_crash("memory allocation of 8 bytes failed\n"), Crash::OutOfMemory);
}
