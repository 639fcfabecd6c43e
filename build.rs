//! Gathers the files to embed, and fingerprints the judge's own code for the cache.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The code on which each kind of cached thing depends: built programs, what they answer, and which inputs are made.
const FINGERPRINTS: [(&str, &[&str]); 3] = [
    ("DRIVERS", &["src/languages"]),
    ("ANSWERS", &["src/model/value", "src/execution"]),
    ("CASES", &["src/model", "src/inputs", "src/judging"]),
];

fn main() -> Result<()> {
    for folder in ["plans", "problems", "src", "toolkit"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    for (name, folders) in FINGERPRINTS {
        println!("cargo::rustc-env={name}_FINGERPRINT={}", fingerprint(folders)?);
    }
    println!("cargo::rustc-env=MONACO_FOLDER={}", monaco_folder()?.display());
    gather_model_solutions(&PathBuf::from(env::var("OUT_DIR")?))
}

fn files(folder: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn fingerprint(folders: &[&str]) -> Result<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    for folder in folders {
        for path in files(folder)? {
            hasher.update(&fs::read(path)?);
        }
    }
    Ok(hasher.finalize())
}

/// The editor's files lie in a crate that is locked for another target. Asking Cargo about that target downloads it.
fn monaco_folder() -> Result<PathBuf> {
    let ask = |flags: &[&str]| -> Result<_> {
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.args(["metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"]);
        Ok(cargo.args(flags).output()?)
    };
    let output =
        Some(ask(&["--offline"])?).filter(|output| output.status.success()).map_or_else(|| ask(&[]), Ok)?;
    if !output.status.success() {
        eprintln!("{}", String::from_utf8_lossy(&output.stderr));
        return Err("cannot get the page's editor; run `cargo fetch` while you are online".into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages.find(|it| it["name"] == "monaco").and_then(|it| it["manifest_path"].as_str());
    Ok(Path::new(manifest.ok_or("the crate `monaco` is no dependency")?).with_file_name("js/release"))
}

/// The user's attempts lie among the model solutions. Saving one must not rebuild the judge, so the
/// models are watched one by one and embedded from a copy.
fn gather_model_solutions(out: &Path) -> Result<()> {
    if out.join("solutions").exists() {
        fs::remove_dir_all(out.join("solutions"))?;
    }
    for path in files("solutions")? {
        if !path.iter().any(|part| part.as_encoded_bytes().starts_with(b"attempt")) {
            println!("cargo::rerun-if-changed={}", path.display());
            let copy = out.join(&path);
            fs::create_dir_all(copy.parent().unwrap_or(out))?;
            fs::copy(&path, copy)?;
        }
    }
    Ok(())
}
