//! Progress, mistakes and what to try next, as `stats` presents them.

use std::fmt::Display;

use serde_json::{Value as Json, json};

use super::page::{BOLD, DIM, GOOD, PLAIN, Page};
use crate::judging::review::quoted;
use crate::model::units::{self, clock};
use crate::practice::history::{Progress, Share, Stats};

const BAR_WIDTH: u64 = 10;
const MOST_MOCKS: usize = 10;

pub fn page(stats: &Stats) -> Page {
    let mut page = Page::default();
    let (problems, submits) =
        (units::counted(stats.all.total, "problem"), units::counted(stats.submits, "submit"));
    page.line(BOLD, format!("Solved {} of {problems}, in {submits}.", stats.all.solved));
    difficulties(&mut page, stats);
    tags(&mut page, stats);
    if !stats.rejections.is_empty() {
        let counts: Vec<_> =
            stats.rejections.iter().map(|(verdict, count)| format!("{count}× {verdict}")).collect();
        page.end()
            .line(BOLD, "Most frequent mistakes")
            .put(PLAIN, "  ")
            .flow(PLAIN, 2, &counts.join(", "))
            .end();
    }
    for cause in &stats.causes {
        page.put(PLAIN, format!("  {}× ", cause.count)).put(DIM, format!("{}: ", cause.problem));
        page.flow(PLAIN, 5, cause.hint).end();
    }
    if !stats.mock_scores.is_empty() {
        let latest = &stats.mock_scores[stats.mock_scores.len().saturating_sub(MOST_MOCKS)..];
        let scores: Vec<_> = latest.iter().map(u8::to_string).collect();
        page.end().put(BOLD, "Mock scores").line(PLAIN, format!("  {}", scores.join(" → ")));
    }
    page.end().line(BOLD, "Try next");
    let commands: Vec<_> =
        stats.next.iter().map(|next| format!("judge start {}", quoted(&next.problem.id))).collect();
    let width = widest(&commands);
    for (command, next) in commands.iter().zip(&stats.next) {
        page.put(PLAIN, format!("  {command:width$}  ")).flow(DIM, 4, &next.reason).end();
    }
    if commands.is_empty() {
        page.put(PLAIN, "  judge mock  ").line(DIM, "all are solved; now try them against the clock");
    }
    page
}

fn difficulties(page: &mut Page, stats: &Stats) {
    if !stats.difficulties.is_empty() {
        page.end().line(BOLD, "By difficulty");
    }
    for (difficulty, share) in &stats.difficulties {
        bar(page, format!("{difficulty:6}"), share);
        let time = share.median_time().map(|time| format!("  median time to solve {}", clock(time)));
        page.line(DIM, time.unwrap_or_default());
    }
}

/// In two columns where they fit.
fn tags(page: &mut Page, stats: &Stats) {
    let (tags, width) = (Vec::from_iter(&stats.tags), widest(stats.tags.keys()));
    let columns = if 2 * (width + BAR_WIDTH as usize + 13) <= Page::width().unwrap_or(0) { 2 } else { 1 };
    let rows = tags.len().div_ceil(columns);
    if rows > 0 {
        page.end().line(BOLD, "By tag");
    }
    for row in 0..rows {
        for (tag, share) in tags.iter().skip(row).step_by(rows) {
            bar(page, format!("{tag:width$}"), share);
        }
        page.end();
    }
}

fn bar(page: &mut Page, label: String, share: &Share) {
    // Some progress shows as some, and only all of it fills the bar.
    let filled = (share.solved * BAR_WIDTH / share.total).max(share.solved.min(1));
    page.put(PLAIN, format!("  {label}  ")).put(GOOD, "█".repeat(filled as usize));
    page.put(DIM, "·".repeat((BAR_WIDTH - filled) as usize));
    page.put(PLAIN, format!(" {:>3}/{:<3}", share.solved, share.total));
}

fn widest(texts: impl IntoIterator<Item = impl Display>) -> usize {
    texts.into_iter().map(|text| text.to_string().chars().count()).max().unwrap_or(0)
}

pub fn json(stats: &Stats) -> Json {
    let share = |share: &Share| {
        let median = share.median_time().map(|time| time.as_secs_f64());
        json!({ "solved": share.solved, "total": share.total, "median_seconds_to_solve": median })
    };
    let problems = stats.touched.iter().map(|(problem, own)| (problem.id.as_str(), progress(own)));
    let rejections =
        stats.rejections.iter().map(|(verdict, count)| json!({ "verdict": verdict, "count": count }));
    let mistakes = stats
        .causes
        .iter()
        .map(|cause| json!({ "problem": cause.problem, "hint": cause.hint, "count": cause.count }));
    let next = stats.next.iter().map(|next| json!({ "problem": next.problem.id, "reason": next.reason }));
    let mut object = share(&stats.all);
    object["submits"] = json!(stats.submits);
    object["difficulties"] =
        stats.difficulties.iter().map(|(name, own)| (name.to_string(), share(own))).collect();
    object["tags"] = stats.tags.iter().map(|(name, own)| (*name, share(own))).collect();
    object["problems"] = problems.collect();
    object["rejections"] = rejections.collect();
    object["mistakes"] = mistakes.collect();
    object["mock_scores"] = json!(stats.mock_scores);
    object["next"] = next.collect();
    object
}

pub fn progress(progress: &Progress) -> Json {
    json!({
        "solved": progress.is_solved,
        "submits": progress.submits,
        "best_score": progress.best_score,
        "seconds_to_solve": progress.time_to_solve().map(|time| time.as_secs_f64()),
    })
}
