//! What a user waits for on real problems.

use std::io::Read;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use crate::bench::{Bench, entries, in_turn, judge, median, name, project};
use crate::row;

fn paste_table(bench: &Bench) {
    bench.fetch("benches/speed/programs/table.md");
    bench.fetch("benches/speed/programs/table.py");
    bench.time("judge new table --from table.md --reference table.py");
}

fn time_in(report: &Json, pointer: &str) -> Duration {
    Duration::from_secs_f64(report.pointer(pointer).unwrap().as_f64().unwrap() / 1e3)
}

pub fn slow_reference(bench: &Bench) {
    paste_table(bench);
    let started = Instant::now();
    let report: Json = serde_json::from_str(&bench.output("judge submit table.py --json")).unwrap();
    assert_eq!(report["verdict"], "accepted");
    row("a first submit, beside its largest case", [started.elapsed(), time_in(&report, "/max_time_ms")]);
}

pub fn exponential(bench: &Bench) {
    paste_table(bench);
    bench.fetch("benches/speed/programs/recursion.py");
    let mut on_terminal = bench.command("script -qec '\"$JUDGE\" submit recursion.py' /dev/null");
    let (started, mut shown) = (Instant::now(), [None; 2]);
    let mut judge =
        on_terminal.env("JUDGE", judge()).env("TERM", "xterm").stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut bytes, mut screen) = (judge.stdout.take().unwrap(), [0; 4096], String::new());
    while let count @ 1.. = output.read(&mut bytes).unwrap() {
        screen += &String::from_utf8_lossy(&bytes[..count]);
        for (time, words) in shown.iter_mut().zip([["So far", "Wrong answer"], ["Wrong answer"; 2]]) {
            *time = time.or(words.iter().any(|it| screen.contains(it)).then(|| started.elapsed()));
        }
    }
    judge.wait().unwrap();
    let (whole, [first, smallest]) = (started.elapsed(), shown.map(Option::unwrap));
    let report: Json = serde_json::from_str(&bench.output("judge run table.py --json")).unwrap();
    println!("  a failure is on screen after {first:.1?}, and the smallest after {smallest:.1?}");
    row("the whole report, beside the time limit", [whole, time_in(&report, "/limits/time_ms")]);
}

/// Every `step`th bundled problem that has a model solution in Python, with the line that submits that.
fn python_models(bench: &Bench, step: usize) -> impl Iterator<Item = (String, String)> {
    let model = |folder: std::path::PathBuf| {
        let is_model = |name: &str| name.ends_with(".py") && !name.starts_with("attempt");
        let (id, file) = (name(&folder), entries(&folder).into_iter().find(|file| is_model(name(file)))?);
        bench.write(&format!("{id}.py"), std::fs::read(file).unwrap());
        Some((id.to_owned(), format!("submit {id}.py -p {id}")))
    };
    entries(&project("solutions")).into_iter().filter_map(model).step_by(step)
}

fn summary(work: &str, mut times: Vec<(Duration, String)>) {
    times.sort();
    let ((middle, _), (worst, id)) = (&times[times.len() / 2], &times[times.len() - 1]);
    println!("  {work}, over {}: median {middle:.1?}; worst {worst:.1?}, on {id}", times.len());
}

pub fn first_submit(_: &Bench) {
    let bench = &Bench::preparing();
    let (mut beyond_edited, mut beyond_unchanged) = (Vec::new(), Vec::new());
    for (id, submit) in python_models(bench, 20) {
        bench.time(&format!("judge start {id} --lang python"));
        // Nobody solves a problem faster.
        std::thread::sleep(Duration::from_secs(8));
        let (file, submit) = (format!("{id}.py"), || bench.time(&format!("judge {submit}")));
        let (first, unchanged) = (submit(), median(3, submit));
        let edited = median(3, || {
            bench.write(&file, std::fs::read_to_string(bench.path(&file)).unwrap() + "#\n");
            submit()
        });
        beyond_edited.push((first.saturating_sub(edited), id.clone()));
        beyond_unchanged.push((first.saturating_sub(unchanged), id));
    }
    summary("after `start`, beyond a warm submit of an edited file", beyond_edited);
    summary("beyond one of an unchanged file", beyond_unchanged);
}

/// With an empty cache for the judge, and for Go.
pub fn first_run(_: &Bench) {
    let go = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }";
    for (file, source, bare) in [
        ("a.go", go, "sh -c 'GOCACHE=$PWD/cache go build a.go'"),
        ("a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 1; }", "g++ -O2 -std=gnu++2b a.cpp"),
    ] {
        let bench = &Bench::preparing();
        [(file, source), ("cases/1.in", ""), ("cases/1.out", "1")]
            .iter()
            .for_each(|it| bench.write(it.0, it.1));
        let bare = bench.time(bare);
        row(
            &format!("{file}, beside the bare compiler"),
            [bench.time(&format!("judge run {file} --cases cases")), bare],
        );
        // This waits for the work in the background.
        bench.time(&format!("judge prepare --lang {}", &file[2..]));
    }
}

/// With `$JUDGE_BASELINE`, it also gives the ratio to that build, on the problems that it has.
pub fn warm(bench: &Bench) {
    let (baseline, mut times, mut sums) =
        (std::env::var("JUDGE_BASELINE").ok(), Vec::new(), [Duration::ZERO; 2]);
    for (id, submit) in python_models(bench, 1) {
        let time = |judge: &str| bench.time(&format!("{judge} {submit}"));
        let knows =
            |judge: &&String| bench.command(&format!("{judge} show {id}")).status().unwrap().success();
        time("judge");
        times.push((time("judge"), id.clone()));
        if let Some(baseline) = baseline.as_ref().filter(knows) {
            time(baseline);
            let pair = in_turn(1, || time("judge"), || time(baseline));
            sums = [sums[0] + pair[0], sums[1] + pair[1]];
        }
    }
    summary("a warm submit of the Python model", times);
    baseline.inspect(|_| row("all that the baseline has, beside it", sums));
}
