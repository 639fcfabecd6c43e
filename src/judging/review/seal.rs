//! What a review keeps to itself while its problem is part of a running mock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Report, Work};
use crate::judging::grade::{Event, Grader, Grading, Group, GroupResult, Status};
use crate::problems::is_open_group;

/// Why `what` cannot be had for this problem now.
pub fn refusal(id: &str, what: &str) -> String {
    format!("{id} is part of the running mock, so {what} has to wait for `judge mock finish`")
}

/// Refuses the work that an assessment would not allow.
pub fn admit(report: &Report, id: &str) -> Result<()> {
    match report.request.work {
        Work::Stress { .. } => bail!(refusal(id, "`judge stress`")),
        Work::Submit { .. } => {
            ensure!(!report.has_looser_limits(), refusal(id, "a submit under looser limits"))
        }
        Work::Run { .. } => {}
    }
    Ok(())
}

/// Grades so that a hidden group tells whether it passed, and not even its name.
pub fn grade(grader: Grader, groups: &mut [Group]) -> Result<Grading> {
    let is_hidden = |group: &&mut Group| !(group.is_listed() && is_open_group(&group.name));
    let mut hidden = Vec::new();
    for group in groups.iter_mut().filter(is_hidden) {
        group.name = format!("hidden {}", hidden.len() + 1);
        hidden.push(group.name.clone());
    }
    let veiled =
        |group: &GroupResult| if hidden.contains(&group.name) { as_one_case(group) } else { group.clone() };

    let is_in_hidden_group = AtomicBool::new(false);
    let observer = |event: Event| match event {
        Event::Planned(planned) => {
            (grader.observer)(Event::Planned(&planned.iter().map(veiled).collect::<Vec<_>>()))
        }
        Event::GroupDone(group) => (grader.observer)(Event::GroupDone(&veiled(group))),
        Event::Progress { group, .. } => {
            is_in_hidden_group.store(hidden.iter().any(|name| name == group), Ordering::Relaxed);
            (grader.observer)(event);
        }
        Event::Shrinking => {}
    };
    let graded = Grader { observer: &observer, shrink_within: None, policy: grader.policy.clone(), ..grader };
    // The error of a reference or a checker quotes the input.
    let mut grading =
        graded.grade(groups).map_err(|error| match is_in_hidden_group.load(Ordering::Relaxed) {
            true => {
                anyhow!("a hidden case could not be judged; after `judge mock finish`, a submit will say why")
            }
            false => error,
        })?;
    grading.groups = grading.groups.iter().map(veiled).collect();
    Ok(grading)
}

/// Drops the failure, once it has given its verdict, unless the user can see its case anyway.
pub fn hide_failure(grading: &mut Grading) {
    let Grading { groups, failure, .. } = grading;
    failure.take_if(|failure| groups.iter().any(|group| group.is_hidden && group.name == failure.group));
}

/// Names every field, so that a new one cannot get through unasked.
fn as_one_case(group: &GroupResult) -> GroupResult {
    GroupResult {
        is_hidden: true,
        passed: u64::from(group.status == Status::Passed),
        total: 1,
        sampled_from: None,
        slowest: Duration::ZERO,
        peak_memory: 0,
        marks: Vec::new(),
        was_ended: false,
        name: group.name.clone(),
        status: group.status,
        points: group.points,
        is_listed: group.is_listed,
        coverage: group.coverage,
    }
}
