//! The judge's own stand-ins for the packages of gods, a library of containers that sites offer.

use std::path::Path;
use std::{fs, io};

use crate::languages::lexer::Token;

/// What their import paths begin with.
pub const ROOT: &str = "solution/gods";

macro_rules! packages {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("gods/", $path, ".go")))),*] };
}

/// Version 1 holds `any`, and version 2 is generic.
const PACKAGES: &[(&str, &str)] = packages![
    "v1/binaryheap",
    "v1/priorityqueue",
    "v1/redblacktree",
    "v1/treemap",
    "v1/treeset",
    "v1/utils",
    "v2/binaryheap",
    "v2/priorityqueue",
    "v2/redblacktree",
    "v2/treemap",
    "v2/treeset",
];

/// The library's other packages.
const ABSENT: &str = "arraydeque arraylist arrayqueue arraystack avltree btree doublylinkedlist hashmap hashset \
    linkedhashmap linkedhashset linkedliststack linkedlistqueue singlylinkedlist";

fn names() -> impl Iterator<Item = &'static str> {
    PACKAGES.iter().filter_map(|(path, _)| path.strip_prefix("v1/"))
}

fn path(name: &str, is_generic: bool) -> Option<String> {
    let wanted = format!("v{}/{name}", 1 + u8::from(is_generic));
    PACKAGES.iter().any(|(path, _)| *path == wanted).then(|| format!("{ROOT}/{wanted}"))
}

/// What to import in place of one of the library's own paths.
pub fn stand_in(import: &str) -> Option<String> {
    let rest = import.strip_prefix("github.com/emirpasic/gods/")?;
    path(rest.rsplit('/').next()?, rest.starts_with("v2/"))
}

/// The paths of the packages that a file wants and does not import, each in the version that its use shows.
pub fn unimported(tokens: &[Token], is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let is_generic = |name: &str| {
        tokens
            .windows(4)
            .any(|four| four[0].is(name) && four[1].is(".") && (four[2].is("New") || four[3].is("[")))
    };
    names().filter(|name| is_wanted(name)).filter_map(|name| path(name, is_generic(name))).collect()
}

/// The package that a compile error misses, or misses a part of.
pub fn lacking(error: &str) -> Option<&'static str> {
    let lacks_part = |name: &&str| {
        error.contains(&format!("undefined: {name}."))
            || error.contains("has no field or method") && error.contains(&format!("{name}."))
    };
    let is_absent = |name: &&str| error.ends_with(&format!("undefined: {name}"));
    names().find(lacks_part).or_else(|| ABSENT.split(' ').find(is_absent))
}

pub fn write(module: &Path) -> io::Result<()> {
    PACKAGES.iter().try_for_each(|(path, text)| {
        let folder = module.join("gods").join(path);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("package.go"), text)
    })
}
