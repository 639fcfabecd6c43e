//! Finds cases that lie where the judge does not look, so that none is ignored in silence.

use std::io::Read;
use std::path::Path;

use super::Problem;
use super::folder::Folder;
use super::listing::extension;

/// How much of a file is searched for a case.
const SEARCHED_BYTES: u64 = 64 << 10;
const MOST_NAMED: usize = 3;

impl Problem {
    /// A warning about the files in the problem's folder, or in `instead`, that look like cases and do not run.
    pub fn stray_cases(&self, instead: Option<&Path>) -> Option<String> {
        let (root, cases) =
            instead.map(|root| (root, "")).or(self.own_folder.as_deref().map(|own| (own, "cases")))?;
        let folder = Folder::Disk(root.to_owned());
        let is_stray = |file: &Path| match (file.starts_with(cases), extension(file).as_str()) {
            // An editor's backup.
            _ if file.to_string_lossy().ends_with('~') || extension(file) == "bak" => false,
            (true, "toml" | "in" | "ans") => false,
            (true, "out") => {
                instead.is_none()
                    && !["in", "IN"].iter().any(|it| root.join(file.with_extension(it)).exists())
            }
            (true, "txt" | "json" | "") if instead.is_none() && !is_readme(file) => true,
            (false, "in") => true,
            (_, ending) => ending != "md" && holds_a_case(&root.join(file)),
        };
        let mut strays: Vec<_> = folder
            .files("")
            .ok()?
            .iter()
            .filter(|file| is_stray(file))
            .map(|file| folder.shown(file))
            .collect();
        if strays.len() > MOST_NAMED {
            let more = format!("{} more", strays.len() - MOST_NAMED);
            strays.splice(MOST_NAMED.., [more]);
        }
        let place = folder.shown(cases);
        let rule = "NAME.toml, or NAME.in with NAME.out or NAME.ans";
        (!strays.is_empty())
            .then(|| format!("{} did not run: cases go in {place}, as {rule}", strays.join(", ")))
    }
}

fn is_readme(file: &Path) -> bool {
    file.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("readme"))
}

fn holds_a_case(path: &Path) -> bool {
    let mut start = Vec::new();
    // Opening a pipe could hang.
    let read = path.is_file()
        && std::fs::File::open(path)
            .and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut start))
            .is_ok();
    read && crate::system::storage::decode_lossily(&start)
        .lines()
        .any(|line| line.trim_start().starts_with("[[case"))
}
