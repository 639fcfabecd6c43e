//! Makes a crate's root of the user's file, with every line left where it was.

use std::path::Path;

use minijinja::context;

use super::outline::{File, Module};
use crate::languages::lexer::{Token, bracketed, contains, has, span, split_commas, starts_with};
use crate::languages::types::{NODES, Node};
use crate::languages::{Function, render};

/// What the user's `main` is called under a driver. It is as long, so that no column moves.
pub const RENAMED_MAIN: &str = "mA1n";
/// Every name that is added to the user's file starts with this.
pub const MARK: &str = "__judge";

const SITE_TYPES: [&str; 3] = ["Solution", "ListNode", "TreeNode"];
const STANDARD: [(&str, &[&str]); 4] = [
    ("collections", &["BTreeMap", "BTreeSet", "BinaryHeap", "HashMap", "HashSet", "LinkedList", "VecDeque"]),
    ("cmp", &["Ordering", "Reverse", "max", "min"]),
    ("cell", &["RefCell"]),
    ("rc", &["Rc"]),
];

/// Where a driver goes: inside the entry's module, from where it sees private items.
pub struct Placement<'a> {
    pub modules: &'a [Module<'a>],
    /// None where the caller adds a `main` of its own, and nothing of the judge's.
    pub driver: Option<&'a Path>,
    /// The kind of the nodes that it shares with the solution.
    pub table: Option<&'static Node>,
}

/// `others` are the user's local files, whose items the prelude gives way to as well, as it does to the
/// names that are `taken` by crates.
pub fn assemble(
    text: &str,
    file: &File,
    others: &[File],
    taken: &[&str],
    placement: Option<&Placement>,
) -> anyhow::Result<String> {
    let files = || std::iter::once(file).chain(others);
    let is_missing = |name: &&str| {
        !taken.contains(name)
            && files().any(|file| has(&file.tokens, name))
            && !files().any(|file| file.defines(name))
    };
    // The sites' own `TreeNode` can be shared as it is.
    let table = placement.and_then(|own| own.table).filter(|kind| kind.name != "TreeNode");
    let shared = table.filter(|kind| is_missing(&kind.name));
    let is_usual = |name: &&str| shared.is_none_or(|kind| kind.name != *name);
    let site_types: Vec<_> = SITE_TYPES.into_iter().filter(is_missing).filter(is_usual).collect();
    // A name that two glob imports both offer is an error.
    let atomics = has(&file.tokens, "atomic");
    let paths = STANDARD.iter().flat_map(|(module, names)| {
        let wanted =
            names.iter().copied().filter(is_missing).filter(|name| !(atomics && *name == "Ordering"));
        wanted.map(move |name| format!("{module}::{name}"))
    });
    let is_module_wanted = |name: &&str| is_missing(name) && contains(&file.tokens, &[name, ":", ":"]);
    let modules = ["cmp", "iter", "mem"].into_iter().filter(is_module_wanted).map(str::to_owned);
    let standard: Vec<_> = paths.chain(modules).collect();
    let rand = if is_module_wanted(&"rand") { rand(&file.tokens)? } else { String::new() };

    let mut root = text.to_owned();
    let lost =
        file.imports.iter().map(Vec::as_slice).filter(|import| is_from_lost_project(import, file, shared));
    let rand_crate = file
        .tokens
        .windows(4)
        .filter(|four| !taken.contains(&"rand") && starts_with(four, &["extern", "crate", "rand", ";"]));
    for import in lost.chain(rand_crate) {
        let blank = text[span(import)].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        root.replace_range(span(import), &blank.collect::<String>());
    }
    let mut mount = None;
    if placement.is_some() {
        let is_main = |own: &Function| own.symbol == "main" && own.owners.is_empty();
        for main in file.functions.iter().filter(|own| is_main(&own.function)) {
            root.replace_range(main.offset..main.offset + RENAMED_MAIN.len(), RENAMED_MAIN);
        }
    }
    if let Some(Placement { modules, driver: Some(driver), .. }) = placement {
        let mount_in = |depth: usize| match modules.get(depth) {
            Some(inner) => format!("pub(crate) use self::{}::{MARK};", inner.name),
            None => format!("#[path = {:?}] pub(crate) mod {MARK};", driver.to_string_lossy()),
        };
        for (depth, module) in modules.iter().enumerate() {
            root.insert_str(module.end, &mount_in(depth + 1));
        }
        mount = Some(mount_in(0));
    }
    let usual = NODES.iter().map(|(_, node)| node).filter(|node| site_types.contains(&node.name));
    let values = context! {
        nodes => usual.chain(shared).map(Node::value).collect::<Vec<_>>(),
        shared => shared.map(|node| node.name),
        has_runtime => placement.is_none_or(|own| own.driver.is_some()),
        site_types,
        standard,
        rand,
        mount,
    };
    Ok(root + &render(concat!(include_str!("given.rs.j2"), include_str!("prelude.rs.j2")), values)?)
}

/// Before version 0.8, `gen_range` took its two ends in place of a range.
fn rand(tokens: &[Token]) -> anyhow::Result<String> {
    let takes_ends = |at: usize| {
        starts_with(&tokens[at..], &["gen_range", "("])
            && split_commas(bracketed(tokens, at + 1).0, false).len() == 2
    };
    render(include_str!("rand.rs.j2"), context! { is_older => (0..tokens.len()).any(takes_ends) })
}

/// Whether it imports from the project that the file was taken out of, as `use super::Solution;` does.
fn is_from_lost_project(import: &[Token], file: &File, shared: Option<&Node>) -> bool {
    let is_site_type =
        |token: &Token| SITE_TYPES.contains(&token.text) || shared.is_some_and(|kind| token.is(kind.name));
    let is_own = import.get(4).is_some_and(|first| file.defines(first.text));
    starts_with(import, &["use", "super"])
        || starts_with(import, &["use", "crate"]) && !is_own && import.iter().any(is_site_type)
}
