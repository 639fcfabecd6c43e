//! The top of a pasted page: its title and difficulty, and the site's clutter around them.

use super::line::Line;
use super::phrases::PHRASES;
use super::sections::{Part, heading};
use crate::problems::Difficulty;

/// How many lines of menus and banners may stand above the title.
const MAX_LINES: usize = 60;

#[derive(Default)]
pub struct Head {
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
}

/// Takes the head out of `lines`, which then start with the statement.
pub fn take(lines: &mut Vec<Line>) -> Head {
    let texts: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].text.is_empty()).take(MAX_LINES).collect();
    let ends_head = |line: &Line| {
        let opens_body =
            heading(&line.text).is_some_and(|(part, _)| !matches!(part, Part::Prose | Part::End));
        opens_body || (PHRASES.page.statement.is_match(&line.text) && !is_clutter(&line.text))
    };
    let top: Vec<_> = texts.iter().map(|&at| &lines[at]).take_while(|line| !ends_head(line)).collect();
    let best = (0..top.len()).rev().filter_map(|at| Some((title_rank(&top, at)?, at))).max_by_key(|it| it.0);
    let mut head = Head::default();
    let mut start = 0;
    if let Some((_, at)) = best {
        let title = pattern!(r"^(?:(?:LeetCode|Problem|Question) *)?#?\d+[.:)] +| *🔒$")
            .replace_all(&top[at].text, "");
        head.title = Some(title.into_owned());
        start = texts[at] + 1;
    }
    let (mut at, mut has_started) = (0, false);
    let end = texts.iter().find(|&&at| at >= start && ends_head(&lines[at])).map_or(start, |&at| at);
    lines.retain(|line| {
        at += 1;
        if at <= end.max(start) {
            head.difficulty = head.difficulty.or_else(|| labelled_difficulty(&line.text));
            let is_limit = pattern!(r"(?i)(time|memory) limit").is_match(&line.text);
            let is_label = line.text.split(' ').count() <= 4
                && !line.text.contains(['(', '=', '<', '{'])
                && !line.text.ends_with(['.', ':']);
            let is_dropped = at <= start
                || labelled_difficulty(&line.text).is_some()
                || (is_label && !has_started && !is_limit && !line.text.contains(char::is_numeric));
            if is_dropped && !is_limit {
                return false;
            }
        }
        let is_kept = line.is_verbatim
            || !(is_clutter(&line.text) && (at <= end || PHRASES.page.label.is_match(&line.text)));
        has_started |= is_kept && at > start;
        is_kept
    });
    head
}

fn is_clutter(text: &str) -> bool {
    PHRASES.page.banner.is_match(text) || PHRASES.page.label.is_match(text)
}

/// How surely the line at `at` is the title, if it can be.
fn title_rank(top: &[&Line], at: usize) -> Option<u8> {
    let text = top[at].text.as_str();
    let is_numbered = |line: &Line| {
        pattern!(r"^(?:(?:LeetCode|Problem|Question) *)?(?:#?\d+[.:)]|[A-Z]\d?(?:\.| -)) +[A-Z\d]")
            .is_match(&line.text)
    };
    let is_plain = text.len() < 100
        && !text.ends_with(['.', ':', ','])
        && !pattern!(r"\(.*:").is_match(text)
        && heading(text).is_none()
        && labelled_difficulty(text).is_none();
    let neighbours = [at.wrapping_sub(1), at + 1].map(|at| top.get(at));
    let is_in_list = neighbours.iter().flatten().any(|line| is_numbered(line));
    let follows_text =
        top[..at].iter().any(|line| line.text.ends_with(['.', ':']) && !is_clutter(&line.text));
    let precedes_difficulty = neighbours[1].is_some_and(|next| labelled_difficulty(&next.text).is_some());
    match () {
        () if !is_plain => None,
        () if is_numbered(top[at])
            && !is_in_list
            && !top[..at].last().is_some_and(|it| it.text.ends_with(':')) =>
        {
            Some(4)
        }
        () if is_clutter(text) => None,
        () if precedes_difficulty => Some(3),
        () if follows_text => None,
        () if top[at].is_heading => Some(2),
        () => Some(1),
    }
}

fn labelled_difficulty(text: &str) -> Option<Difficulty> {
    difficulty(
        &pattern!(r"^(?:Difficulty(?: Level)? ?:? *)?(Easy|Medium|Hard)(?:$|[A-Z]| *[^\w ])")
            .captures(text)?[1],
    )
}

pub fn difficulty(word: &str) -> Option<Difficulty> {
    clap::ValueEnum::from_str(word, true).ok()
}
