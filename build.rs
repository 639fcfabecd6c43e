//! Notices changes to the embedded folders, and fingerprints the drivers for the build cache.

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["problems", "solutions", "src/language"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut hasher = blake3::Hasher::new();
    for entry in walkdir::WalkDir::new("src/language").sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            hasher.update(&fs::read(entry.path())?);
        }
    }
    println!("cargo::rustc-env=DRIVERS_FINGERPRINT={}", hasher.finalize());
    Ok(())
}
