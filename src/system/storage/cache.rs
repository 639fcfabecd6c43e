//! A cache by content that many judges share: folders for builds, and notes for small results.
//!
//! An entry's folder is filled in place, since builds record their own paths, and counts only once its
//! manifest is written. Whoever uses an entry holds a shared lock on it, which keeps eviction away.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::Key;

const ENTRIES: &str = "builds";
const NOTES: &str = "notes";
const MANIFEST: &str = "manifest.json";
const CONTENTS: &str = "files";
/// Holds a running estimate of the cache's size, so that it is seldom measured.
const ESTIMATE: &str = "size";
/// What an open folder is assumed to gain in one run.
const UNSEEN_GROWTH: u64 = 4 << 20;
/// Even a tiny file takes a block of the disk.
const BLOCK: u64 = 4096;

pub struct Cache {
    root: PathBuf,
    capacity: u64,
    /// The bytes that this run has added.
    growth: AtomicU64,
}

/// An entry that stays in the cache while this lives.
#[derive(Debug)]
pub struct Held {
    pub folder: PathBuf,
    lock: File,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    /// The hash and mode of each file, by its path in the folder.
    files: BTreeMap<String, (String, u32)>,
    result: serde_json::Value,
}

impl Cache {
    pub fn new(root: PathBuf, capacity: u64) -> Self {
        // Builds record their own paths, so every route to the cache must spell them alike.
        let root = fs::create_dir_all(&root).and_then(|()| fs::canonicalize(&root)).unwrap_or(root);
        Self { root, capacity, growth: AtomicU64::new(0) }
    }

    /// The entry's folder and what `make` returned when it filled it. A damaged entry is made again,
    /// as is one whose result `usable` turns down.
    pub fn entry<T: Serialize + DeserializeOwned, E: From<anyhow::Error>>(
        &self,
        key: Key,
        mut usable: impl FnMut(&T) -> bool,
        make: impl FnOnce(&Path) -> Result<T, E>,
    ) -> Result<(Held, T), E> {
        let path = self.entry_path(key);
        let held = self.checked(hold(&path))?;
        if let Some(result) = intact(&path).filter(&mut usable) {
            return Ok((held, result));
        }
        let _sole_maker =
            self.checked(File::create(path.join("lock")).and_then(|file| file.lock().map(|()| file)))?;
        if let Some(result) = intact(&path).filter(&mut usable) {
            return Ok((held, result));
        }
        self.checked(remove(&path.join(MANIFEST)).and_then(|()| remove(&held.folder)))?;
        self.checked(fs::create_dir(&held.folder))?;
        let result = make(&held.folder).inspect_err(|_| drop(remove(&held.folder)));
        self.grow(size_of_tree(&path));
        let result = result?;
        let seal = || {
            let manifest =
                Manifest { files: fingerprints(&held.folder)?, result: serde_json::to_value(&result)? };
            write_checked(&path.join(MANIFEST), &serde_json::to_vec(&manifest)?)
        };
        self.checked(seal())?;
        Ok((held, result))
    }

    /// Whether the entry has been made. It may still turn out to be damaged.
    pub fn has_entry(&self, key: Key) -> bool {
        self.entry_path(key).join(MANIFEST).exists()
    }

    /// A folder whose contents are its user's to check, such as a compiler's own cache.
    pub fn open_folder(&self, key: Key) -> Result<Held> {
        let held = self.checked(hold(&self.entry_path(key)))?;
        self.checked(fs::create_dir_all(&held.folder))?;
        self.grow(UNSEEN_GROWTH);
        Ok(held)
    }

    /// Whether `path` lies in an entry.
    pub fn contains(&self, path: &Path) -> bool {
        path.starts_with(self.root.join(ENTRIES))
    }

    /// Holds the entry in which `path` lies, if it is intact.
    pub fn hold_around(&self, path: &Path) -> Option<Held> {
        let entries = self.root.join(ENTRIES);
        let entry = path.ancestors().find(|folder| folder.parent() == Some(&entries))?;
        hold(entry).ok().filter(|_| intact::<serde_json::Value>(entry).is_some())
    }

    pub fn note(&self, key: Key) -> Option<Vec<u8>> {
        let path = self.root.join(NOTES).join(key.name());
        let note = read_checked(&path)?;
        drop(File::open(&path).and_then(|file| file.set_modified(SystemTime::now())));
        Some(note)
    }

    /// Keeps a note if it can. A lost one costs only time.
    pub fn keep_note(&self, key: Key, note: &[u8]) {
        let folder = self.root.join(NOTES);
        self.grow(note.len() as u64);
        drop(fs::create_dir_all(&folder).and_then(|()| write_checked(&folder.join(key.name()), note)));
    }

    /// The bytes in the cache.
    pub fn size(&self) -> u64 {
        self.items().iter().map(|item| item.size).sum()
    }

    /// Removes the least recently used of what is not in use, down to `capacity`. Gives the bytes freed.
    pub fn shrink_to(&self, capacity: u64) -> Result<u64> {
        let mut items = self.items();
        items.sort_by_key(|item| item.used);
        let total: u64 = items.iter().map(|item| item.size).sum();
        let mut freed = 0;
        for item in items {
            if total - freed <= capacity && capacity > 0 {
                break;
            }
            if let Ok(lock) = File::open(&item.path)
                && lock.try_lock().is_ok()
                && is_at(&lock, &item.path)
            {
                self.checked(remove(&item.path))?;
                freed += item.size;
            }
        }
        Ok(freed)
    }

