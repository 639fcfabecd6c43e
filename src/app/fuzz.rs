//! Gives the parsers that we wrote damaged copies of the project's own files. None may panic, and none may hang.
//!
//! Each test tries a few seeded inputs. With `FUZZ_SECONDS` set, it tries new ones for that long.

use std::path::Path;
use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::inputs::generate::Random;
use crate::inputs::{Constraints, Domain};
use crate::languages::BUILT_IN;
use crate::model::value::{self, wire};
use crate::model::{Input, Interface, Signature};
use crate::problems::import::{Reading, read_statement};
use crate::problems::{Problem, Workspace};

const USUAL_ROUNDS: u64 = 150;
/// An input may take this long, and more in proportion to its length, since each sentence meets every known wording.
const SLOW: Duration = Duration::from_secs(5);
const EACH_BYTE: Duration = Duration::from_micros(200);
/// What parsers trip over, with `|` between.
const TRAPS: &str = "(|)|[|]|{|}|<|>|\"|'|`|\\|\n|\r|\t|\0|#|/*|//|$|^|=|,|.|..|:|-|*|?|@|é|İ|≤|²|😀|0|-1|1e999|10^99|\
                     2147483648|9223372036854775807|-9223372036854775808|99999999999999999999|null";

/// Calls `parse` with the number of a sample, and a damaged copy of it.
fn fuzz(samples: &[Vec<u8>], parse: impl Fn(usize, &[u8])) {
    let seconds = std::env::var("FUZZ_SECONDS").ok().map(|text| Duration::from_secs(text.parse().unwrap()));
    let (seed, started) = (seconds.map_or(0, |_| UNIX_EPOCH.elapsed().unwrap().as_secs()), Instant::now());
    let (mut round, mut faults) = (0, Vec::new());
    while seconds.map_or(round < USUAL_ROUNDS, |seconds| started.elapsed() < seconds && faults.len() < 20) {
        let random = &mut Random::new(seed, round);
        let (sample, began) = (random.index(samples.len()), Instant::now());
        let bytes = damaged(&samples[sample], samples, random, if seconds.is_some() { 50_000 } else { 500 });
        let panics =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| parse(sample, &bytes))).is_err();
        if panics || seconds.is_some() && began.elapsed() > SLOW + EACH_BYTE * bytes.len() as u32 {
            faults.push(format!("{} {:?}", if panics { "panic" } else { "slow" }, text(&bytes)));
        }
        round += 1;
    }
    println!("{round} inputs");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A stretch may be repeated until it has `longest` bytes, which nests deeply whatever it opens.
fn damaged(sample: &[u8], others: &[Vec<u8>], random: &mut Random, longest: usize) -> Vec<u8> {
    let (mut bytes, traps) = (sample.to_vec(), TRAPS.split('|').collect::<Vec<_>>());
    let stretch = |bytes: &[u8], random: &mut Random| {
        let (start, most) = (random.index(bytes.len() + 1), random.choose(&[1, 2, 5, 20, 200]));
        start..bytes.len().min(start + random.index(most + 1))
    };
    for _ in 0..=random.index(5) {
        let (place, other) = (stretch(&bytes, random), &others[random.index(others.len())]);
        let new = match random.index(12) {
            0 => Vec::new(),
            1 => bytes[place.clone()].repeat(random.choose(&[2, 3, 40, longest / place.len().max(1)])),
            2 => random.choose(&traps).repeat(random.choose(&[2, 3, 300, 5000])).into(),
            3 => place.clone().map(|_| random.bits() as u8).collect(),
            4..=6 => other[stretch(other, random)].to_vec(),
            _ => random.choose(&traps).into(),
        };
        bytes.splice(if random.one_in(2) { place } else { place.start..place.start }, new);
    }
    bytes.truncate(if random.one_in(8) { random.index(bytes.len() + 1) } else { usize::MAX });
    bytes
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The files under these folders whose names have one of the `endings`.
fn files(folders: &[&str], endings: &[&str]) -> Vec<Vec<u8>> {
    let walk = |folder| {
        walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).sort_by_file_name()
    };
    let paths = folders.iter().flat_map(walk).map(|entry| entry.unwrap().into_path());
    let is_wanted = |path: &Path| endings.iter().any(|ending| path.to_string_lossy().ends_with(ending));
    paths.filter(|path| is_wanted(path)).map(|path| std::fs::read(path).unwrap()).collect()
}

