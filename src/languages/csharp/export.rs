//! What `export.cs.j2` needs.

use minijinja::context;

use super::outline::{File, WRAPPER};
use super::prelude::{NAMESPACES, foreign_usings};
use super::tokens::tokenize;
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, item_type, long_escape};
use crate::languages::members::members;
use crate::languages::{BuildError, Job, lexer};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.cs.j2"), include_str!("export.cs.j2")),
    // Publishing natively is the default, and would download a compiler.
    command: "dotnet run --file FILE -p:PublishAot=false -p:AllowUnsafeBlocks=true",
    own,
    tokenize,
    literal,
    escape: long_escape,
    missing_child: "null",
    is_typed: true,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let (text, is_program) = (&jobs[0].source.text, jobs[0].entry().is_none());
    let file = File::read(text);
    let (tokens, start) = (&file.tokens, file.tokens.first().map_or(0, |first| first.offset));
    let usings = NAMESPACES.map(|namespace| format!("global using {namespace};\n")).concat();
    let mut edits = vec![(start..start, usings + "\n")];
    edits.extend(foreign_usings(&file).map(|using| (using.span.clone(), String::new())));

    let is_wrapped = if is_program { file.needs_wrapper() } else { file.has_free_methods() };
    let body = file.body.filter(|_| is_wrapped).map(|first| first.offset);
    edits.extend(body.map(|body| (body..body, format!("class {WRAPPER} {{\n"))));
    if !is_program && file.has_top_level_statements() {
        edits.extend(file.statements.iter().map(|(span, _)| (span.clone(), String::new())));
    }
    // What is called must be in reach.
    for called in jobs.iter().flat_map(members).filter_map(|member| member.function) {
        let methods = file
            .methods
            .iter()
            .filter(|own| (own.function.line, &own.function.symbol) == (called.line, &called.symbol));
        let hidden = methods
            .filter(|own| own.access != (0..0) || !called.is_constructor)
            .filter(|own| &text[own.access.clone()] != "public");
        edits.extend(hidden.map(|own| {
            (own.access.clone(), if own.access.is_empty() { "internal " } else { "internal" }.to_owned())
        }));
    }
    for (at, token) in tokens.iter().enumerate().filter(|(at, _)| lexer::is_at(tokens, at + 1, "(")) {
        if token.is("Main") && !is_program {
            edits.push((token.offset..token.end(), "OwnMain".to_owned()));
        } else if token.is("OpenStandardInput") && is_program {
            let qualifiers = tokens[..at].iter().rev().take_while(|before| before.is_any("System Console ."));
            edits.push((
                qualifiers.last().unwrap_or(token).offset..token.end(),
                "RunExample.OpenInput".to_owned(),
            ));
        }
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut source, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        if span.start >= copied {
            source.extend([&text[copied..span.start], &replacement]);
            copied = span.end;
        }
    }
    source += &text[copied..];

    let has_own_nodes = file.types.iter().any(|name| name.ends_with("Node"));
    let fields =
        tokens.windows(2).filter(|pair| has_own_nodes && pair[0].is_word() && pair[1].is_any("{ ; , ="));
    let is_file_scoped = file.body.is_some_and(|first| {
        text[first.offset..]
            .split(['{', ';'])
            .next()
            .is_some_and(|head| first.is("namespace") && text[first.offset + head.len()..].starts_with(';'))
    });
    let owners = jobs[0].entry().map(|entry| entry.owners().join(".")).unwrap_or_default();
    Ok(context! {
        source => source.trim(),
        wrapper => is_wrapped.then_some(WRAPPER),
        // The call stands in the namespace of what it calls, to see the same node types.
        namespace => file.namespaces.iter().filter(|own| !is_file_scoped && owners.starts_with(&format!("{own}."))).max().cloned(),
        fields => fields.map(|pair| pair[0].text.to_owned()).collect::<Vec<_>>(),
    })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    match (kind, declared.trim_start_matches("ref ")) {
        (Kind::Double, narrow @ ("float" | "decimal")) => format!("({narrow}) {text}"),
        (Kind::String, "StringBuilder") => format!("new StringBuilder({text})"),
        // A row of `int[,]`.
        (Kind::Array, ",") => format!("{{{text}}}"),
        (Kind::Array, array) if array.ends_with(']') => format!("new {array} {{{text}}}"),
        (Kind::Array, collection) => {
            let (name, item) = (collection.split('<').next().unwrap_or_default(), item_type(collection));
            let class = if name == "ISet" {
                "HashSet"
            } else if name.starts_with('I') {
                "List"
            } else {
                name
            };
            format!("new {class}<{item}>(new {item}[] {{{text}}})")
        }
        (Kind::List, _) => format!("BuildList({text})"),
        (Kind::Tree, _) => format!("BuildTree({text})"),
        (Kind::NoNode, _) => "null".to_owned(),
        _ => text,
    }
}
