//! Where the judge keeps its own files.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

#[derive(Debug, Clone)]
pub struct Home {
    /// Whatever can be made again.
    pub cache: PathBuf,
    /// History and mocks.
    pub data: PathBuf,
    /// The user's `judge.toml`.
    pub settings: PathBuf,
}

impl Home {
    /// All under `$JUDGE_HOME`, or else in the platform's usual folders.
    pub fn find() -> Result<Self> {
        if let Some(home) = std::env::var_os("JUDGE_HOME").filter(|home| !home.is_empty()) {
            let home = std::path::absolute(home).context("cannot resolve JUDGE_HOME")?;
            return Ok(Self { cache: home.join("cache"), settings: home.join("judge.toml"), data: home });
        }
        let usual = etcetera::choose_base_strategy()
            .context("cannot find your home folder; set JUDGE_HOME to a folder that the judge may use")?;
        Ok(Self {
            cache: usual.cache_dir().join("oa-judge"),
            data: usual.data_dir().join("oa-judge"),
            settings: usual.config_dir().join("oa-judge/judge.toml"),
        })
    }
}
