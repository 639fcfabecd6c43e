//! A profile: the plot, the growth that fits, and the outlook at the largest input.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::page::{BAD, BOLD, DIM, GOOD, NOTICE, PLAIN, Page};
use super::plot::{REFERENCE, SOLUTION, plot, seconds, short};
use super::{failure, json};
use crate::judging::profile::{Curve, Finding, Growth, Outlook, Profile, Prospect};
use crate::judging::review::quoted;
use crate::model::units;

const WIDEST: usize = 80;

pub fn page(profile: &Profile, file: &Path) -> Page {
    let mut page = Page::default();
    page.put(BOLD, format!("{} · {}", profile.problem.id, profile.language));
    match &profile.finding {
        Finding::Measured(curve) if curve.size_name != "n" => {
            page.line(DIM, format!(" · n is {}", curve.size_name))
        }
        _ => page.end(),
    }
    .end();
    match &profile.finding {
        Finding::CompileError(message) => _ = page.line(BAD, "Compile error.").block(PLAIN, 2, message, 50),
        Finding::Rejected(failed) => {
            failure::failure(&mut page, &profile.problem, failed);
            page.end().line(PLAIN, "There is no profile of a solution that fails.");
            page.put(BOLD, "For the cause: ")
                .line(PLAIN, format!("judge submit {}", quoted(&file.to_string_lossy())));
        }
        Finding::Measured(curve) => {
            measured(&mut page, curve);
            let is_slow = curve.outlook.prospect == Prospect::TooSlow;
            if let Some(hint) = profile.problem.complexity.as_ref().filter(|_| is_slow) {
                page.put(BOLD, "General hint on complexity: ").flow(PLAIN, 2, hint).end();
            }
        }
    }
    page
}

fn measured(page: &mut Page, curve: &Curve) {
    if curve.points.len() > 1 {
        plot(page, &curve.points, Page::width().map_or(WIDEST, |width| width.min(WIDEST)));
        page.end();
    }
    if let Some(last) = curve.points.last() {
        let at = format!("at n = {}", short(last.size));
        let series = [
            (SOLUTION, "solution", Some(last.time), &curve.growth),
            (REFERENCE, "reference", last.reference_time, &curve.reference_growth),
        ];
        for ((mark, style), name, time, growth) in series {
            let Some(time) = time else { continue };
            let is_told = |growth: &&Growth| !growth.is_poor() && growth.rivals().len() <= 1;
            let class = growth.as_ref().filter(is_told).map_or("", Growth::name);
            page.put(style, format!("  {mark} "));
            page.put(PLAIN, format!("{name:9}  {class:11}  {:>7} ", seconds(time.as_secs_f64())))
                .line(DIM, &at);
        }
        page.end();
    }
    page.put(BOLD, "Growth: ").flow(PLAIN, 2, &growth_in_words(curve)).end();
    curve.doubts.iter().for_each(|doubt| _ = page.put(PLAIN, "  ").flow(DIM, 2, doubt).end());
    let (style, verdict) = match curve.outlook.prospect {
        Prospect::Holds => (GOOD, "It holds. "),
        Prospect::Tight => (NOTICE, "It is tight. "),
        Prospect::TooSlow => (BAD, "Too slow. "),
        Prospect::Unknown => (NOTICE, "The timings cannot tell. "),
    };
    page.put(BOLD, "Outlook: ").put(style, verdict).flow(PLAIN, 2, &outlook_in_words(&curve.outlook));
    page.end();
}

fn growth_in_words(curve: &Curve) -> String {
    let Some(growth) = &curve.growth else {
        return "the timings cannot tell, since their sizes are too few or too close.".to_owned();
    };
    let (name, rivals) = (growth.name(), growth.rivals().join(" or "));
    if growth.is_poor() {
        let power = growth.power;
        format!(
            "the timings cannot tell, since no class fits well. The nearest is {name}; over the largest \
             sizes the time grows as n^{power:.1}."
        )
    } else if growth.rivals().len() > 1 {
        format!("the timings cannot tell {name} from {rivals}.")
    } else if rivals.is_empty() {
        format!("{name} fits best.")
    } else {
        format!("{name} fits best, but the timings cannot tell it from {rivals}.")
    }
}

fn outlook_in_words(outlook: &Outlook) -> String {
    let (limit, largest) = (units::duration(outlook.limit), short(outlook.largest));
    let at = format!("At the largest n, {largest},");
    match (outlook.too_slow_at, outlook.seconds.map(|(least, most)| (seconds(least), seconds(most)))) {
        (Some(size), _) => {
            format!("It passed the limit of {limit} at n = {}, of up to {largest}.", short(size))
        }
        (_, Some((time, _))) if outlook.is_measured => format!("{at} it took {time}; the limit is {limit}."),
        (_, Some((least, most))) if least == most => format!("{at} expect {least}; the limit is {limit}."),
        (_, Some((least, most))) => format!("{at} expect {least} to {most}; the limit is {limit}."),
        (_, None) => format!("{at} the limit is {limit}; `judge submit` tries it."),
    }
}

pub fn json(profile: &Profile, file: &Path) -> Json {
    let mut object = json!({
        "file": file.to_string_lossy(),
        "problem": profile.problem.id,
        "language": profile.language,
        "verdict": profile.finding.rejection(),
        "message": null,
        "failure": null,
        "size": null,
        "points": [],
        "growth": null,
        "reference_growth": null,
        "outlook": null,
        "warnings": [],
    });
    match &profile.finding {
        Finding::CompileError(message) => object["message"] = json!(message),
        Finding::Rejected(failed) => {
            let (miss, interface) = (&failed.miss, &profile.problem.interface);
            object["message"] = json!(failed.describe(interface));
            object["failure"] = json!({ "input": json::input(interface, &miss.input), "expected": miss.expected, "actual": miss.actual });
        }
        Finding::Measured(curve) => add_curve(&mut object, curve),
    }
    object
}

fn add_curve(object: &mut Json, curve: &Curve) {
    let milliseconds = |time: Duration| time.as_nanos() as f64 / 1e6;
    let growth = |growth: &Growth| {
        let is_clear = !growth.is_poor() && growth.rivals().is_empty();
        json!({ "best": growth.name(), "also_fits": growth.rivals(), "clear": is_clear, "power": growth.power })
    };
    let points = curve.points.iter().map(|point| {
        let reference = point.reference_time.map(milliseconds);
        json!({ "size": point.size, "time_ms": milliseconds(point.time), "reference_time_ms": reference })
    });
    let outlook = &curve.outlook;
    object["size"] = json!(curve.size_name);
    object["points"] = points.collect();
    object["growth"] = json!(curve.growth.as_ref().map(growth));
    object["reference_growth"] = json!(curve.reference_growth.as_ref().map(growth));
    object["outlook"] = json!({
        "prospect": outlook.prospect,
        "largest": outlook.largest,
        "limit_ms": milliseconds(outlook.limit),
        "least_ms": outlook.seconds.map(|(least, _)| least * 1e3),
        "most_ms": outlook.seconds.map(|(_, most)| most * 1e3),
        "measured": outlook.is_measured,
        "too_slow_at": outlook.too_slow_at,
    });
    object["warnings"] = json!(curve.doubts);
}
