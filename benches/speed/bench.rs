//! A scratch folder in which commands are run and timed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Bench {
    folder: tempfile::TempDir,
    /// Whether the judge may work in the background, which would disturb most rows.
    prepares: bool,
}

pub struct Measured {
    pub time: Duration,
    /// Of the command's own process, in MiB.
    pub peak_memory: f64,
}

impl Bench {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), prepares: false }
    }

    pub fn preparing() -> Self {
        Self { prepares: true, ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a file of the project here under its own name, and gives its text.
    pub fn fetch(&self, path: &str) -> String {
        let text = fs::read_to_string(project(path)).unwrap();
        self.write(path.rsplit('/').next().unwrap(), &text);
        text
    }

    /// The words of `line`, in which `judge` is the binary under test.
    pub fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(if words[0] == "judge" { judge() } else { words[0].clone() });
        command.args(&words[1..]).current_dir(self.folder.path()).env("JUDGE_HOME", self.path("home"));
        command.env("JUDGE_PREPARE", if self.prepares { "1" } else { "0" });
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn output(&self, line: &str) -> String {
        String::from_utf8(self.command(line).stdout(Stdio::piped()).output().unwrap().stdout).unwrap()
    }

    /// The wall time of a command that must exit with `code`.
    pub fn time_exiting(&self, line: &str, code: i32) -> Duration {
        let started = Instant::now();
        let status =
            self.command(line).status().unwrap_or_else(|error| panic!("cannot run `{line}`: {error}"));
        assert_eq!(status.code(), Some(code), "`{line}`");
        started.elapsed()
    }

    pub fn time(&self, line: &str) -> Duration {
        self.time_exiting(line, 0)
    }

    /// Needs Linux's `/proc`.
    pub fn measure(&self, line: &str) -> Measured {
        let (started, mut peak_kib) = (Instant::now(), 0.0);
        let mut child = self.command(line).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let peak = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
            peak_kib = peak.unwrap_or(peak_kib);
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success(), "`{line}`");
        Measured { time: started.elapsed(), peak_memory: peak_kib / 1024.0 }
    }
}

/// The binary under test: this build, or `$JUDGE_BINARY`.
pub fn judge() -> String {
    std::env::var("JUDGE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_judge").to_owned())
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What a folder holds, in order.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

pub fn median(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(run).take(runs).collect();
    times.sort();
    times[runs / 2]
}

/// The medians of `rounds` turns of each, so that a change in the machine's pace touches both.
pub fn in_turn(
    rounds: usize,
    mut first: impl FnMut() -> Duration,
    mut second: impl FnMut() -> Duration,
) -> [Duration; 2] {
    let mut seconds = Vec::new();
    let first = median(rounds, || (first(), seconds.push(second())).0);
    [first, median(rounds, || seconds.pop().unwrap())]
}
