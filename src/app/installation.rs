//! The judge on this machine: what it finds, and its cache.

use anyhow::Result;
use serde::Serialize;

use super::context::Context;
use crate::languages::{Configured, Library};
use crate::model::units;
use crate::system::{Cache, Home, Protections, parallel, process};

#[derive(Serialize)]
pub struct Installation {
    pub languages: Vec<LanguageStatus>,
    pub sandbox: Protections,
    /// Whether programs run as on macOS: there, or by `JUDGE_PORTABLE`.
    pub portable: bool,
    /// What a solution gets, which a hard limit of the machine's can lower.
    pub stack_bytes: u64,
    pub workspace: String,
    pub settings: String,
    pub data: String,
    pub cache: String,
    pub cache_bytes: u64,
    pub cache_capacity_bytes: u64,
}

#[derive(Serialize)]
pub struct LanguageStatus {
    pub name: &'static str,
    pub found: bool,
    pub version: Option<String>,
    pub program: Option<String>,
    /// What is missing, and how to get it.
    pub message: Option<String>,
    pub time_factor: f64,
    #[serde(rename = "memory_allowance_kib", serialize_with = "units::in_kib")]
    pub memory_allowance: u64,
    pub libraries: Vec<Library>,
}

#[derive(Serialize)]
pub struct Cleaned {
    pub freed_bytes: u64,
    /// By another judge.
    pub in_use_bytes: u64,
}

pub fn doctor(context: &Context) -> Result<Installation> {
    let app = context.open(None)?;
    let environment = &app.environment;
    let status = |known: &Configured| {
        let probed = environment.builder.probe(known);
        let toolchain = probed.as_ref().ok();
        LanguageStatus {
            name: known.language.name,
            found: probed.is_ok(),
            version: toolchain.map(|toolchain| toolchain.version.clone()),
            program: toolchain.map(|toolchain| toolchain.program.display().to_string()),
            message: probed.as_ref().err().map(ToString::to_string),
            time_factor: known.time_factor,
            memory_allowance: known.memory_allowance,
            libraries: toolchain.map(|toolchain| toolchain.libraries.clone()).unwrap_or_default(),
        }
    };
    Ok(Installation {
        languages: parallel::map(environment.jobs, &environment.settings.languages, status),
        sandbox: process::protections(environment.confined),
        portable: process::is_portable(),
        stack_bytes: process::stack_bytes(),
        workspace: app.workspace.root.display().to_string(),
        settings: app.home.settings.display().to_string(),
        data: app.home.data.display().to_string(),
        cache: app.home.cache.display().to_string(),
        cache_bytes: environment.builder.cache.size(),
        cache_capacity_bytes: environment.settings.cache_size,
    })
}

/// Empties the cache. It reads no settings, so a broken `judge.toml` cannot stop it.
pub fn clean() -> Result<Cleaned> {
    let cache = Cache::new(Home::find()?.cache, 0);
    Ok(Cleaned { freed_bytes: cache.shrink_to(0)?, in_use_bytes: cache.size() })
}
