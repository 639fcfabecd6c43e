//! Imports go one way: between the layers of `docs/architecture.md`, and between the modules of any folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::docs::files;
use crate::support::project;

/// Our own Rust, without the runtimes that solutions are built with, and without its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let is_own = |file: &PathBuf| !file.iter().any(|part| part == "runtime" || part == "tests.rs");
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        (file, text.split("\nmod tests {").next().unwrap().to_owned())
    };
    files(&project("src"), ".rs").into_iter().filter(is_own).map(read).collect()
}

/// The first name of each path that follows `prefix`.
fn names_after(prefix: &str, text: &str) -> Vec<String> {
    let paths = Regex::new(&format!(r"\b{prefix}::(\w+|\{{[^;]*\}})")).unwrap();
    let first_name = Regex::new(r"(?:^|[{,]\s*)(\w+)").unwrap();
    let lists = paths.captures_iter(text).map(|found| found.get(1).unwrap().as_str());
    lists.flat_map(|list| first_name.captures_iter(list)).map(|found| found[1].to_owned()).collect()
}

#[test]
fn a_layer_imports_only_those_before_it() {
    let map = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let row = Regex::new(r"(?m)^\| `(\w+)/` \|").unwrap();
    let order: Vec<_> = row.captures_iter(&map).map(|found| found[1].to_owned()).collect();
    for (file, text) in sources().into_iter().filter(|(file, _)| !file.ends_with("src/main.rs")) {
        let layer = file.strip_prefix(project("src")).unwrap().iter().next().unwrap();
        let own = order.iter().position(|name| layer == name.as_str()).expect("every layer is on the map");
        for used in names_after("crate", &text) {
            let is_other_surface = layer == "web" && used == "cli";
            assert!(
                !order[own + 1..].contains(&used) && !is_other_surface,
                "{} imports `{used}`",
                file.display()
            );
        }
        assert!(layer == "system" || !text.contains("allow(unsafe_code)"), "{}", file.display());
    }
}

#[test]
fn the_modules_of_a_folder_form_no_cycle() {
    let sources = sources();
    for (parent, text) in sources.iter().filter(|(file, _)| file.ends_with("mod.rs")) {
        let mut imports = imports_within(parent.parent().unwrap(), text, &sources);
        // Whatever is left once every module without imports has gone, again and again, is in a cycle.
        while let Some(leaf) =
            imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it)))
        {
            imports.remove(&leaf.0.clone());
        }
        assert!(imports.is_empty(), "{}: {imports:?}", parent.display());
    }
}

/// For each module of `folder`, the others there that it uses, directly or through a re-export in `parent`.
fn imports_within(
    folder: &Path,
    parent: &str,
    sources: &[(PathBuf, String)],
) -> BTreeMap<String, BTreeSet<String>> {
    let module_of =
        |file: &Path| Some(file.strip_prefix(folder).ok()?.iter().next()?.to_str()?.replace(".rs", ""));
    let modules: BTreeSet<_> = sources.iter().filter_map(|(file, _)| module_of(file)).collect();
    let mut owners: BTreeMap<_, _> = modules.iter().map(|module| (module.clone(), module)).collect();
    owners.extend(
        modules
            .iter()
            .flat_map(|module| names_after(module, parent).into_iter().map(move |name| (name, module))),
    );
    let path =
        format!("crate::{}", folder.strip_prefix(project("src")).unwrap().display()).replace('/', "::");
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, text) in sources.iter().filter(|(file, _)| *file != folder.join("mod.rs")) {
        let Some(module) = module_of(file) else { continue };
        let is_child =
            [format!("{module}.rs"), format!("{module}/mod.rs")].iter().any(|own| *file == folder.join(own));
        let names =
            [names_after(&path, text), if is_child { names_after("super", text) } else { Vec::new() }]
                .concat();
        let used = names.iter().filter_map(|name| owners.get(name)).filter(|used| ***used != module);
        imports.entry(module.clone()).or_default().extend(used.map(|used| (*used).clone()));
    }
    imports
}