    fn grow(&self, bytes: u64) {
        self.growth.fetch_add(bytes.max(BLOCK), Ordering::Relaxed);
    }

    fn keep_within_capacity(&self, growth: u64) -> Result<()> {
        let _sole_keeper = super::lock_folder(&self.root)?;
        let path = self.root.join(ESTIMATE);
        let before = fs::read_to_string(&path).ok().and_then(|text| text.parse::<u64>().ok());
        let size = match before.map(|before| before.saturating_add(growth)) {
            Some(estimate) if estimate <= self.capacity => estimate,
            _ => self.shrink_to(self.capacity / 10 * 9).map(|_| self.size())?,
        };
        Ok(fs::write(path, size.to_string())?)
    }

    fn items(&self) -> Vec<Item> {
        let listed = [ENTRIES, NOTES].into_iter().flat_map(|name| fs::read_dir(self.root.join(name)));
        let measure = |entry: fs::DirEntry| {
            let (path, metadata) = (entry.path(), entry.metadata().ok()?);
            Some(Item { size: size_of_tree(&path), used: metadata.modified().ok()?, path })
        };
        listed.flatten().flatten().filter_map(measure).collect()
    }

    fn entry_path(&self, key: Key) -> PathBuf {
        self.root.join(ENTRIES).join(key.with(self.root.as_os_str().as_encoded_bytes()).name())
    }

    fn checked<T>(&self, result: io::Result<T>) -> Result<T> {
        result.with_context(|| {
            let root = self.root.display();
            format!("cannot use the cache at {root}; free some space, or set JUDGE_HOME to a writable folder")
        })
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if let growth @ 1.. = *self.growth.get_mut() {
            drop(self.keep_within_capacity(growth));
        }
    }
}

struct Item {
    path: PathBuf,
    size: u64,
    used: SystemTime,
}

fn size_of_tree(path: &Path) -> u64 {
    WalkDir::new(path).into_iter().filter_map(|file| Some(file.ok()?.metadata().ok()?.len())).sum()
}

fn hold(path: &Path) -> io::Result<Held> {
    // An eviction may take the folder away at any point before the lock is ours.
    for _ in 0..100 {
        if path.is_file() {
            remove(path)?;
        }
        let lock = match fs::create_dir_all(path).and_then(|()| File::open(path)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::AlreadyExists) => {
                continue;
            }
            opened => opened?,
        };
        lock.lock_shared()?;
        if is_at(&lock, path) {
            let held = Held { folder: path.join(CONTENTS), lock };
            drop(held.lock.set_modified(SystemTime::now()));
            return Ok(held);
        }
    }
    Err(io::Error::other("an entry keeps vanishing"))
}

fn is_at(file: &File, path: &Path) -> bool {
    matches!((file.metadata(), path.metadata()), (Ok(open), Ok(named)) if open.ino() == named.ino())
}

fn intact<T: DeserializeOwned>(entry: &Path) -> Option<T> {
    let manifest: Manifest = serde_json::from_slice(&read_checked(&entry.join(MANIFEST))?).ok()?;
    let unchanged = fingerprints(&entry.join(CONTENTS)).ok()? == manifest.files;
    unchanged.then(|| serde_json::from_value(manifest.result).ok())?
}

fn fingerprints(folder: &Path) -> io::Result<BTreeMap<String, (String, u32)>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let file = File::open(entry.path())?;
            let hash = blake3::Hasher::new().update_reader(&file)?.finalize().to_string();
            files.insert(
                entry.relative_path().to_string_lossy().into_owned(),
                (hash, file.metadata()?.mode()),
            );
        }
    }
    Ok(files)
}

/// Writes the bytes after their hash. The hash stands in for a sync, which would cost milliseconds.
fn write_checked(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(blake3::hash(bytes).to_hex().as_bytes())?;
    draft.write_all(bytes)?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

fn read_checked(path: &Path) -> Option<Vec<u8>> {
    let stored = fs::read(path).ok()?;
    let (hash, bytes) = stored.split_at_checked(2 * blake3::OUT_LEN)?;
    (blake3::hash(bytes).to_hex().as_bytes() == hash).then(|| bytes.to_vec())
}

fn remove(path: &Path) -> io::Result<()> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the entry, and whether it had to be made.
    fn get(cache: &Cache, name: &str) -> (Held, bool) {
        let mut made = false;
        let make = |folder: &Path| {
            made = true;
            anyhow::Ok(fs::write(folder.join("a"), [7; 100_000])?)
        };
        (cache.entry(Key::new(name), |()| true, make).unwrap().0, made)
    }

    #[test]
    fn an_entry_is_made_once_and_again_when_damaged() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path().into(), u64::MAX);
        assert!(get(&cache, "x").1);
        let (held, made) = get(&cache, "x");
        assert!(!made);
        fs::write(held.folder.join("a"), [8; 100_000]).unwrap();
        assert!(get(&cache, "x").1);
    }

    #[test]
    fn eviction_takes_the_least_recently_used_that_is_not_held() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path().into(), u64::MAX);
        let mut held: Vec<_> = ["oldest", "old", "new"].map(|name| get(&cache, name).0).into();
        for (age, entry) in held.iter().enumerate() {
            entry
                .lock
                .set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age as u64))
                .unwrap();
        }
        held.drain(1..).for_each(|entry| entry.lock.unlock().unwrap());
        cache.shrink_to(250_000).unwrap();
        assert_eq!(["oldest", "old", "new"].map(|name| get(&cache, name).1), [false, true, false]);
    }
}
