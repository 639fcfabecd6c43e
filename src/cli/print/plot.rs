//! Time against size in characters, with both axes logarithmic.

use crate::judging::profile::Point;
use crate::model::picture::{Color, Style};
use crate::model::text::{DIM, NOTICE, PLAIN, Page};
use crate::model::units;

const CYAN: Style = Style { color: Some(Color::Palette(6)), ..PLAIN };
/// The marks differ in shape as well as in colour.
pub const SOLUTION: (char, Style) = ('●', CYAN);
pub const REFERENCE: (char, Style) = ('+', NOTICE);
const BOTH: (char, Style) = ('⊕', CYAN);

/// The columns left of the axis.
const MARGIN: usize = 9;
const USUAL_ROWS: i32 = 12;
const SHORTEST: f64 = 1e-8;

/// Needs two points or more.
pub fn plot(page: &mut Page, points: &[Point], width: usize) {
    let columns = width - MARGIN - 2;
    let height_of = |time: std::time::Duration| time.as_secs_f64().max(SHORTEST).log10();
    let times = || points.iter().flat_map(|point| point.reference_time.into_iter().chain([point.time]));
    let heights = || times().map(height_of);
    let low = heights().fold(f64::INFINITY, f64::min).floor() as i32;
    let high = (heights().fold(f64::NEG_INFINITY, f64::max).ceil() as i32).max(low + 1);
    let rows_a_decade = (USUAL_ROWS / (high - low)).clamp(2, 3);
    let row_of = |time| ((height_of(time) - f64::from(low)) * f64::from(rows_a_decade)).round() as i32;
    let (least, most) = (points[0].size, points[points.len() - 1].size);
    let column_of = |size: u64| {
        ((size as f64 / least as f64).log(most as f64 / least as f64) * (columns - 1) as f64).round() as usize
    };

    let rows = || times().map(row_of);
    let (bottom, top) = (rows().min().unwrap_or(0), rows().max().unwrap_or(0));
    // Empty rows are only there to bring two labels into view.
    let is_tall = top - bottom >= 2 * rows_a_decade;
    for row in (if is_tall { bottom..=top } else { 0..=(high - low) * rows_a_decade }).rev() {
        let mut cells = vec![(' ', PLAIN); columns];
        for point in points {
            let cell = &mut cells[column_of(point.size)];
            *cell = match (row_of(point.time) == row, point.reference_time.map(row_of) == Some(row)) {
                (true, true) => BOTH,
                (true, false) => SOLUTION,
                (false, true) => REFERENCE,
                (false, false) => *cell,
            };
        }
        match row % rows_a_decade {
            0 => page.put(DIM, format!("{:>8} ┤", seconds(10_f64.powi(low + row / rows_a_decade)))),
            _ => page.put(DIM, format!("{:MARGIN$}│", "")),
        };
        let used = cells.iter().rposition(|(mark, _)| *mark != ' ').map_or(0, |last| last + 1);
        cells[..used].iter().for_each(|(mark, style)| _ = page.put(*style, mark));
        page.end();
    }

    let (mut axis, mut labels) = (vec!['─'; columns], vec![' '; columns]);
    let round =
        (0..20).filter_map(|power| 10_u64.checked_pow(power)).filter(|size| (least..most).contains(size));
    for size in [most, least].into_iter().chain(round) {
        let label: Vec<char> = short(size).chars().collect();
        let start = column_of(size).saturating_sub(label.len() / 2).min(columns - label.len());
        if labels[start.saturating_sub(2)..columns.min(start + label.len() + 2)]
            .iter()
            .all(|&cell| cell == ' ')
        {
            labels[start..start + label.len()].copy_from_slice(&label);
            axis[column_of(size)] = '┬';
        }
    }
    page.line(DIM, format!("{:MARGIN$}└{}", "", String::from_iter(axis)));
    page.line(DIM, format!("{:MARGIN$} {}", "", String::from_iter(labels)));
}

/// `100,000`, or `10^9` for a longer power of ten.
pub fn short(size: u64) -> String {
    match size.checked_ilog10() {
        Some(power @ 6..) if 10_u64.pow(power) == size => format!("10^{power}"),
        _ => units::count(size),
    }
}

/// Two figures of any time that a profile meets, from `40 ns` to `3 days`.
pub fn seconds(seconds: f64) -> String {
    const YEAR: f64 = 365.0 * 86_400.0;
    let (scale, unit) = match seconds {
        ..0.995e-6 => (1e-9, "ns"),
        ..0.995e-3 => (1e-6, "µs"),
        ..0.995 => (1e-3, "ms"),
        ..120.0 => (1.0, "s"),
        ..7200.0 => (60.0, "min"),
        ..172_800.0 => (3600.0, "h"),
        ..YEAR => (86_400.0, "days"),
        _ => return "years".to_owned(),
    };
    let amount = seconds / scale;
    let step = if amount < 100.0 { 1.0 } else { 10.0 };
    let rounded = if amount < 10.0 { (amount * 10.0).round() / 10.0 } else { (amount / step).round() * step };
    format!("{rounded} {unit}")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_plot_reads_without_colour_and_keeps_to_its_width() {
        let point = |size, own, reference| Point {
            size,
            time: Duration::from_micros(own),
            reference_time: Some(Duration::from_micros(reference)),
        };
        let mut page = Page::new(None);
        plot(&mut page, &[point(1, 1, 1), point(10, 10, 2), point(150, 90, 10)], 40);
        let expected = [
            "  100 µs ┤                            ●",
            "         │",
            "         │",
            "   10 µs ┤             ●              +",
            "         │",
            "         │             +",
            "    1 µs ┤⊕",
            "         └┬────────────┬──────────────┬",
            "          1           10            150",
        ];
        assert_eq!(page.plain_text().lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn times_keep_two_figures() {
        let shown = [4e-8, 0.9999e-3, 0.01234, 0.456, 600.0, 1e18].map(seconds);
        assert_eq!(shown, ["40 ns", "1 ms", "12 ms", "460 ms", "10 min", "years"]);
    }
}
