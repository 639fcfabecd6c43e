//! Kotlin: its compiler makes classes of the user's file, and Java's driver calls them.

mod build;
mod compiler;
mod diagnostics;
mod export;
mod lines;
mod outline;
#[cfg(test)]
mod tests;
mod unit;

use super::debugger::Debugger;
use super::java::{JAVA, debugger};
use super::{Language, Source, StackDump, Starter};

const STARTER: &str = concat!(include_str!("given.kt.j2"), include_str!("starter.kt.j2"));

pub const KOTLIN: Language = Language {
    name: "kotlin",
    extensions: &["kt"],
    programs: &["kotlinc", "java"],
    install: "Install Kotlin 1.9 or later (https://kotlinlang.org/docs/command-line.html) and a JDK, 11 or later.",
    probe: compiler::probe,
    build: build::build,
    outline: outline::outline,
    explain_crash: |stderr, source| {
        (JAVA.explain_crash)(stderr, &Source { name: unit::file_name(source), ..source.clone() })
    },
    stack_dump: Some(StackDump {
        signal: libc::SIGQUIT,
        before_line: |source| format!("({}:", unit::file_name(source)),
    }),
    starter: Some(Starter::new(STARTER, KEYWORDS, outline::spell_type)),
    debuggers: &[JDB],
    exporter: Some(export::EXPORTER),
    ..JAVA
};

const JDB: Debugger = Debugger {
    start: |jdb, session| {
        let (source, file) = (session.source, outline::read(&session.source.text));
        let stop = session.stop.map(|function| {
            let is_internal = file.tokens.iter().any(|it| it.line == function.line && it.is("internal"));
            let by_line = is_internal || function.name == "main" && function.parameters.is_empty();
            debugger::stop(&file, &build::binary_name(&file, &function.owners), function, by_line)
        });
        debugger::start(jdb, session, &file, &unit::file_name(source), stop)
    },
    ..debugger::JDB
};

const KEYWORDS: &str = "as break class continue do else false for fun if in interface is null object package return \
    super this throw true try typealias typeof val var when while";
