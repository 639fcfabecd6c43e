//! The Rust modules that a problem's own programs share.

use include_dir::{Dir, include_dir};

use crate::languages::Source;

static TOOLKIT: Dir = include_dir!("$CARGO_MANIFEST_DIR/toolkit");

/// Appends each module that a Rust file names as `toolkit::NAME`. It then builds wherever its folder is copied to,
/// and its own lines keep their numbers.
pub(super) fn added_to(mut source: Source) -> Source {
    if !source.name.ends_with(".rs") || source.text.contains("mod toolkit") {
        return source;
    }
    let mut modules = String::new();
    for file in TOOLKIT.files() {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        if source.text.contains(&format!("toolkit::{name}")) {
            modules += &format!("pub mod {name} {{\n{}}}\n", file.contents_utf8().unwrap_or_default());
        }
    }
    if !modules.is_empty() {
        source.text += &format!("\nmod toolkit {{\n{modules}}}\n");
    }
    source
}
