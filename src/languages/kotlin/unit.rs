//! Makes a compilation unit of the user's file, with every line left where it was.

use minijinja::context;

use super::outline::{declares, header};
use crate::languages::java::outline::{File, Import};
use crate::languages::java::unit::{blanked, is_available};
use crate::languages::{Job, Source, lexer, render};

/// The class of the functions that are outside all classes.
pub const TOP_LEVEL: &str = "SolutionKt";
/// The package of `prelude.kt.j2`.
pub const GIVEN: &str = "judge.given";

const PACKAGES: &str = "java.io java.math java.text java.util java.util.concurrent java.util.concurrent.atomic \
    java.util.function java.util.regex java.util.stream kotlin.math";

/// Names that one of those packages shares with another, and the packages that have them. A name comes from the first
/// of which the file imports all, or else from the last.
const CLASHES: [(&str, &str); 6] = [
    ("AbstractCollection AbstractList AbstractMap AbstractSet ArrayDeque", "java.util kotlin.collections"),
    ("Date", "java.sql java.util"),
    ("Function", "java.util.function kotlin"),
    ("MatchResult", "java.util.regex kotlin.text"),
    ("Random", "kotlin.random java.util"),
    ("Timer", "javax.swing java.util"),
];

pub struct Unit {
    pub text: String,
    /// A second file, with what sites give.
    pub given: String,
    /// What the prelude imports for this file.
    pub imports: Vec<String>,
    /// What the file imports, and seems to use, from libraries that are not here.
    pub missing: Vec<String>,
    /// How many characters went in before the first line.
    inserted: usize,
}

/// The compiler takes no other extension.
pub fn file_name(source: &Source) -> String {
    format!("{}.kt", source.name.strip_suffix(".kt").unwrap_or(&source.name))
}

impl Unit {
    pub fn new(job: &Job, file: &File, has_java_deque: bool) -> anyhow::Result<Self> {
        let source = &job.source.text;
        let nodes: Vec<_> = job.reply().given_nodes().filter(|node| source.contains(node.name)).collect();
        let given = render(
            concat!(include_str!("given.kt.j2"), include_str!("prelude.kt.j2")),
            context! {
                nodes => nodes.iter().map(|node| node.value()).collect::<Vec<_>>(),
                lacks_ends => lacks_ends(job, file),
            },
        )?;

        // An import from the project that the file was taken out of is often unused, or names a site's type.
        let foreign: Vec<_> = file.imports.iter().filter(|import| !is_kept(import, file)).collect();
        let body = lexer::from_offset(&file.tokens, file.header_end);
        let is_needed = |import: &&&Import| match bound_name(import, source) {
            name if nodes.iter().any(|node| node.name == name) => false,
            name => name == "*" || lexer::has(body, name),
        };

        // The prelude must follow the file's annotations and its package, so those move to the first line with it.
        let statements = header(&file.tokens);
        let moved: Vec<_> = statements.into_iter().filter(|tokens| !tokens[0].is("import")).collect();
        let kept = moved.iter().filter(|tokens| !tokens[0].is("#") && !lexer::has(tokens, "JvmName"));
        let mut opening =
            kept.map(|tokens| lexer::spell(tokens).replace('\n', " ") + " ").collect::<String>();
        // Sites run older versions, which still have `toLowerCase` and its like.
        if !opening.contains("Suppress(") {
            opening.insert_str(0, "@file:Suppress() ");
        }
        let opening = opening.replacen("Suppress(", "Suppress(\"DEPRECATION_ERROR\", ", 1);
        let imports = imports(source, file, has_java_deque);
        let prelude = format!(
            "@file:JvmName(\"{TOP_LEVEL}\") {opening}{}import {GIVEN}.*; import {}; ",
            if file.package.is_empty() || opening.ends_with("; ") { "" } else { "; " },
            imports.join("; import ")
        );
        let spans = moved.iter().map(|tokens| lexer::span(tokens));
        let spans: Vec<_> = spans.chain(foreign.iter().map(|import| import.span.clone())).collect();
        Ok(Self {
            missing: foreign.iter().filter(is_needed).map(|import| import.path.join(".")).collect(),
            inserted: prelude.chars().count(),
            text: prelude + &blanked(&source[..file.header_end], &spans) + &source[file.header_end..],
            given,
            imports,
        })
    }

    /// Where a place of the unit is in the user's file, in characters. The compiler counts from 1, in UTF-16.
    pub fn original_position(&self, line: usize, column: usize) -> usize {
        let mut lines = self.text.split_inclusive('\n');
        let above: usize = lines.by_ref().take(line.saturating_sub(1)).map(|it| it.chars().count()).sum();
        let units = lines.next().unwrap_or_default().encode_utf16().take(column.saturating_sub(1));
        (above + char::decode_utf16(units).count()).saturating_sub(self.inserted)
    }
}

/// Whether the file may use a method that JDK 21 gave to lists, on an older one.
pub fn lacks_ends(job: &Job, file: &File) -> bool {
    let is_end = |name: &lexer::Token| name.is_any("addFirst addLast getFirst getLast first last");
    job.toolchain.release < 21 && file.tokens.iter().any(is_end)
}

pub fn is_kept(import: &Import, file: &File) -> bool {
    let own = import.path.strip_prefix(&file.package[..]).and_then(<[_]>::first);
    match import.path[..] {
        ["javafx", ..] | ["kotlin", "test", ..] | ["kotlin", "reflect", "full" | "jvm", ..] => false,
        ["kotlin", ..] => true,
        _ => is_available(import, file) || own.is_some_and(|name| declares(file, name)),
    }
}

/// What the file calls it, which differs after `as`.
fn bound_name<'a>(import: &Import, source: &'a str) -> &'a str {
    source[import.span.clone()].trim_end_matches([';', ' ']).rsplit(['.', ' ']).next().unwrap_or_default()
}

/// What sites import unasked, such that a file which needs none of it keeps its meaning.
fn imports(source: &str, file: &File, has_java_deque: bool) -> Vec<String> {
    let kept = || file.imports.iter().filter(|import| is_kept(import, file));
    let whole: Vec<_> = kept().filter_map(|it| Some(it.path.strip_suffix(&["*"])?.join("."))).collect();
    let has_whole = |package: &&str| whole.iter().any(|own| own == package);
    // `Math` and `Integer` have their own `max`.
    let has_own_math = whole.iter().any(|class| class.starts_with("java.lang."));
    let packages = PACKAGES.split(' ').filter(|it| !(has_whole(it) || has_own_math && *it == "kotlin.math"));
    let mut imports: Vec<_> = packages.map(|package| format!("{package}.*")).collect();
    for (names, packages) in CLASHES {
        let is_open = |name: &&str| {
            source.contains(name)
                && !declares(file, name)
                && !kept().any(|it| bound_name(it, source) == *name)
        };
        for name in names.split(' ').filter(is_open) {
            let usual = match name {
                "ArrayDeque" if has_java_deque => Some("java.util"),
                "Random" if lexer::contains(&file.tokens, &["Random", "."]) => Some("kotlin.random"),
                _ => packages.rsplit(' ').next(),
            };
            imports.extend(packages.split(' ').find(has_whole).or(usual).map(|it| format!("{it}.{name}")));
        }
    }
    imports
}
