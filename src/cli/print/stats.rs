//! Progress, mistakes and what to try next, as `stats` presents them.

use super::widest;
use crate::app::StatsReport;
use crate::model::text::{BOLD, DIM, GOOD, PLAIN, Page, quoted};
use crate::model::units::{self, clock};
use crate::practice::history::{Share, Stats};
use crate::practice::next::{Kind, Suggestion};

const BAR_WIDTH: u64 = 10;
const MOST_MOCKS: usize = 10;

pub fn write(page: &mut Page, StatsReport { stats, next }: &StatsReport) {
    let (problems, submits) =
        (units::counted(stats.all.total, "problem"), units::counted(stats.submits, "submit"));
    page.line(BOLD, format!("Solved {} of {problems}, in {submits}.", stats.all.solved));
    if stats.all.unproven > 0 {
        let count = units::counted(stats.all.unproven, "more problem");
        page.note(
            PLAIN,
            0,
            &format!("{count} passed, but unproven: only the answers to the examples were checked."),
        );
    }
    difficulties(page, stats);
    tags(page, stats);
    if !stats.rejections.is_empty() {
        let counts: Vec<_> =
            stats.rejections.iter().map(|it| format!("{}× {}", it.count, it.verdict)).collect();
        page.end().line(BOLD, "Most frequent mistakes").note(PLAIN, 2, &counts.join(", "));
    }
    for mistake in &stats.mistakes {
        page.put(PLAIN, format!("  {}× ", mistake.count)).put(DIM, format!("{}: ", mistake.problem));
        page.flow(PLAIN, 5, &mistake.hint).end();
    }
    if !stats.mocks.is_empty() {
        let latest = stats.mocks[stats.mocks.len().saturating_sub(MOST_MOCKS)..].iter();
        let scores: Vec<_> =
            latest.map(|it| it.tests.map_or(it.score.to_string(), |tests| tests.to_string())).collect();
        page.end().put(BOLD, "Mock scores").line(PLAIN, format!("  {}", scores.join(" → ")));
    }
    page.end().line(BOLD, "Try next");
    let commands: Vec<_> = next.iter().map(command_for).collect();
    let width = widest(&commands);
    for (command, next) in commands.iter().zip(next) {
        page.put(PLAIN, format!("  {command:width$}  ")).flow(DIM, 4, &next.reason).end();
    }
    if commands.is_empty() {
        page.put(PLAIN, "  judge mock  ").line(DIM, "all are solved; now try them against the clock");
    }
}

/// What to type to take up a suggestion.
pub fn command_for(Suggestion { problem, kind, .. }: &Suggestion) -> String {
    let id = quoted(problem);
    match kind {
        Kind::Mock | Kind::Unfinished => format!("judge watch {id}"),
        Kind::Due => format!("judge start {id} --fresh"),
        Kind::New => format!("judge start {id}"),
        Kind::Unproven => format!("judge reference {id} FILE --brute"),
    }
}

fn difficulties(page: &mut Page, stats: &Stats) {
    if !stats.difficulties.is_empty() {
        page.end().line(BOLD, "By difficulty");
    }
    for (difficulty, share) in &stats.difficulties {
        bar(page, format!("{difficulty:6}"), share);
        let time = share.median_time.map(|time| format!("  median time to solve {}", clock(time)));
        page.line(DIM, time.unwrap_or_default());
    }
}

/// In two columns where they fit.
fn tags(page: &mut Page, stats: &Stats) {
    let (tags, width) = (Vec::from_iter(&stats.tags), widest(stats.tags.keys()));
    let columns = if 2 * (width + BAR_WIDTH as usize + 13) <= page.width.unwrap_or(0) { 2 } else { 1 };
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
