//! What a surface gives every use case, and what a use case opens with it.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::event::Event;
use super::later::Later;
use super::report::describe;
use super::secrecy::Secrecy;
use crate::execution::Environment;
use crate::execution::build::Builder;
use crate::judging::Listener;
use crate::languages::{Configured, Settings};
use crate::practice::history::{Moment, Submit};
use crate::practice::{History, attempt, history};
use crate::problems::Workspace;
use crate::system::{Cache, Cancel, Home};

#[derive(Clone)]
pub struct Context<'a> {
    pub root: Option<PathBuf>,
    pub jobs: Option<NonZero<usize>>,
    pub no_sandbox: bool,
    pub cancel: Cancel,
    pub listener: Listener<'a, Event>,
}

pub(super) struct App<'a> {
    pub context: &'a Context<'a>,
    pub home: Home,
    pub workspace: Workspace,
    pub environment: Environment,
    pub secrecy: Secrecy,
}

impl Context<'_> {
    pub(super) fn jobs(&self) -> usize {
        // Each further worker costs a runtime's start-up, which a few thousand cases do not repay.
        const MOST_BY_DEFAULT: usize = 8;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
        self.jobs.map_or_else(cores, NonZero::get)
    }

    /// `file` is the solution at hand, from which the workspace is looked for.
    pub(super) fn open(&self, file: Option<&Path>) -> Result<App<'_>> {
        let home = Home::find()?;
        let workspace = Workspace::find(self.root.as_deref(), file)?;
        let settings = Settings::load(&[&home.settings, &workspace.root.join("judge.toml")])?;
        let mut builder =
            Builder::new(Cache::new(home.cache.clone(), settings.cache_size), self.cancel.clone());
        if let Some(later) = Later::new(&workspace.root, self.no_sandbox) {
            builder.afterwards = Some(Box::new(move |language| later.prepare(None, language)));
        }
        let unreadable = workspace.root.join("problems");
        let environment =
            Environment { settings, builder, jobs: self.jobs(), confined: !self.no_sandbox, unreadable };
        Ok(App { context: self, secrecy: Secrecy::new(&home, &workspace), home, workspace, environment })
    }
}

impl App<'_> {
    pub fn warn(&self, error: impl std::fmt::Display) {
        (self.context.listener)(Event::Warning(describe(error)));
    }

    pub fn history(&self) -> History {
        let history = History::read(&self.home);
        history.warning.iter().for_each(|warning| self.warn(warning));
        history
    }

    pub fn starter_language(&self, asked: Option<&str>) -> Result<&Configured> {
        attempt::language(&self.environment.settings, asked, &self.history())
    }

    /// What `keep` makes of each past submit, given its number.
    pub fn submits<T>(&self, keep: impl Fn(usize, Moment, Submit) -> Option<T>) -> Vec<T> {
        let (kept, warning) = history::submits(&self.home, keep);
        warning.iter().for_each(|warning| self.warn(warning));
        kept
    }

    pub fn record(&self, event: history::Event) {
        history::append(&self.home, event).unwrap_or_else(|error| self.warn(error));
    }
}

/// Turns a panic into the error of one job, so that the others go on. Unwinding ends the job's processes.
pub fn catch_panic<T>(job: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(anyhow!(
            "the judge has a bug, and your file is not at fault: {}",
            message.unwrap_or("it panicked")
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::parallel;

    #[test]
    fn a_panic_on_a_worker_ends_only_its_own_job() {
        let job = |&divisor: &u32| {
            catch_panic(|| Ok(parallel::both(|| 6 / divisor, || ()).0)).map_err(|it| it.to_string())
        };
        let results = parallel::map(2, &[0, 3], job);
        assert!(results[0].as_ref().unwrap_err().contains("divide by zero"));
        assert_eq!(results[1], Ok(2));
    }
}
