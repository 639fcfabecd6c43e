//! One JSON object a line, for programs. Fields are only ever added.

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::failure::notes;
use super::page::{PLAIN, Page, is_unsafe, readable};
use crate::judging::grade::{Failure, GroupResult};
use crate::judging::review::{Report, Shown};
use crate::model::value::{Interface, Value};
use crate::problems::Saved;

const FORMAT: u32 = 1;

/// Prints an object, after the `format` field that every line has.
pub fn print(object: &impl Serialize) {
    #[derive(Serialize)]
    struct Line<T> {
        format: u32,
        #[serde(flatten)]
        object: T,
    }
    let text = serde_json::to_string(&Line { format: FORMAT, object }).expect("our objects have string keys");
    // JSON allows some control characters raw, and a page would escape them in its own way.
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if is_unsafe(character) => line.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => line.push(character),
        }
    }
    Page::default().line(PLAIN, line).print();
}

pub fn report(report: &Report) -> Json {
    let grading = &report.grading;
    let interface = report.problem.as_ref().map_or(&Interface::Stdio, |problem| &problem.interface);
    let general = |text: &str| format!("General hint on complexity: {text}");
    let mut object = json!({
        "file": report.request.file.to_string_lossy(),
        "problem": report.problem.as_ref().filter(|problem| !problem.is_unnamed()).map(|problem| &problem.id),
        "language": report.language,
        "verdict": report.verdict,
        "passed": grading.passed(),
        "total": grading.total(),
        "score": grading.score(),
        "max_time_ms": milliseconds(grading.slowest()),
        "peak_memory_kib": grading.peak_memory() / 1024,
        "coverage": grading.coverage(),
        "groups": grading.groups.iter().map(group).collect::<Json>(),
        "failure": grading.failure.as_ref().map(|failed| failure(interface, failed, report)),
        "hint": report.hint.as_ref().map(|hint| if hint.is_general { general(&hint.text) } else { hint.text.clone() }),
        "warnings": grading.warnings.iter().cloned().chain(report.listed_only.iter().map(|why| format!("only listed cases ran: {why}"))).collect::<Json>(),
        "message": report.message,
        "function": report.entry,
        "limits": report.limits.map(|limits| self::limits(&limits)),
        "sandbox": report.protections,
    });
    if !report.shown.is_empty() {
        object["shown"] = report.shown.iter().map(|case| shown(interface, case)).collect();
    }
    if let Some(saved) = &report.saved {
        object["saved"] = self::saved(saved);
    }
    object
}

pub fn limits(limits: &crate::system::process::Limits) -> Json {
    json!({ "time_ms": milliseconds(limits.time), "memory_kib": limits.memory / 1024, "output_kib": limits.output / 1024 })
}

pub fn saved(saved: &Saved) -> Json {
    match saved {
        Saved::Added(place) => json!({ "added": true, "place": place }),
        Saved::Duplicate(place) => json!({ "added": false, "place": place }),
    }
}

/// An object of the parameters, or the text of stdin.
pub fn input(interface: &Interface, input: &[Value]) -> Json {
    match interface {
        Interface::Stdio => json!(input.first()),
        _ => {
            interface.parameters().into_iter().zip(input).map(|(name, value)| (name, json!(value))).collect()
        }
    }
}

pub fn milliseconds(time: std::time::Duration) -> f64 {
    time.as_micros() as f64 / 1e3
}

fn group(group: &GroupResult) -> Json {
    json!({
        "name": group.name,
        "status": group.status,
        "passed": group.passed,
        "total": group.total,
        "sampled": group.sampled_from.is_some(),
        "points": group.points,
        "hidden": group.is_hidden,
    })
}

fn failure(interface: &Interface, failure: &Failure, report: &Report) -> Json {
    let miss = &failure.miss;
    let plain = miss
        .actual
        .as_ref()
        .map(|actual| format!("expected {}, got {}", miss.expected.brief(), actual.brief()));
    let own = Some(miss.fault.message.clone()).filter(|message| !message.is_empty()).or(plain);
    json!({
        "group": failure.group,
        "input": input(interface, &miss.input),
        "expected": miss.expected,
        "actual": miss.actual,
        "message": own.into_iter().chain(notes(failure)).collect::<Vec<_>>().join("\n"),
        "case": failure.case,
        "prints": miss.prints.as_ref().map(|prints| readable(&prints.text)),
        "varies": failure.varies,
        "reference_time_ms": failure.reference_time.map(milliseconds),
        "picture": report.picture.as_deref().map(|picture| anstream::adapter::strip_str(picture).to_string()),
        "replay": report.replay,
    })
}

fn shown(interface: &Interface, shown: &Shown) -> Json {
    json!({
        "input": input(interface, &shown.input),
        "expected": shown.expected,
        "actual": shown.actual,
        "prints": readable(&shown.prints.text),
    })
}
