//! JavaScript on Node, and all that TypeScript shares with it. See `docs/languages/javascript.md`.

mod build;
mod functions;
mod habits;
mod outline;
mod rewrite;
mod statements;
mod types;

pub(super) use build::{finish, node, probe, runtime};
pub(super) use types::spell;

use super::starter::{Spelling, render_starter};
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError, scripting,
};
use crate::model::value::{Interface, Type};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "javascript",
    extensions: &["js", "mjs", "cjs"],
    programs: &["node", "nodejs"],
    install: "Install Node 18 or later, as with `apt install nodejs` or `brew install node`.",
    time_factor: 2.0,
    memory_allowance: 128 << 20,
    line_comment: "//",
};

pub(super) const KEYWORDS: &str = "arguments await break case catch class const continue debugger default \
    do else enum eval export extends false finally for function if implements import in instanceof interface \
    let new null package private protected public return static super switch this throw true try typeof var \
    void while with yield";

pub struct JavaScript;

impl Language for JavaScript {
    fn descriptor(&self) -> &Descriptor {
        &DESCRIPTOR
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        probe(overrides)
    }

    fn outline(&self, text: &str) -> Outline {
        outline::outline(text)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        finish(job, &job.source.text)
    }

    fn explain_crash(&self, stderr: &str, _: &Source) -> Crash {
        let signs = [
            "heap out of memory",
            "allocation failed",
            "JavaScript invalid size error",
            "process out of memory",
        ];
        scripting::explain_crash(stderr, &signs)
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        scripting::tells_of_crash(stderr)
    }

    fn report_openings(&self) -> &[&str] {
        scripting::REPORT_OPENINGS
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        let type_name = |ty: &Type| spell(ty, "character", "");
        let spelling = Spelling { keywords: KEYWORDS, type_name, name: str::to_owned };
        render_starter(include_str!("starter.js.j2"), interface, &spelling)
    }
}
