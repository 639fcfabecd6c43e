//! What every command works with: the workspace, the settings and the cache.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::execution::build::Builder;
use crate::languages::settings::Settings;
use crate::problems::Workspace;
use crate::system::storage::{Cache, Home};

/// What the command line says about the session.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub root: Option<PathBuf>,
    pub jobs: Option<NonZero<usize>>,
    pub no_sandbox: bool,
}

pub struct Session {
    pub home: Home,
    pub workspace: Workspace,
    pub settings: Settings,
    pub builder: Builder,
    /// How many processes may run side by side.
    pub jobs: usize,
    pub confined: bool,
}

impl Session {
    /// `file` is the solution at hand, from which the workspace is looked for.
    pub fn open(options: &Options, file: Option<&Path>) -> Result<Self> {
        let home = Home::find()?;
        let workspace = Workspace::find(options.root.as_deref(), file)?;
        let settings = Settings::load(&[&home.settings, &workspace.root.join("judge.toml")])?;
        let builder = Builder::new(Cache::new(home.cache.clone(), settings.cache_size), Default::default());
        Ok(Self { home, workspace, settings, builder, jobs: options.jobs(), confined: !options.no_sandbox })
    }
}

impl Options {
    pub fn jobs(&self) -> usize {
        // Each further worker costs a runtime's start-up, which a few thousand cases do not repay.
        const MOST_BY_DEFAULT: usize = 8;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
        self.jobs.map_or_else(cores, NonZero::get)
    }
}
