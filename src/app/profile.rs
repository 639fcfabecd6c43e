//! How a solution's time grows.

use anyhow::anyhow;
use serde::Serialize;

use super::context::Context;
use super::event::Event;
use super::report::{Mode, Report, Subject};
use super::submission::{Built, Submission, Work};
use crate::judging::Failure;
use crate::judging::profile::{self, Profile, Prospect};
use crate::model::{Verdict, units};

#[derive(Serialize)]
pub struct ProfileReport {
    #[serde(flatten)]
    pub subject: Subject,
    /// None unless the solution is rejected, and then there are no figures.
    pub verdict: Option<Verdict>,
    pub message: Option<String>,
    pub failure: Option<Failure>,
    #[serde(flatten)]
    pub profile: Profile,
    /// The problem's advice, for a solution that is too slow.
    pub hint: Option<String>,
}

/// The error is the report of a file that could not be judged.
pub fn profile(context: &Context, submission: &Submission) -> Result<ProfileReport, Box<Report>> {
    let unknown = Subject::of_file(&submission.file, Mode::Profile);
    if submission.save {
        return Err(unknown.error(anyhow!("a profile keeps no cases; pass --save to `judge submit`")));
    }
    let app = context.open(Some(&submission.file)).map_err(|error| unknown.error(error))?;
    let resolved =
        submission.resolve(&app, Work::Profile).map_err(|it| unknown.report(it.verdict, it.message))?;
    let rejected = |subject, verdict, message, failure| {
        Ok(ProfileReport {
            subject,
            verdict: Some(verdict),
            message,
            failure,
            profile: Profile::default(),
            hint: None,
        })
    };
    let Built { subject, programs, runner } = match resolved.build() {
        Err(report) if report.verdict != Verdict::Error => {
            return rejected(report.subject, report.verdict, report.message, None);
        }
        built => built?.0,
    };
    let progress = |size| (context.listener)(Event::Busy(format!("timing up to n = {}", units::count(size))));
    match profile::profile(&programs, &runner, &progress).map_err(|error| subject.error(error))? {
        Err(failure) => rejected(subject, failure.verdict(), Some(failure.describe()), Some(*failure)),
        Ok(profile) => {
            let is_slow =
                profile.estimate.as_ref().is_some_and(|estimate| estimate.prospect == Prospect::TooSlow);
            let hint = resolved.problem.complexity.clone().filter(|_| is_slow);
            Ok(ProfileReport { subject, verdict: None, message: None, failure: None, profile, hint })
        }
    }
}
