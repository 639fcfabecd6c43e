//! The source of each submit, in a file named after its contents.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;

use crate::model::units::{KIB, MIB};
use crate::system::{Home, Key, storage};

/// Past this, the sources that were submitted longest ago are removed.
pub const CAPACITY: u64 = 32 * MIB;
/// Even a tiny file takes a block of the disk.
const BLOCK: u64 = 4 * KIB;

/// Gives the name that reads it again.
pub fn keep(home: &Home, text: &str) -> Result<String> {
    keep_within(home, text, CAPACITY)
}

/// None once it has been removed.
pub fn read(home: &Home, name: &str) -> Option<String> {
    fs::read_to_string(path(home, name)?).ok()
}

pub fn has(home: &Home, name: &str) -> bool {
    path(home, name).is_some_and(|path| path.is_file())
}

fn keep_within(home: &Home, text: &str, capacity: u64) -> Result<String> {
    let (folder, name) = (folder(home), Key::new("source").with(text).name());
    let _sole_writer = storage::lock_folder(&folder)?;
    let file = folder.join(&name);
    if File::open(&file).and_then(|kept| kept.set_modified(SystemTime::now())).is_ok() {
        return Ok(name);
    }
    let measure = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len().max(BLOCK), entry.path()))
    };
    let mut others: Vec<_> = fs::read_dir(&folder)?.flatten().filter_map(measure).collect();
    others.sort();
    let mut total = (text.len() as u64).max(BLOCK);
    for (_, size, path) in others.into_iter().rev() {
        total += size;
        if total > capacity {
            fs::remove_file(path)?;
        }
    }
    storage::write_atomically(&file, text.as_bytes()).map(|()| name)
}

fn folder(home: &Home) -> PathBuf {
    home.data.join("sources")
}

/// The name comes from the history, which anyone can edit.
fn path(home: &Home, name: &str) -> Option<PathBuf> {
    name.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| folder(home).join(name))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_source_submitted_longest_ago_makes_room() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home { cache: PathBuf::new(), data: folder.path().into(), settings: PathBuf::new() };
        let keep = |text| keep_within(&home, text, 2 * BLOCK).unwrap();
        let names = ["a", "b"].map(keep);
        for (name, seconds) in names.iter().zip(1..) {
            let file = File::open(path(&home, name).unwrap()).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        let kept = [keep("a"), names[1].clone(), keep("c")].map(|name| read(&home, &name));
        assert_eq!(kept, [Some("a".to_owned()), None, Some("c".to_owned())]);
        assert_eq!(read(&home, &format!("../sources/{}", names[0])), None);
    }
}
