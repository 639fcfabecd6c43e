//! What `export.rs.j2` needs.

use minijinja::context;

use super::crate_root::{self, MARK, Placement, RENAMED_MAIN};
use super::driver::{is_slice, new_instance};
use super::outline::File;
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, braced_escape};
use crate::languages::{BuildError, Job};

pub const EXPORTER: Exporter = Exporter {
    template: include_str!("export.rs.j2"),
    command: "rustc --edition 2021 --crate-name example -g --cfg ONLINE_JUDGE -C overflow-checks=off FILE && ./example",
    own,
    tokenize: |text| File::read(text).tokens,
    literal,
    escape: braced_escape,
    missing_child: "NULL",
    is_typed: true,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let (job, text) = (&jobs[0], &jobs[0].source.text);
    let file = File::read(text);
    let table = jobs.iter().find_map(|job| job.reply().table);
    let root =
        crate_root::assemble(text, &file, &[], &[], Some(&Placement { modules: &[], driver: None, table }))?;
    let owner = job.entry().and_then(|entry| entry.owners().last());
    Ok(context! {
        source => root.replace(&format!("fn {RENAMED_MAIN}"), "fn own_main").replace(MARK, "site").trim(),
        instance => owner.map(|owner| new_instance(&[&file], owner).replace("super::", "")),
    })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    let declared = declared.trim_start_matches('&').trim_start_matches("mut ");
    match kind {
        Kind::Char if declared == "u8" => format!("b{text}"),
        Kind::String if !declared.ends_with("str") => text + ".to_string()",
        Kind::Long if text.parse::<i32>().is_err() && ["i64", "u64"].contains(&declared) => text + declared,
        Kind::Array if declared.starts_with('(') => format!("({text})"),
        Kind::Array if declared.starts_with('[') && !is_slice(declared) => format!("[{text}]"),
        Kind::Array if declared.starts_with("VecDeque") => format!("vec![{text}].into()"),
        Kind::Array => format!("vec![{text}]"),
        Kind::List => format!("build_list(&[{text}])"),
        Kind::Tree => format!("build_tree(&[{text}])"),
        Kind::Node if declared.starts_with("Rc") => text + ".clone()",
        Kind::Node => format!("Some({text}.clone())"),
        Kind::NoNode => "None".to_owned(),
        _ => text,
    }
}
