//! What `export.kt.j2` needs.

use minijinja::context;

use super::unit::{Unit, is_kept, lacks_ends};
use super::{build, outline};
use crate::languages::export::{Exporter, Kind, Literal, item_type};
use crate::languages::java::export::{EXPORTER as JAVA, body, utf16_escape};
use crate::languages::lexer;
use crate::languages::{BuildError, Job};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.kt.j2"), include_str!("export.kt.j2")),
    command: "kotlinc FILE -include-runtime -d example.jar && java -Xss512m -cp example.jar RunExample",
    own,
    // Only in backticks is `val` a node's field.
    tokenize: |text| {
        let tokens = lexer::tokenize(text, &outline::SYNTAX).into_iter().filter(|token| !token.is("val"));
        tokens.map(|token| outline::unticked(&token)).collect()
    },
    literal,
    escape: utf16_escape,
    ..JAVA
};

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let (job, text) = (&jobs[0], &jobs[0].source.text);
    let file = outline::read(text);
    // Only the compiler can tell which `ArrayDeque` is meant.
    let compiled = text.contains("ArrayDeque").then(|| build::compile(job, &file).ok()).flatten();
    let unit = compiled.map_or_else(|| Unit::new(job, &file, false), Ok)?;
    // The program is in no package.
    let package = format!(" {}.", file.package.join("."));
    let kept = file.imports.iter().filter(|import| is_kept(import, &file));
    let imports = kept.map(|import| text[import.span.clone()].replacen(&package, " ", 1));
    let imports = unit.imports.iter().map(|name| format!("import {name}")).chain(imports);
    let main = job.entry().is_none().then(|| build::main(job, &file)).transpose()?;
    let objects =
        file.tokens.windows(2).filter(|pair| pair[0].is("object")).map(|pair| pair[1].text.to_owned());
    Ok(context! {
        imports => imports.collect::<Vec<_>>().join("\n"),
        source => body(jobs, &file, &|_| false),
        main => main.map(|main| context! {
            path => [&main.owners[..], std::slice::from_ref(&main.name)].concat().join("."),
            arguments => main.parameters.first().map_or("", |own| if own.text.ends_with("...") { "*commandLine" } else { "commandLine" }),
        }),
        objects => objects.chain(["Companion".to_owned()]).collect::<Vec<_>>(),
        lacks_ends => lacks_ends(job, &file),
    })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    let declared = declared.trim_end_matches('?').trim_start_matches("out ");
    match (kind, declared) {
        (Kind::Double, "Float") => text + "f",
        (Kind::Long, "BigInteger") => format!("BigInteger(\"{text}\")"),
        // The compiler reads the digits before the sign.
        (Kind::Long, _) if text == i64::MIN.to_string() => "Long.MIN_VALUE".to_owned(),
        (Kind::Long, _) => text + "L",
        (Kind::String, "StringBuilder") => format!("StringBuilder({})", text.replace('$', r"\$")),
        (Kind::String, _) => text.replace('$', r"\$"),
        (Kind::Array, "FloatArray") => {
            format!("listOf<Double>({text}).map {{ it.toFloat() }}.toFloatArray()")
        }
        (Kind::Array, _) => {
            let item = item_type(declared).trim_start_matches("out ");
            match declared.split('<').next().and_then(|name| name.rsplit('.').next()).unwrap_or_default() {
                "Array" | "" => format!("arrayOf({text})"),
                class if class.ends_with("Array") => {
                    format!("{}Of({text})", class[..1].to_lowercase() + &class[1..])
                }
                "Set" | "MutableSet" => format!("mutableSetOf({text})"),
                "Deque" | "Queue" | "LinkedList" => format!("LinkedList(listOf<{item}>({text}))"),
                "ArrayDeque" => format!("ArrayDeque(listOf<{item}>({text}))"),
                _ => format!("arrayListOf({text})"),
            }
        }
        (Kind::List, _) => format!("toListNodes({text})"),
        (Kind::Tree, _) => format!("toTreeNodes({text})"),
        (Kind::NoNode, _) => "null".to_owned(),
        _ => text,
    }
}