fn problems() -> Vec<Problem> {
    let workspace = Workspace::find(Some(Path::new(env!("CARGO_MANIFEST_DIR"))), None).unwrap();
    workspace.summaries().unwrap().into_iter().map(|it| workspace.load(&it.unwrap().id).unwrap()).collect()
}

/// Each problem that has a function or a class, with the input and the answer of its first example.
fn examples() -> Vec<(Problem, Input, value::Value)> {
    let with_example = |problem: Problem| {
        let example = problem.examples().unwrap().cases.first()?.load().unwrap();
        Some((problem, example.input, example.expected?)).filter(|it| it.0.interface != Interface::Stdio)
    };
    problems().into_iter().filter_map(with_example).collect()
}

#[test]
fn values() {
    let examples = examples();
    let written = examples.iter().map(|(_, input, _)| value::Value::List(input.clone()).to_string());
    let signatures = examples.iter().map(|(problem, ..)| problem.interface.signatures()[0].to_string());
    fuzz(&Vec::from_iter(written.chain(signatures).map(String::into_bytes)), |at, bytes| {
        let Some((problem, input, _)) = examples.get(at) else { return drop(Signature::parse(&text(bytes))) };
        let Ok(value::Value::List(values)) = value::parse(&text(bytes)) else { return };
        values.iter().for_each(|value| drop(problem.admit_expected(input, value.clone())));
        let admitted = problem.interface.admit(values).ok();
        if let Some(input) = admitted.filter(|input| problem.constraints.validate(input).is_ok()) {
            wire::write_input(&mut Vec::new(), &problem.interface, &input);
        }
    });
}

#[test]
fn constraints() {
    let problems = problems();
    let lines = problems.iter().map(|problem| problem.bounds().lines().join("\n").into_bytes());
    fuzz(&lines.collect::<Vec<_>>(), |at, bytes| {
        let parsed =
            Constraints::parse(problems[at].bounds().interface(), &Vec::from_iter(text(bytes).lines()));
        drop(parsed.map(|constraints| Domain::new(&constraints).map(|domain| domain.small(0, 0, 5))));
    });
}

#[test]
fn statements() {
    fuzz(&files(&["benches"], &["statement.md"]), |_, bytes| {
        drop(read_statement(&text(bytes), &Reading { id: "a", ..Reading::default() }));
    });
}

#[test]
fn outlines() {
    let of_language = |at: usize| {
        let ending = format!(".{}", BUILT_IN[at].extensions[0]);
        files(&["tests/fixtures/conformance/solutions"], &[&ending]).into_iter().map(move |file| (at, file))
    };
    let (languages, samples): (Vec<_>, Vec<_>) = (0..BUILT_IN.len()).flat_map(of_language).unzip();
    fuzz(&samples, |at, bytes| drop(BUILT_IN[languages[at]].outline(&text(bytes))));
}

#[test]
fn replies() {
    // A result and the rows of three nodes, as a driver writes them where the signature has a table.
    let rows = [0, 1, 1, 1, 1, 2, 1, 2, -1, 3, 1, -1].map(value::Value::Int);
    let mut linked = b"L\x02\0\0\0P\0\0\0\0".to_vec();
    wire::write(&mut linked, &value::Value::List(rows.to_vec()));
    let examples = examples();
    let reply = |(problem, _, answer): &(Problem, _, _)| {
        let mut bytes = Vec::new();
        wire::write(&mut bytes, answer);
        if problem.judged.convention().is_some() { linked.clone() } else { bytes }
    };
    fuzz(&examples.iter().map(reply).collect::<Vec<_>>(), |at, bytes| {
        let (problem, input, expected) = &examples[at];
        if let Ok(actual) = wire::Reader::new(bytes).answer(&problem.judged, input) {
            drop(problem.rules.compare(&problem.judged, input, expected, &actual));
        }
    });
}
