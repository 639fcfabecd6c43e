//! Finds sortedcontainers. It is plain Python, so a copy that was installed for any interpreter serves.

use std::path::{Path, PathBuf};

use crate::languages::libraries::{Search, apt_install, listed};
use crate::languages::{Library, Toolchain};

const NAME: &str = "sortedcontainers";

pub fn find(search: &Search) -> Vec<Library> {
    let own = search.toolchain.fact("libraries").lines().map(PathBuf::from);
    let environments =
        listed("VIRTUAL_ENV").into_iter().chain(search.near(".venv")).chain(search.near("venv"));
    let roots = search.near.iter().cloned().chain(listed("PYTHONPATH")).chain(own);
    let mut folders = roots.chain(environments.flat_map(site_packages)).map(|root| root.join(NAME));
    let folder = folders.find(|folder| folder.join("__init__.py").is_file());
    vec![Library::new(NAME, install(search.toolchain), folder)]
}

fn site_packages(environment: PathBuf) -> impl Iterator<Item = PathBuf> {
    let versions = environment.join("lib").read_dir().into_iter().flatten().flatten();
    versions.map(|version| version.path().join("site-packages"))
}

fn install(toolchain: &Toolchain) -> String {
    let executable = toolchain.fact("executable");
    let is_system = Path::new(executable).parent() == Some(Path::new("/usr/bin"));
    apt_install("python3-sortedcontainers").filter(|_| is_system).unwrap_or_else(|| {
        let python = shlex::try_quote(executable).unwrap_or_default();
        let has = |fact: &str| toolchain.fact(fact) == "True";
        let first = if has("has_pip") { String::new() } else { format!("{python} -m ensurepip && ") };
        // Such an interpreter's pip refuses even the user's own folder without the second flag.
        let flags = if has("is_managed") { "--user --break-system-packages " } else { "" };
        format!("{first}{python} -m pip install {flags}{NAME}")
    })
}
