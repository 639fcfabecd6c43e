//! What `export.java.j2` needs.

use minijinja::context;

use super::build::main_class;
use super::outline::File;
use super::unit::{WRAPPER, is_available};
use crate::languages::export::{Exporter, Kind, Literal, item_type};
use crate::languages::lexer::Token;
use crate::languages::members::members;
use crate::languages::{BuildError, Job, lexer, render};

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.java.j2"), include_str!("export.java.j2")),
    command: "javac -d classes FILE && java -Xss512m -cp classes RunExample",
    own,
    tokenize: |text| File::read(text).tokens,
    literal,
    // Java decodes `\u000a` before it looks for the end of a string.
    escape: |character| match u32::from(character) {
        code @ ..0x100 => format!("\\{code:03o}"),
        _ => utf16_escape(character),
    },
    missing_child: "null",
    is_typed: true,
    // A method has 64 KiB of code at most.
    max_values: 1000,
};

pub fn utf16_escape(character: char) -> String {
    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// The file's code from its imports' end on, with what is called in reach, and without the tokens that are `unwanted`.
pub fn body(jobs: &[Job], file: &File, unwanted: &dyn Fn(&Token) -> bool) -> String {
    let text = &jobs[0].source.text;
    let called: Vec<_> = jobs.iter().flat_map(members).filter_map(|member| member.function).collect();
    let mut source = text.clone();
    for token in file.tokens.iter().rev().take_while(|token| token.offset >= file.header_end) {
        if unwanted(token) || token.is("private") && called.iter().any(|function| function.line == token.line)
        {
            source.replace_range(
                token.offset..token.end() + usize::from(text[token.end()..].starts_with(' ')),
                "",
            );
        }
    }
    let opening = file.tokens.first().filter(|_| file.header_end > 0).map_or(0, |first| first.offset);
    source.replace_range(opening..file.header_end, "");
    // A program cannot set its own environment.
    source.trim().replace(r#"System.getenv("OUTPUT_PATH")"#, r#""/dev/stdout""#)
}

fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let (job, text) = (&jobs[0], &jobs[0].source.text);
    let file = File::read(text);
    let kept = file.imports.iter().filter(|import| is_available(import, &file) && import.path[0] != "javafx");
    let kept = kept.filter(|import| file.package.is_empty() || !import.path.starts_with(&file.package));
    let prelude = render(
        include_str!("prelude.java.j2"),
        context! { imports => Vec::<String>::new(), wrapper => false },
    )?;
    let imports = kept.map(|import| &text[import.span.clone()]).filter(|line| !prelude.contains(line));

    // A public class must have a file of its name.
    let outermost: Vec<_> = lexer::outside(&file.tokens, 0).map(|index| file.tokens[index].offset).collect();
    let main = job.entry().is_none().then(|| main_class(job, &file)).transpose()?;
    let pair = include_str!("runtime/Pair.java")
        .split_once("public class")
        .map(|(_, rest)| format!("class{}", rest.trim_end()));
    Ok(context! {
        imports => prelude.lines().chain(imports).collect::<Vec<_>>().join("\n"),
        source => body(jobs, &file, &|token| token.is("public") && outermost.contains(&token.offset)),
        wrapper => file.has_free_methods().then_some(WRAPPER),
        main => main.map(|class| class.rsplit('.').next().unwrap_or_default().replace('$', ".")),
        pair => pair.filter(|_| lexer::has(&file.tokens, "Pair") && !file.declares_outermost("Pair")),
    })
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    match (kind, declared) {
        (Kind::Int, "short" | "Short") | (Kind::Double, "float" | "Float") => {
            format!("({}) {text}", declared.to_lowercase())
        }
        (Kind::Long, "BigInteger") => format!("new BigInteger(\"{text}\")"),
        (Kind::Long, _) => text + "L",
        (Kind::String, "StringBuilder") => format!("new StringBuilder({text})"),
        (Kind::Array, _) if declared.ends_with("[]") => {
            // An array cannot be made with its type's arguments.
            let generic = declared.split_once('<').zip(declared.rsplit_once('>'));
            format!(
                "new {} {{{text}}}",
                generic.map_or(declared.to_owned(), |((name, _), (_, rest))| [name, rest].concat())
            )
        }
        (Kind::Array, _) => {
            let class = match declared.split('<').next().and_then(|name| name.rsplit('.').next()) {
                Some("LinkedList" | "Deque" | "Queue") => "LinkedList",
                Some("Set") => "LinkedHashSet",
                Some("Vector") => "Vector",
                _ => "ArrayList",
            };
            // Without it, a lone array would be taken for the items.
            let item = Some(item_type(declared)).filter(|item| item.ends_with("[]"));
            format!(
                "new {class}<>(Arrays.{}asList({text}))",
                item.map(|item| format!("<{item}>")).unwrap_or_default()
            )
        }
        (Kind::List, _) => format!("buildList({text})"),
        (Kind::Tree, _) => format!("buildTree({text})"),
        (Kind::NoNode, _) => format!("({declared}) null"),
        _ => text,
    }
}
