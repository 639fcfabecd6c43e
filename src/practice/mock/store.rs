//! The latest mock on disk: its beginning, its changes and its end.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{Mock, Phase, Task, Wishes};
use crate::model::units::MIB;
use crate::practice::attempt::Starter;
use crate::practice::history::{History, Moment};
use crate::problems::session::Session;
use crate::system::storage::{self, Home};

const FORMAT: u32 = 1;

/// The mock that was begun last, whatever its phase.
pub fn latest(home: &Home) -> Result<Option<Mock>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let path = state_file(home);
    if !path.exists() {
        return Ok(None);
    }
    let bytes = storage::read_bytes(&path, 64 * MIB)?;
    if serde_json::from_slice(&bytes).is_ok_and(|Versioned { format }| format > FORMAT) {
        bail!("{} holds the mock of a newer judge; upgrade oa-judge", path.display());
    }
    let damaged = || format!("{} is damaged; delete it to give up that mock", path.display());
    serde_json::from_slice(&bytes).map(Some).with_context(damaged)
}

/// The problems of the mock that is running. A mock that cannot be read seals nothing, and `submit` says so.
pub fn sealed(home: &Home) -> Vec<String> {
    latest(home).ok().flatten().map(|mock| mock.sealed(Moment::now())).unwrap_or_default()
}

/// Refuses `what`, such as "`judge check`", for a problem of the running mock.
pub fn ensure_unsealed(home: &Home, id: &str, what: &str) -> Result<()> {
    ensure!(!sealed(home).iter().any(|own| own == id), crate::judging::review::refusal(id, what));
    Ok(())
}

/// Writes the starters, and then starts the clock.
pub fn begin(
    session: &Session,
    wishes: &Wishes,
    history: &History,
    starter: impl Fn(&str) -> Result<Starter>,
) -> Result<Mock> {
    let (home, root) = (&session.home, &session.workspace.root);
    let _sole_writer = lock(home)?;
    match latest(home)?.map(|last| last.phase(Moment::now())) {
        Some(Phase::Running) => {
            bail!("a mock is running; see `judge mock status`, or end it with `judge mock finish`")
        }
        Some(Phase::TimeUp) => {
            bail!("the last mock still waits for its debrief; run `judge mock finish` first")
        }
        Some(Phase::Finished) | None => {}
    }
    let problems = wishes.choose(session.workspace.summaries()?.into_iter().flatten().collect(), history)?;
    let starters = problems.iter().map(|problem| starter(&problem.id)).collect::<Result<Vec<_>>>()?;

    let folder_of = |number: u32| root.join("mocks").join(number.to_string());
    let number =
        (1..=u32::MAX).find(|&number| !folder_of(number).exists() && !snapshots(home, number).exists());
    let number = number.context("every number of a mock is taken")?;
    let (folder, mut tasks) = (folder_of(number), Vec::new());
    for (problem, starter) in problems.into_iter().zip(starters) {
        let file = starter.write(&folder.join(&problem.id), false)?.file;
        let (title, difficulty) = (problem.title, problem.difficulty);
        tasks.push(Task { problem: problem.id, title, difficulty, file, entries: Vec::new() });
    }
    storage::create_folder(&snapshots(home, number))?;
    let started_at = Moment::now();
    let mock = Mock {
        format: FORMAT,
        number,
        root: root.clone(),
        folder,
        seed: wishes.seed,
        started_at,
        deadline: started_at.after(wishes.length),
        finished_at: None,
        tasks,
    };
    save(home, &mock).map(|()| mock)
}

/// Stops the clock, once the submits under way are in. Also says whether it was this call that did.
pub fn finish(home: &Home) -> Result<(Mock, bool)> {
    let now = Moment::now();
    let number = latest(home)?.context("there is no mock to finish; begin one with `judge mock`")?.number;
    let _no_submits = storage::lock_folder(&snapshots(home, number))?;
    let (is_first, mock) = change(home, |mock| {
        let is_first = mock.finished_at.is_none();
        mock.finished_at.get_or_insert(now);
        Ok(is_first)
    })?;
    Ok((mock, is_first))
}

/// Keeps [`finish`] waiting for as long as the returned file lives.
pub(super) fn hold_open(home: &Home, mock: &Mock) -> Option<File> {
    File::open(snapshots(home, mock.number)).ok().filter(|folder| folder.lock_shared().is_ok())
}

/// Edits the latest mock while no other judge can.
pub(super) fn change<T>(home: &Home, edit: impl FnOnce(&mut Mock) -> Result<T>) -> Result<(T, Mock)> {
    let _sole_writer = lock(home)?;
    let mut mock = latest(home)?.context("the mock has gone")?;
    let result = edit(&mut mock)?;
    save(home, &mock)?;
    Ok((result, mock))
}

pub(super) fn snapshots(home: &Home, number: u32) -> PathBuf {
    home.data.join("submitted").join(number.to_string())
}

fn state_file(home: &Home) -> PathBuf {
    home.data.join("mock.json")
}

fn lock(home: &Home) -> Result<File> {
    storage::lock_folder(&home.data.join("submitted"))
}

fn save(home: &Home, mock: &Mock) -> Result<()> {
    let text = serde_json::to_vec_pretty(mock).context("a mock needs a folder whose path is UTF-8")?;
    storage::write_atomically(&state_file(home), &text)
}
