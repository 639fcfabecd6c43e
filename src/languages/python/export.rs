//! What `export.py.j2` needs.

use std::fs;

use minijinja::context;

use super::{build, lines};
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, long_escape};
use crate::languages::{BuildError, Job, scripting};
use crate::model::text::capitalized;

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.py.j2"), include_str!("export.py.j2")),
    command: "python3 FILE",
    own,
    tokenize: lines::tokenize,
    literal,
    escape: long_escape,
    missing_child: "None",
    is_typed: false,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let job = &jobs[0];
    build::build(job)?;
    scripting::run_step(
        job,
        &build::tool(job).arg(build::runtime(job)?.join("judge_export.py")),
        job.folder,
    )?;
    let read = |name: &str| fs::read_to_string(job.folder.join(name));
    Ok(context! { imports => read("imports.txt")?, source => read("kept.txt")?.trim() })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    match kind {
        Kind::Bool => capitalized(&text),
        Kind::Array
            if declared.split('[').next().is_some_and(|name| name.to_lowercase().ends_with("tuple")) =>
        {
            format!("tuple([{text}])")
        }
        Kind::Array => format!("[{text}]"),
        Kind::List => format!("build_list([{text}])"),
        Kind::Tree => format!("build_tree([{text}])"),
        Kind::NoNode => "None".to_owned(),
        _ => text,
    }
}
