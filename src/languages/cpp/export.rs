//! What `export.cpp.j2` needs.

use minijinja::context;

use crate::languages::c_family::callee::calls;
use crate::languages::c_family::export::{escape, long, roles};
use crate::languages::c_family::files::File;
use crate::languages::c_family::tokens::Code;
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES};
use crate::languages::members::members;
use crate::languages::{BuildError, Job};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(
        include_str!("given.cpp.j2"),
        include_str!("../c_family/stdin.c.j2"),
        include_str!("export.cpp.j2")
    ),
    command: "c++ -std=c++20 -g FILE && ./a.out",
    own,
    tokenize: |text| Code::read(text).tokens,
    literal,
    escape,
    missing_child: "NO_NODE",
    is_typed: true,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let text = &jobs[0].source.text;
    let file = File::read(text);
    let mut all_roles = Vec::new();
    for job in jobs {
        // A constructor that the file leaves to the language is not among the calls.
        if members(job).first().is_some_and(|first| first.function.is_none()) {
            all_roles.push(Vec::<minijinja::Value>::new().into());
        }
        for call in calls(&file, job)? {
            all_roles.push(roles(&call, call.definition)?);
        }
    }
    Ok(context! {
        needs_prelude => jobs[0].entry().is_some() || file.code.includes.is_empty(),
        source => text.trim(),
        has_main => file.declarations.functions.iter().any(|function| function.is_main()),
        main_type => if file.code.all_macros.contains("int") { "signed" } else { "int" },
        roles => all_roles,
    })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    match kind {
        Kind::Long => long(text),
        // A plain literal would end at its first zero.
        Kind::String if text.contains(r"\000") && declared.contains("string") => text + "s",
        Kind::Array => format!("{{{text}}}"),
        Kind::List => format!("buildList({{{text}}})"),
        Kind::Tree => format!("buildTree({{{text}}})"),
        Kind::NoNode => "nullptr".to_owned(),
        _ => text,
    }
}
