//! The languages, a folder each. Nothing outside this module branches on a language's name.

mod build;
mod c;
mod c_family;
mod comment;
mod cpp;
mod csharp;
mod custom;
pub mod debugger;
mod diagnostics;
mod entry;
pub mod export;
mod go;
mod java;
mod javascript;
mod kotlin;
mod language;
mod lexer;
mod libraries;
mod members;
mod outline;
mod python;
mod ruby;
mod rust;
mod scripting;
pub mod settings;
mod stack_dump;
mod starter;
mod template;
#[cfg(test)]
mod testing;
mod toolchain;
mod types;
mod typescript;

pub use build::{BuildError, BuildTools, Job, Reply, Source, Target};
pub use comment::commented;
pub use diagnostics::Crash;
pub use entry::{Entry, EntryError, find_entry};
pub use language::Language;
pub use libraries::Search;
pub use outline::{Declared, Function, Outline};
pub use settings::{Configured, Settings};
use stack_dump::StackDump;
use starter::Starter;
use template::render;
pub use toolchain::{Library, Overrides, Probe, Toolchain, ToolchainError, find_program};

/// The built-in languages, by name.
pub static BUILT_IN: &[&Language] = &[
    &c::C,
    &cpp::CPP,
    &csharp::CSHARP,
    &go::GO,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &python::PYTHON,
    &python::PYPY,
    &ruby::RUBY,
    &rust::RUST,
    &typescript::TYPESCRIPT,
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::{Class, Interface, Signature};

    #[test]
    fn a_class_in_c_or_cpp_is_laid_out_as_a_site_would() {
        let [constructor, add] =
            ["Bag()", "add(double: char[][]) -> int[]"].map(|text| Signature::parse(text).unwrap());
        let class = Interface::Class(Class { constructor, methods: vec![add] });
        for (language, line) in [
            (c::C, "Bag* bagCreate(void) {"),
            (
                c::C,
                "int* bagAdd(Bag* obj, char** double_, int double_Size, int* double_ColSize, int* returnSize) {",
            ),
            (cpp::CPP, "    Bag() {"),
            (cpp::CPP, "    vector<int> add(vector<vector<char>>& double_) {"),
        ] {
            let text = language.starter(&class).unwrap();
            assert!(text.contains(line), "{text}");
        }
    }
}
