//! What `export.c.j2` needs.

use minijinja::context;

use super::outline::as_called;
use crate::languages::c_family::callee::calls;
use crate::languages::c_family::export::{escape, long, roles};
use crate::languages::c_family::files::File;
use crate::languages::c_family::tokens::Code;
use crate::languages::c_family::types;
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, item_type};
use crate::languages::{BuildError, Job};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(
        include_str!("given.c.j2"),
        include_str!("../c_family/stdin.c.j2"),
        include_str!("export.c.j2")
    ),
    command: "cc -g FILE -lm && ./a.out",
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
    let (mut all_roles, mut class_type) = (Vec::new(), None);
    for job in jobs {
        for call in calls(&file, job)? {
            all_roles.push(roles(&call, &as_called(&call))?);
            class_type.get_or_insert_with(|| types::spell(&call.definition.result));
        }
    }
    let is_own = |name: &str| {
        file.code.all_macros.contains(name) || file.declarations.functions.iter().any(|own| own.name.is(name))
    };
    let additions = [
        ("MAX", "#define MAX(a, b) ((a) > (b) ? (a) : (b))"),
        ("MIN", "#define MIN(a, b) ((a) < (b) ? (a) : (b))"),
        ("UT_hash_handle", "#include \"uthash.h\""),
    ];
    let additions =
        additions.into_iter().filter(|(name, _)| !is_own(name) && file.code.mentions(|word| word == *name));
    let aliases = file.declarations.globals.iter().map(|name| (*name).to_owned());
    Ok(context! {
        prelude => include_str!("prelude.h").lines().filter(|line| line.ends_with('>')).collect::<Vec<_>>().join("\n"),
        needs_prelude => jobs[0].entry().is_some() || file.code.includes.is_empty(),
        additions => additions.map(|(_, line)| line).collect::<Vec<_>>(),
        source => text.trim(),
        has_main => is_own("main"),
        main_type => if is_own("int") { "signed" } else { "int" },
        aliases => aliases.collect::<Vec<_>>(),
        roles => all_roles,
        class_type,
    })
}

/// Strings are arrays too, since a solution may write to them.
fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    match kind {
        Kind::Long => long(text),
        Kind::String => format!("(char[]){{{text}}}"),
        Kind::Array => {
            format!("({}[]){{{}}}", item_type(declared), if text.is_empty() { "0" } else { &text })
        }
        Kind::List => format!("BUILD_LIST({text})"),
        Kind::Tree => format!("BUILD_TREE({text})"),
        Kind::NoNode => "NULL".to_owned(),
        _ => text,
    }
}
