//! Finds sortedcontainers, and knows how a package is installed for an interpreter.

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use crate::languages::libraries::{Search, apt_install, env_folders};
use crate::languages::{Job, Library, Toolchain};

const NAME: &str = "sortedcontainers";

/// It is plain Python, so a copy that was installed for any interpreter serves.
pub fn find(search: &Search) -> Vec<Library> {
    let own = search.toolchain.fact("libraries").lines().map(PathBuf::from);
    let roots = search.near.iter().cloned().chain(env_folders("PYTHONPATH")).chain(own);
    let mut folders = roots.chain(environments(search).flat_map(site_packages)).map(|root| root.join(NAME));
    let folder = folders.find(|folder| folder.join("__init__.py").is_file());
    let install = apt(search.toolchain).unwrap_or_else(|| pip(search.toolchain)) + NAME;
    vec![Library::new(NAME, install, folder)]
}

/// What the runtime needs to say how to get a package that is missing.
pub fn advice(job: &Job) -> Json {
    let search = Search::new(job.toolchain, job.overrides, Some(job.source));
    let with_python = |environment: PathBuf| {
        let python = toml::Value::from(&*environment.join("bin/python").to_string_lossy()).to_string();
        site_packages(environment).map(move |folder| json!([folder.to_string_lossy(), python]))
    };
    json!({
        "python": job.toolchain.fact("executable"),
        "pip": pip(job.toolchain),
        "apt": apt(job.toolchain),
        "environments": environments(&search).flat_map(with_python).collect::<Vec<_>>(),
    })
}

fn environments(search: &Search) -> impl Iterator<Item = PathBuf> {
    env_folders("VIRTUAL_ENV").into_iter().chain(search.near(".venv")).chain(search.near("venv"))
}

fn site_packages(environment: PathBuf) -> impl Iterator<Item = PathBuf> {
    let versions = environment.join("lib").read_dir().into_iter().flatten().flatten();
    versions.map(|version| version.path().join("site-packages"))
}

/// How the command begins that installs a package of Debian's, if this interpreter is the system's.
fn apt(toolchain: &Toolchain) -> Option<String> {
    let is_system = Path::new(toolchain.fact("executable")).parent() == Some(Path::new("/usr/bin"));
    apt_install("python3-").filter(|_| is_system)
}

/// How the command begins that installs any package.
fn pip(toolchain: &Toolchain) -> String {
    let python = shlex::try_quote(toolchain.fact("executable")).unwrap_or_default();
    let has = |fact: &str| toolchain.fact(fact) == "True";
    let first = match apt(toolchain) {
        _ if has("has_pip") => String::new(),
        Some(apt) => format!("{apt}pip && "),
        None => format!("{python} -m ensurepip && "),
    };
    // Such an interpreter's pip refuses even the user's own folder without the second flag.
    let flags = if has("is_managed") { "--user --break-system-packages " } else { "" };
    format!("{first}{python} -m pip install {flags}")
}
