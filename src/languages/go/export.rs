//! What `export.go.j2` needs.

use minijinja::context;

use super::build::plain_constructor;
use super::gods::Gods;
use super::outline::File;
use super::unit;
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, long_escape};
use crate::languages::{BuildError, Job};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.go.j2"), include_str!("export.go.j2")),
    command: "go run FILE",
    own,
    tokenize: |text| File::read(text).tokens,
    literal,
    escape: long_escape,
    missing_child: "nil",
    is_typed: true,
    max_values: MAX_VALUES,
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let job = &jobs[0];
    let (file, mut source) = (File::read(&job.source.text), job.source.text.clone());
    if let Some(main) = file.main.filter(|_| job.entry().is_some()) {
        source.replace_range(main..main + "main".len(), "ownMain");
    }
    let opening = file.tokens.first().filter(|_| file.header_end > 0).map_or(0, |first| first.offset);
    source.replace_range(opening..file.header_end, "");
    // A variable that has a package's name may leave its import unused.
    let body = file.tokens.windows(2).filter(|pair| pair[0].offset >= file.header_end);
    let variables =
        body.filter(|pair| pair[0].is_word() && !pair[1].is(".")).map(|pair| pair[0].text.to_owned());
    Ok(context! {
        imports => unit::imports(job.source, &file, &mut Gods::new(job.source, &job.toolchain.libraries))?,
        variables => variables.collect::<Vec<_>>(),
        source => source.trim().trim_start_matches(';').replace("//go:build", "// go build"),
        has_lower_fields => file.names.iter().any(|name| name.ends_with("Node"))
            && !file.tokens.iter().any(|token| token.is_any("Val Next Left Children Neighbors")),
        constructor => plain_constructor(job, &file),
    })
}

fn literal(Literal { kind, text, declared, is_item }: Literal) -> String {
    match (kind, declared) {
        (Kind::Array, _) => format!("{}{{{text}}}", if is_item { "" } else { declared }),
        (Kind::List, _) => format!("buildList({text})"),
        (Kind::Tree, _) => format!("buildTree({text})"),
        (Kind::NoNode, _) if is_item || declared.is_empty() => "nil".to_owned(),
        (Kind::NoNode, _) => format!("({declared})(nil)"),
        (Kind::Node, _) | (_, "int" | "float64" | "bool" | "string") => text,
        _ if is_item => text,
        _ => format!("{declared}({text})"),
    }
}
