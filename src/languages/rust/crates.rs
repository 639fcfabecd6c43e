//! The crates that `judge.toml` names. Cargo builds them once, offline; the user's own `cargo fetch` downloads them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::anyhow;

use crate::languages::build::write_files;
use crate::languages::{BuildError, Job, find_program};
use crate::system::Command;

/// Crates that sites offer. Any other unknown name is more likely a typo.
const OFFERED: &str = "ac-library-rs ahash alga amplify anyhow bitset-fixed bitvec btreemultimap easy-ext either \
    fixedbitset fxhash hashbrown im-rc indexmap itertools itertools-num lazy_static libc libm maplit memchr memoise \
    multimap nalgebra ndarray num num-bigint num-complex num-derive num-integer num-iter num-rational num-traits \
    omniswap once_cell ordered-float pathfinding permutohedron petgraph primal proconio rand rand_chacha rand_core \
    rand_distr rand_pcg rand_xorshift rayon regex rpds rustc-hash serde serde_json smallvec static_assertions \
    superslice text_io thiserror whiteread";

/// The files that Cargo is given. The wrapper sees how the package is compiled, and so what a solution needs.
const MANIFEST: &str = "Cargo.toml";
const WRAPPER: (&str, &str) =
    ("wrapper", "#!/bin/sh\nprintf '%s\\0' \"$@\" >\"$0.arguments\"\nexec \"$@\"\n");

/// The minor version from which Cargo can choose releases that suit the compiler.
const KNOWS_RUST_VERSIONS: u32 = 84;

/// What source code calls a package.
fn in_source(package: &str) -> String {
    if package == "ac-library-rs" { "ac_library".to_owned() } else { package.replace('-', "_") }
}

/// Whether `judge.toml` names the crate that source code calls `name`.
pub fn is_named(job: &Job, name: &str) -> bool {
    job.overrides.crates.keys().any(|package| in_source(package) == name)
}

/// The package of that name in source code, if sites offer one.
pub fn offered(name: &str) -> Option<&'static str> {
    OFFERED.split(' ').find(|package| in_source(package) == name)
}

/// How to get the crates that source code calls `names`.
pub fn advice(job: &Job, names: &[&str]) -> String {
    let line = |name: &&str| match offered(name).unwrap_or(name) {
        "proconio" => "\nproconio = { version = \"0.5\", features = [\"derive\"] }".to_owned(),
        // Later releases renamed what most solutions call.
        "rand" => "\nrand = \"0.8\"".to_owned(),
        package => format!("\n{package} = \"*\""),
    };
    let place = if job.overrides.crates.is_empty() {
        "to judge.toml:\n\n[language.rust.crates]"
    } else {
        "under [language.rust.crates] in judge.toml:\n"
    };
    format!("Add this {place}{}", names.iter().map(line).collect::<String>())
}

/// The flags with which rustc finds all the crates. They are built first, unless they have been.
pub fn flags(job: &Job) -> Result<Vec<String>, BuildError> {
    let folder = job.tools.shared("Rust crates", &|folder| build(job, folder))?;
    let recorded = fs::read_to_string(folder.join(WRAPPER.0).with_extension("arguments"))?;
    let words: Vec<_> = recorded.split('\0').collect();
    let pairs = words.windows(2).filter(|pair| ["--extern", "-L"].contains(&pair[0]));
    Ok(pairs.flatten().map(|word| (*word).to_owned()).collect())
}

fn build(job: &Job, folder: &Path) -> Result<(), BuildError> {
    let rustc = &job.toolchain.program;
    let cargo = Some(rustc.with_file_name("cargo")).filter(|beside| beside.is_file());
    let cargo = cargo.or_else(|| find_program("cargo")).ok_or_else(|| {
        job.source.needs("`cargo` to build its crates, and there is none on PATH. Install Rust with rustup")
    })?;
    let resolver = if job.toolchain.release >= KNOWS_RUST_VERSIONS { 3 } else { 2 };
    let lines: String =
        job.overrides.crates.iter().map(|(name, wanted)| format!("{name} = {wanted}\n")).collect();
    let manifest = format!(
        "[package]\nname = 'judge-crates'\nversion = '0.0.0'\nedition = '2021'\n\n\
         [workspace]\nresolver = '{resolver}'\n\n[dependencies]\n{lines}"
    );
    // Unlike `folder`, this one outlasts a failure, for the user's `cargo fetch`.
    let package = job.tools.compiler_cache(&format!("{}{manifest}", job.toolchain.version))?;
    write_files(&package, &[(MANIFEST, manifest.as_str()), ("src/main.rs", "fn main() {}")])?;
    write_files(folder, &[WRAPPER])?;
    fs::set_permissions(folder.join(WRAPPER.0), fs::Permissions::from_mode(0o755))?;

    let target = folder.join("target");
    let command = Command::new(&cargo)
        .args(["build", "--offline", "--release", "--quiet", "--color=never"])
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("RUSTC", rustc)
        .env("RUSTC_WORKSPACE_WRAPPER", folder.join(WRAPPER.0))
        // What the user has set up for other projects may not suit a solution.
        .env("RUSTC_WRAPPER", "")
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env("CARGO_PROFILE_RELEASE_PANIC", "unwind")
        .env("CARGO_PROFILE_RELEASE_LTO", "false");
    let finished = job.tools.run_long(&command, &package)?;
    let said = String::from_utf8_lossy(&finished.stderr);
    if finished.exit.success() {
        Ok(())
    } else if said.contains("offline") {
        let manifest = package.join(MANIFEST);
        let [cargo, manifest] = [&cargo, &manifest].map(|path| path.to_string_lossy());
        let fetch = shlex::try_join([&cargo, "fetch", "--manifest-path", &manifest]).unwrap_or_default();
        Err(job.source.needs(&format!(
            "the crates in judge.toml, and Cargo does not have them all. The judge never uses the network, so \
             download them once with:\n\n{fetch}"
        )))
    } else {
        let said: Vec<_> = said.trim().lines().take(20).collect();
        Err(anyhow!(
            "the crates do not build; correct [language.rust.crates] in judge.toml:\n{}",
            said.join("\n")
        )
        .into())
    }
}
