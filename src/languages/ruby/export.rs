//! What `export.rb.j2` needs.

use std::fs;

use minijinja::context;

use super::{build, tokens};
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, braced_escape};
use crate::languages::{BuildError, Job, lexer};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.rb.j2"), include_str!("export.rb.j2")),
    command: "ruby FILE",
    own,
    tokenize: tokens::tokenize,
    literal,
    escape: braced_escape,
    missing_child: "nil",
    is_typed: false,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let job = &jobs[0];
    build::build(job)?;
    let read = |name: &str| fs::read_to_string(job.folder.join(name));
    let (kept, tokens) = (read("kept.txt")?, tokens::tokenize(&job.source.text));
    let (source, data) = kept.split_once("\n__END__\n").unwrap_or((&kept, ""));
    let owner = job.entry().and_then(|entry| entry.owners().last());
    Ok(context! {
        given => read("given.txt")?,
        replaced => read("replaced.txt")?.split(' ').map(str::to_owned).collect::<Vec<_>>(),
        source => source.trim().trim_end_matches("\n__END__"),
        data,
        is_in_module => owner.is_some_and(|name| lexer::contains(&tokens, &["module", name])),
        has_private => tokens.iter().any(|token| token.is_any("private private_class_method module_function")),
    })
}

fn literal(Literal { kind, text, .. }: Literal) -> String {
    match kind {
        Kind::Char if text == r#"'"'"# => text,
        // Only double quotes have escapes, and in them `#` is special.
        Kind::Char | Kind::String => format!("\"{}\"", text[1..text.len() - 1].replace('#', r"\#")),
        Kind::Array => format!("[{text}]"),
        Kind::List => format!("JudgeExample.list([{text}])"),
        Kind::Tree => format!("JudgeExample.tree([{text}])"),
        Kind::NoNode => "nil".to_owned(),
        _ => text,
    }
}
