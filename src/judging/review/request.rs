//! What the user asks of one file, and what that comes to: a language, a problem and cases.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::execution::build::read_source;
use crate::judging::jury::Recipe;
use crate::judging::stress::Hunt;
use crate::languages::settings::Configured;
use crate::model::value::Interface;
use crate::problems::session::Session;
use crate::problems::{Among, Case, Folder, ListedGroup, Problem, ProgramFile, Typed, is_open_group};

#[derive(Debug, Clone)]
pub struct Request {
    pub file: PathBuf,
    pub work: Work,
    pub problem: Option<String>,
    pub language: Option<String>,
    pub function: Option<String>,
    pub stdio: bool,
    pub debug: bool,
    /// Final: no language factor applies.
    pub time_limit: Option<Duration>,
    /// Final: no allowance is added.
    pub memory_limit: Option<u64>,
    pub save: bool,
    /// Whether a failure is shrunk, drawn and diagnosed.
    pub explain: bool,
    /// The session's flags that a replay must repeat.
    pub session_flags: Vec<String>,
    /// The problems of a running mock, whose hidden cases and hints must not be shown.
    pub sealed: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Work {
    /// The typed input if there is one, else those at `cases`, else the listed ones.
    Run {
        typed: Typed,
        cases: Option<PathBuf>,
    },
    Submit {
        seed: u64,
    },
    Stress {
        hunt: Hunt,
        against: Option<PathBuf>,
        generator: Option<PathBuf>,
    },
}

impl Request {
    pub fn has_typed_input(&self) -> bool {
        matches!(&self.work, Work::Run { typed, .. } if !typed.is_empty())
    }

    pub fn solution<'s>(&self, session: &'s Session) -> Result<(ProgramFile, &'s Configured)> {
        let source = read_source(&self.file)?;
        let settings = &session.settings;
        let default = settings.default_language.as_ref().filter(|_| self.file.extension().is_none());
        let language = match self.language.as_ref().or(default) {
            Some(name) => settings.language(name)?,
            None => settings.language_of(&self.file)?,
        };
        Ok((ProgramFile { source: Arc::new(source), function: self.function.clone() }, language))
    }

    pub fn problem(&self, session: &Session, file: &ProgramFile, language: &Configured) -> Result<Problem> {
        let workspace = &session.workspace;
        // Only for its error: cases in a misnamed folder must not go unrun in silence, even with `-p`.
        workspace.ids()?;
        let mut problem = match &self.problem {
            Some(id) => workspace.load(id)?,
            None => {
                let outline = language.language.outline(&file.source.text);
                let recognised =
                    workspace.recognise(&self.file, &outline)?.map(|id| workspace.load(&id)).transpose()?;
                match recognised {
                    Some(problem) if problem.interface == Interface::Stdio || !self.brings_pairs() => problem,
                    _ if self.stands_alone() => Problem::unnamed(),
                    _ => return Err(workspace.unrecognised(&self.file)),
                }
            }
        };
        if let Work::Stress { against, generator, .. } = &self.work {
            let program = |path: &PathBuf| read_source(path).map(ProgramFile::from);
            problem.reference = against.as_ref().map(program).transpose()?.or(problem.reference);
            problem.generator = generator.as_ref().map(program).transpose()?.or(problem.generator);
        }
        Ok(problem)
    }

    /// Whether the command line brings all that a stdin/stdout problem needs.
    fn stands_alone(&self) -> bool {
        match &self.work {
            Work::Run { cases, typed } => cases.is_some() || typed.input_file.is_some(),
            Work::Submit { .. } => false,
            Work::Stress { generator, .. } => generator.is_some(),
        }
    }

    /// Whether `--cases` names `.in` files, which rules out a function problem of a like name.
    fn brings_pairs(&self) -> bool {
        let Work::Run { cases: Some(path), .. } = &self.work else { return false };
        let is_input =
            |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        is_input(path)
            || Folder::Disk(path.clone()).files("").is_ok_and(|files| files.iter().any(|file| is_input(file)))
    }

    pub fn recipe<'a>(
        &self,
        problem: &'a Problem,
        file: &'a ProgramFile,
        language: &'a Configured,
    ) -> Recipe<'a> {
        /// Sanitizers slow a program down and pad its memory.
        const DEBUG_SLACK: u32 = 4;
        let allowance = language.memory_allowance;
        let mut recipe =
            Recipe { as_program: self.stdio, debug: self.debug, ..Recipe::solution(problem, file, language) };
        let slack = if self.debug { DEBUG_SLACK } else { 1 };
        recipe.limits.time = self.time_limit.unwrap_or(recipe.limits.time * slack);
        recipe.limits.memory = self.memory_limit.unwrap_or(recipe.limits.memory * u64::from(slack));
        // The runtime's own share, about half of its allowance, must then come out of the limit.
        let heap_within = |limit: u64| limit.saturating_sub(allowance / 2).max(limit / 4);
        recipe.heaps = self.memory_limit.map_or(recipe.heaps, |limit| [heap_within(limit), limit]);
        recipe
    }

    pub(super) fn listed(&self, problem: &Problem) -> Result<Vec<ListedGroup>> {
        match &self.work {
            Work::Run { typed, cases } if !typed.is_empty() => {
                ensure!(cases.is_none(), "give either an input or --cases, not both");
                let mut example = typed.read(problem)?;
                if example.expected.is_none() && problem.reference.is_none() {
                    example.expected = problem
                        .find_case(&example.input, Among::All)?
                        .and_then(|(_, listed)| listed.expected);
                }
                Ok(vec![ListedGroup {
                    name: "input".to_owned(),
                    points: None,
                    cases: vec![Case::typed(example)],
                }])
            }
            Work::Run { cases: Some(path), .. } => problem.listed_at(path),
            Work::Run { .. } if self.sealed.contains(&problem.id) => {
                Ok(problem.listed()?.into_iter().filter(|group| is_open_group(&group.name)).collect())
            }
            Work::Run { .. } | Work::Submit { .. } => problem.listed(),
            Work::Stress { .. } => Ok(Vec::new()),
        }
    }
}
