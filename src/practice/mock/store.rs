//! The latest mock on disk: its beginning, its changes and its end.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::choice::MockOptions;
use super::snapshot;
use super::state::{Entry, Mock, Phase, Receipt, Task};
use crate::languages::{Configured, Source};
use crate::model::units::MIB;
use crate::practice::attempt::Starter;
use crate::practice::history::{History, Moment};
use crate::problems::Workspace;
use crate::system::{Home, storage};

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

/// Writes the starters, and then starts the clock.
pub fn begin(
    home: &Home,
    workspace: &Workspace,
    options: &MockOptions,
    history: &History,
    starter: impl Fn(&str) -> Result<Starter>,
) -> Result<Mock> {
    let root = &workspace.root;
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
    let problems = options.choose(workspace, history)?;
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
        seed: options.seed,
        started_at,
        deadline: started_at.after(options.length()),
        finished_at: None,
        tasks,
    };
    save(home, &mock).map(|()| mock)
}

/// Adds the entry to a task of `mock`, with a copy of its source. The error says why it does not count.
pub fn hand_in(
    home: &Home,
    mock: &Mock,
    task: usize,
    entry: Entry,
    source: &Source,
    language: &Configured,
) -> Result<Receipt> {
    let ((), latest) = change(home, |latest| {
        let phase = latest.phase(entry.at);
        ensure!(latest.number == mock.number && phase != Phase::Finished, "it is finished");
        ensure!(phase == Phase::Running, "its time is up. For the debrief, run `judge mock finish`");
        let task = &mut latest.tasks[task];
        let inner = Path::new(&task.problem).join((task.entries.len() + 1).to_string());
        let copy = snapshot::take(source, language, &snapshots(home, mock.number).join(&inner))?;
        task.entries.push(Entry { snapshot: inner.join(copy), ..entry });
        Ok(())
    })?;
    Ok(latest.receipt(task, true))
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
pub fn hold_open(home: &Home, mock: &Mock) -> Option<File> {
    File::open(snapshots(home, mock.number)).ok().filter(|folder| folder.lock_shared().is_ok())
}

/// Edits the latest mock while no other judge can.
fn change<T>(home: &Home, edit: impl FnOnce(&mut Mock) -> Result<T>) -> Result<(T, Mock)> {
    let _sole_writer = lock(home)?;
    let mut mock = latest(home)?.context("the mock has gone")?;
    let result = edit(&mut mock)?;
    save(home, &mock)?;
    Ok((result, mock))
}

/// The folder that holds a copy of each submit of that mock.
pub fn snapshots(home: &Home, number: u32) -> PathBuf {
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
