//! Grids, intervals and bars: the figures that have axes.

use super::canvas::{Canvas, Items, width};
use crate::model::figure::{Label, Position};
use crate::model::picture::Span;
use crate::model::text::page::DIM;

fn widest<'a>(spans: impl IntoIterator<Item = &'a Span>) -> usize {
    spans.into_iter().map(|span| width(&span.text)).max().unwrap_or(0)
}

fn put_before(canvas: &mut Canvas, row: usize, end: usize, span: &Span) {
    canvas.put(row, end - width(&span.text), span.style, &span.text);
}

pub fn grid(items: Items, rows: &[Vec<Label>], origin: [i32; 2], block: Option<usize>) -> Canvas {
    let numbers = |first: i32, count| {
        Vec::from_iter(
            (i64::from(first)..).take(count).map(|number| Span { text: number.to_string(), style: DIM }),
        )
    };
    let (sides, tops) = (numbers(origin[0], rows.len()), numbers(origin[1], rows[0].len()));
    let cell = |row: usize, column: usize| items.at(Position::Cell([row, column]), &rows[row][column].0);
    let cells =
        Vec::from_iter((0..rows.len()).map(|row| Vec::from_iter((0..tops.len()).map(|it| cell(row, it)))));
    let (margin, pitch) = (widest(&sides), widest(cells.iter().flatten().chain(&tops)) + 1);
    let gaps = |before: usize| block.map_or(0, |side| before / side);
    let end = |column: usize| margin + 1 + (column + 1) * pitch + gaps(column);
    let mut canvas = Canvas::default();
    tops.iter().enumerate().for_each(|(column, top)| put_before(&mut canvas, 0, end(column), top));
    for (at, (side, cells)) in sides.iter().zip(&cells).enumerate() {
        let row = 1 + at + gaps(at);
        put_before(&mut canvas, row, margin, side);
        cells.iter().enumerate().for_each(|(column, cell)| put_before(&mut canvas, row, end(column), cell));
    }
    canvas
}

pub fn intervals(items: Items, intervals: &[[i64; 2]]) -> Canvas {
    const WIDTH: i64 = 48;
    let names =
        items.all(&Vec::from_iter(intervals.iter().map(|[start, end]| Label(format!("[{start},{end}]")))));
    let mut ends = intervals.concat();
    ends.sort_unstable();
    ends.dedup();
    // Rounding could make a gap look like an overlap, so a long axis keeps only the order of the ends.
    let unit = (WIDTH / (ends[ends.len() - 1] - ends[0]).max(1)).min(3);
    let offset = |end: i64| match unit {
        0 => 2 * ends.partition_point(|lower| *lower < end),
        _ => ((end - ends[0]) * unit) as usize,
    };
    let (mut canvas, margin) = (Canvas::default(), widest(&names) + 2);
    for (row, (name, &[start, end])) in names.iter().zip(intervals).enumerate() {
        let inside = (offset(end) - offset(start)).checked_sub(1);
        let bar = inside.map_or("│".to_owned(), |inside| format!("├{}┤", "─".repeat(inside)));
        canvas.put(row, 0, name.style, &name.text);
        canvas.put(row, margin + offset(start), name.style, &bar);
    }
    if unit == 0 {
        canvas.put(intervals.len(), margin, DIM, "in order, not to scale");
    }
    canvas
}

pub fn bars(items: Items, heights: &[i64]) -> Canvas {
    const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let labels = items.all(&Vec::from_iter(heights.iter().map(|height| Label(height.to_string()))));
    let (highest, thickness) = (heights.iter().copied().max().unwrap_or(0).max(1) as u64, widest(&labels));
    let (mut canvas, rows) = (Canvas::default(), highest.min(6) as usize);
    for (at, (label, &height)) in labels.iter().zip(heights).enumerate() {
        let (column, eighths) =
            (at * (thickness + 1), (height as u64 * 8 * rows as u64).div_ceil(highest) as usize);
        for level in 0..eighths.div_ceil(8) {
            let block = EIGHTHS[(eighths - 8 * level).min(8) - 1];
            canvas.put(rows - 1 - level, column, label.style, &block.repeat(thickness));
        }
        put_before(&mut canvas, rows, column + thickness, label);
    }
    canvas
}
