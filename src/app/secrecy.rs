//! What a running mock keeps to itself. Every such rule is here, and nothing below `app` knows of them.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, ensure};

use super::report::{Mode, Report, Subject};
use crate::judging::grade::{Event, GroupError, GroupResult, Status, Totals, Warning};
use crate::practice::Moment;
use crate::practice::mock::{self, Mock, Phase};
use crate::problems::{ListedGroup, Problem, Workspace};
use crate::system::Home;

pub struct Secrecy {
    /// When the use case began, which is when a submit counts as handed in.
    pub now: Moment,
    /// The latest mock. One that cannot be read hides nothing, and a report says so.
    pub mock: Result<Option<Mock>>,
    workspace: Workspace,
}

/// Takes what is secret out of the events and the report of one grading. Only a submit runs hidden cases.
pub struct Filter {
    is_on: bool,
    /// The open groups come first.
    open_groups: AtomicUsize,
}

impl Secrecy {
    pub fn new(home: &Home, workspace: &Workspace) -> Self {
        Self { now: Moment::now(), mock: mock::latest(home), workspace: workspace.clone() }
    }

    pub fn latest_mock(&self) -> Result<Option<&Mock>> {
        self.mock.as_ref().map(Option::as_ref).map_err(|error| anyhow!("{error:#}"))
    }

    /// The unfinished mock that has this problem, and its place there.
    pub fn task(&self, id: &str) -> Option<(&Mock, usize)> {
        let mock = self.latest_mock().ok()?.filter(|mock| mock.phase(self.now) != Phase::Finished)?;
        Some((mock, mock.task_of(&self.workspace, id)?))
    }

    pub fn running(&self) -> Option<&Mock> {
        self.latest_mock().ok()?.filter(|mock| mock.phase(self.now) == Phase::Running)
    }

    pub fn covers(&self, id: &str) -> bool {
        self.running().is_some() && self.task(id).is_some()
    }

    /// A tag names the method, so a problem of the running mock has none.
    pub fn visible_tags(&self, id: &str, tags: Vec<String>) -> Vec<String> {
        if self.covers(id) { Vec::new() } else { tags }
    }

    /// Whether a submit made `at` is one from before the running mock, to one of its problems.
    pub fn hides_submit(&self, id: &str, at: Moment) -> bool {
        self.running().is_some_and(|mock| at < mock.started_at) && self.covers(id)
    }

    /// Refuses `what`, such as "its model solution", for a problem of the running mock.
    pub fn refuse(&self, id: &str, what: &str) -> Result<()> {
        ensure!(
            !self.covers(id),
            "{id} is part of the running mock, so {what} has to wait for `judge mock finish`"
        );
        Ok(())
    }

    /// Refuses the work that an assessment would not allow, and gives the filter for the rest.
    pub fn admit(&self, id: &str, subject: &Subject) -> Result<Filter> {
        match subject.mode {
            Mode::Stress => self.refuse(id, "`judge stress`")?,
            Mode::Profile => self.refuse(id, "`judge profile`")?,
            Mode::Submit if subject.has_looser_limits() => self.refuse(id, "a submit under looser limits")?,
            Mode::Submit | Mode::Listed | Mode::OneInput => {}
        }
        Ok(Filter {
            is_on: self.covers(id) && subject.mode == Mode::Submit,
            open_groups: AtomicUsize::new(0),
        })
    }

    /// The listed groups that may be shown.
    pub fn visible_groups(&self, problem: &Problem) -> Result<Vec<ListedGroup>> {
        let is_covered = self.covers(&problem.id);
        Ok(problem.listed()?.into_iter().filter(|group| !is_covered || group.kind.is_open()).collect())
    }
}

impl Filter {
    pub fn event(&self, event: Event) -> Option<Event> {
        Some(match event {
            _ if !self.is_on => event,
            Event::Failing { .. } => return None,
            Event::Planned(groups) => {
                self.open_groups
                    .store(groups.iter().filter(|it| it.info.kind.is_open()).count(), Ordering::Relaxed);
                Event::Planned(groups.into_iter().map(|group| self.group(group)).collect())
            }
            Event::Progress { group, .. } if self.name(group).is_some() => {
                Event::Progress { group, done: 0, total: None }
            }
            Event::GroupDone(group) => Event::GroupDone(self.group(group)),
            Event::Progress { .. } | Event::Searching | Event::Shrinking => event,
        })
    }

    pub fn report(&self, report: Report) -> Report {
        if !self.is_on {
            return report;
        }
        let groups: Vec<_> = report.groups.into_iter().map(|group| self.group(group)).collect();
        let rename = |mut warning| {
            if let Warning::OfGroup(group, _) = &mut warning {
                group.name = self.name(group.id).unwrap_or(group.name.clone());
            }
            warning
        };
        Report {
            totals: Totals::of(&groups),
            groups,
            failure: report.failure.filter(|explained| explained.failure.group.kind.is_open()),
            hint: None,
            warnings: report
                .warnings
                .into_iter()
                .filter(|it| !matches!(it, Warning::Growth(_)))
                .map(rename)
                .collect(),
            ..report
        }
    }

    /// The error of a reference or a checker quotes the input.
    pub fn error(&self, error: anyhow::Error) -> anyhow::Error {
        match error.downcast_ref() {
            Some(GroupError(kind, _)) if self.is_on && !kind.is_open() => {
                anyhow!("a hidden case could not be judged; after `judge mock finish`, a submit will say why")
            }
            _ => error,
        }
    }

    /// What the group of this id is called, if it is hidden.
    fn name(&self, id: usize) -> Option<String> {
        id.checked_sub(self.open_groups.load(Ordering::Relaxed))
            .map(|number| format!("hidden {}", number + 1))
    }

    /// A hidden group tells whether it passed. It starts from a blank result, so that no new field slips through.
    fn group(&self, mut group: GroupResult) -> GroupResult {
        let Some(name) = self.name(group.info.id) else { return group };
        group.info.name = name;
        let GroupResult { info, status, credit, coverage, .. } = group;
        let passed = u64::from(status == Status::Passed);
        GroupResult {
            info,
            status,
            credit,
            coverage,
            passed,
            total: 1,
            hidden: true,
            ..GroupResult::default()
        }
    }
}
