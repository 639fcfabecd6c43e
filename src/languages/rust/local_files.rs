//! Finds the files that `mod` items and the `include!` family bring in.

use std::fs;
use std::path::{Path, PathBuf};

use super::outline::File;
use crate::languages::Source;
use crate::languages::build::reachable_files;
use crate::languages::lexer::Kind;

pub fn find(source: &Source) -> Vec<PathBuf> {
    let Some(folder) = source.folder() else { return Vec::new() };
    let is_other = |path: &Path| Some(path) != source.path.as_deref();
    let mut found = reachable_files(named_files(&source.text, folder, folder), |path| {
        let text = fs::read_to_string(path).ok().filter(|_| is_other(path)).unwrap_or_default();
        let beside = path.parent().unwrap_or(folder);
        // Which of the two holds its modules depends on how the file was reached.
        [beside, &path.with_extension("")].map(|modules| named_files(&text, beside, modules)).concat()
    });
    found.retain(|path| is_other(path));
    found.sort();
    found
}

fn named_files(text: &str, beside: &Path, modules: &Path) -> Vec<PathBuf> {
    if !text.contains("mod") && !text.contains("include") {
        return Vec::new();
    }
    let file = File::read(text);
    let unquoted = |literal: &str| PathBuf::from(literal.trim_matches('"'));
    let included =
        file.tokens.windows(4).filter(|call| call[0].text.starts_with("include") && call[1].is("!"));
    let literals = included.map(|call| call[3]).filter(|token| token.kind == Kind::Literal);
    let mut paths: Vec<_> = literals.map(|token| beside.join(unquoted(token.text))).collect();
    for declared in &file.file_modules {
        let folder =
            declared.modules.iter().fold(modules.to_owned(), |folder, module| folder.join(module.name));
        let stem = folder.join(declared.name.trim_start_matches("r#"));
        match declared.path {
            Some(path) => paths.push(folder.join(unquoted(path))),
            None => paths.extend([stem.with_extension("rs"), stem.join("mod.rs")]),
        }
    }
    paths
}
