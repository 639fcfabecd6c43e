//! Waits for a solution to be saved.
//!
//! A save is a difference between two looks at the files, so none is lost while the judge is busy, and the
//! judge's own reads are none. The system's events only say when to look.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::execution::read_source;
use crate::languages::Configured;
use crate::system::{Cancel, Cancelled, Key};

/// Shared folders of containers and virtual machines may send no events.
const LOOK_ANYWAY: Duration = Duration::from_millis(400);
/// An editor may save in several steps. The files must rest for this long.
const REST: Duration = Duration::from_millis(30);

pub struct FileWatcher {
    file: PathBuf,
    language: Configured,
    /// As the files were when the last save was given out.
    seen: Vec<Stamp>,
    /// None where the system has no watches to spare.
    watcher: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    events: Receiver<()>,
    /// Without a sender, a wait for events would return at once.
    _sender: SyncSender<()>,
}

#[derive(PartialEq)]
struct Stamp {
    /// With links followed.
    path: PathBuf,
    inode: u64,
    modified: (i64, i64),
    /// Some file systems keep times only to the second.
    contents: Key,
}

impl FileWatcher {
    pub fn new(file: &Path, language: Configured) -> Self {
        let (sender, events) = mpsc::sync_channel(1);
        let waker = sender.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = waker.try_send(());
            }
        });
        let (file, seen, folders) = (file.to_owned(), Vec::new(), BTreeSet::new());
        Self { file, language, seen, watcher: watcher.ok(), folders, events, _sender: sender }
    }

    /// Returns once the files differ from what they were at the last return: at once, the first time.
    pub fn next_save(&mut self, cancel: &Cancel) -> Result<(), Cancelled> {
        loop {
            cancel.check()?;
            match self.look().filter(|stamps| *stamps != self.seen) {
                Some(stamps) => {
                    thread::sleep(REST);
                    if self.look().as_ref() == Some(&stamps) {
                        self.seen = stamps;
                        self.watch_folders();
                        return Ok(());
                    }
                }
                None => {
                    // A busy neighbour, such as a log, must not keep the judge looking.
                    if self.events.recv_timeout(LOOK_ANYWAY).is_ok() {
                        thread::sleep(REST);
                    }
                }
            }
        }
    }

    /// The solution and its local files. None while it is missing, as in the middle of some saves.
    fn look(&self) -> Option<Vec<Stamp>> {
        let own = Stamp::of(&self.file)?;
        let Configured { language, overrides, .. } = &self.language;
        let local = read_source(&self.file).map(|source| language.local_files(&source, overrides));
        Some([own].into_iter().chain(local.iter().flatten().filter_map(|path| Stamp::of(path))).collect())
    }

    /// Folders and not files, since a watch on a file ends when an editor replaces it.
    fn watch_folders(&mut self) {
        let Some(watcher) = &mut self.watcher else { return };
        for folder in self.seen.iter().filter_map(|stamp| stamp.path.parent()) {
            if self.folders.insert(folder.to_owned()) {
                let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
            }
        }
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        let text = read_source(path).map(|source| source.text).unwrap_or_default();
        Some(Self {
            path: fs::canonicalize(path).ok()?,
            inode: metadata.ino(),
            modified: (metadata.mtime(), metadata.mtime_nsec()),
            contents: Key::new("watched").with(text),
        })
    }
}
