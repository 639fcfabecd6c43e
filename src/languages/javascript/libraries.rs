//! Finds lodash and the packages of @datastructures-js where Node or npm would.

use std::fs;
use std::path::{Path, PathBuf};

use crate::languages::Library;
use crate::languages::libraries::{Search, env_folders, setting};
use crate::system::Command;

/// Each with the version that its stand-in, if it has one, is tested against.
const PACKAGES: [(&str, &str); 11] = [
    ("lodash", "4.17.21"),
    ("@datastructures-js/binary-search-tree", "5.4.0"),
    ("@datastructures-js/deque", "1.0.8"),
    ("@datastructures-js/graph", "5.3.1"),
    ("@datastructures-js/heap", "4.3.7"),
    ("@datastructures-js/linked-list", "6.1.4"),
    ("@datastructures-js/priority-queue", "6.4.0"),
    ("@datastructures-js/queue", "4.3.0"),
    ("@datastructures-js/set", "4.2.2"),
    ("@datastructures-js/stack", "3.1.6"),
    ("@datastructures-js/trie", "4.3.1"),
];

pub fn is_offered(module: &str) -> bool {
    let is_part = |rest: &str| rest.starts_with(['/', '.']) || rest == "-es";
    PACKAGES.iter().any(|(name, _)| *name == module) || module.strip_prefix("lodash").is_some_and(is_part)
}

pub fn find(search: &Search) -> Vec<Library> {
    let mut roots: Vec<_> = search.near("node_modules").chain(env_folders("NODE_PATH")).collect();
    roots.extend(global_roots(&search.toolchain.program));
    roots.retain(|root| root.is_dir());
    let library = |(name, version): &(&str, &str)| {
        let folder = roots.iter().map(|root| root.join(name)).find(|folder| is_package(folder));
        Library::new(name, format!("npm install {name}@{version}"), folder)
    };
    PACKAGES.iter().map(library).collect()
}

fn global_roots(node: &Path) -> Vec<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let chosen = setting(&home.join(".npmrc"), "prefix").map(|prefix| {
        let in_home = ["~/", "${HOME}/"].iter().find_map(|start| prefix.strip_prefix(start));
        home.join(in_home.unwrap_or(&prefix))
    });
    let prefixes = ["npm_config_prefix", "NPM_CONFIG_PREFIX"].into_iter().flat_map(env_folders).chain(chosen);
    let usual = node.ancestors().nth(2).into_iter().chain(["/usr/local", "/opt/homebrew"].map(Path::new));
    let installed = prefixes.chain(usual.map(Path::to_owned)).map(|prefix| prefix.join("lib/node_modules"));
    installed.chain([home.join(".node_modules"), "/usr/share/nodejs".into()]).collect()
}

/// Other packages of the family bring version 3 of `heap` and `queue` along, whose interface no site has.
fn is_package(folder: &Path) -> bool {
    let Ok(manifest) = fs::read(folder.join("package.json")) else {
        return folder.join("index.js").is_file();
    };
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).unwrap_or_default();
    let is_third = manifest["version"].as_str().is_some_and(|version| version.starts_with("3."));
    !(is_third && (folder.ends_with("heap") || folder.ends_with("queue")))
}

/// Lets a confined run load the libraries that were found, and the packages that they load in turn.
pub fn allow(mut command: Command, libraries: &[Library]) -> Command {
    let mut roots = Vec::new();
    for library in libraries {
        let Some(folder) = &library.place else { continue };
        let Some(root) = folder.ancestors().nth(library.name.split('/').count()) else { continue };
        // pnpm keeps the packages themselves in a folder of its own, and links to them.
        let around = ["@datastructures-js", ".pnpm"].map(|inner| root.join(inner));
        command.readable.extend(around.iter().chain([folder]).filter_map(|path| path.canonicalize().ok()));
        roots.push(root);
    }
    command.env("NODE_PATH", std::env::join_paths(roots).unwrap_or_default())
}
