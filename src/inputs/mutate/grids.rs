//! Lays structure over a grid: corridors, mazes, walls, and values that wind through it.

use super::choices::Choices;
use super::part::Rows;
use super::sequences::{Values, line};
use crate::inputs::generate::Random;

type Cell = (usize, usize);

/// Fills `rows`, which are equally long and not empty.
pub fn shape(choices: &mut Choices, values: &Values, rows: &mut Rows) {
    let (old, height, width) = (rows.clone(), rows.len(), rows[0].len());
    let (has_walls, is_turned, is_flipped) =
        (choices.index(6) < if values.pool.count <= 4 { 5 } else { 2 }, choices.one_in(2), choices.one_in(6));
    let keeps_marks = !choices.one_in(3);
    let (down, across) = if is_turned { (width, height) } else { (height, width) };
    let cells: Vec<i64> = if has_walls {
        let palette = values.palette(choices, if values.pool.count == 3 { 3 } else { 2 });
        let first = choices.index(palette.len());
        let (free, wall) =
            (palette[first], palette[(first + 1 + choices.index(palette.len() - 1)) % palette.len()]);
        open_cells(choices, down, across)
            .into_iter()
            .map(|is_open| if is_open { free } else { wall })
            .collect()
    } else {
        winding(choices, values, down, across)
    };
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        let at = if is_turned { column * across + row } else { row * across + column };
        rows[if is_flipped { height - 1 - row } else { row }][column] = cells[at];
    }
    if keeps_marks {
        keep_marks(&old, values, rows);
    }
}

/// Which cells are free of walls, row by row.
fn open_cells(choices: &mut Choices, height: usize, width: usize) -> Vec<bool> {
    let (kind, mut random, rarity) = (choices.index(12), choices.random(), choices.choose(&[3, 4, 6, 12]));
    let is_open = |at: usize| {
        let (row, column) = (at / width, at % width);
        match kind {
            // One corridor that turns at each side.
            0..3 => row % 2 == 0 || column == if row % 4 == 1 { width - 1 } else { 0 } || row + 1 == height,
            3 => row % 2 == 0 || column == 0,
            4 => (row + column) % 2 == 0,
            5 => row.min(column).min(height - 1 - row).min(width - 1 - column) % 2 == 0,
            6 => row + column + 3 != height + width,
            7 | 8 => !random.one_in(rarity),
            _ => false,
        }
    };
    let mut open: Vec<_> = (0..height * width).map(is_open).collect();
    if kind > 8 {
        dig(&mut random, kind == 9, (height, width), &mut open);
    }
    if !choices.one_in(4) {
        open[0] = true;
        open[height * width - 1] = true;
    }
    open
}

/// Digs a maze from the first cell, depth first. Going straight on for as long as it can makes a spiral.
fn dig(random: &mut Random, is_spiral: bool, (height, width): Cell, open: &mut [bool]) {
    let (mut way, mut heading) = (vec![(0, 0)], 0);
    open[0] = true;
    while let Some(&cell) = way.last() {
        let first = if is_spiral { heading } else { random.index(4) };
        let next = (first..first + 4).find_map(|turn| {
            let door = step(cell, turn, (height, width))?;
            let room = step(door, turn, (height, width))?;
            (!open[room.0 * width + room.1]).then_some((turn, door, room))
        });
        let Some((turn, door, room)) = next else {
            way.pop();
            continue;
        };
        [door, room].iter().for_each(|(row, column)| open[row * width + column] = true);
        way.push(room);
        heading = turn % 4;
    }
    // On a side of even length, the last corner lies beside the maze.
    open[(height - 1) * width + (width - 1) / 2 * 2] = true;
}

/// The cell to the right, below, to the left or above.
fn step((row, column): Cell, heading: usize, (height, width): Cell) -> Option<Cell> {
    let (down, across) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading % 4];
    Some((row.checked_add_signed(down)?, column.checked_add_signed(across)?))
        .filter(|it| it.0 < height && it.1 < width)
}

/// A line laid row by row, back and forth, in a spiral, or the same along each diagonal, ring or row.
fn winding(choices: &mut Choices, values: &Values, height: usize, width: usize) -> Vec<i64> {
    let kind = choices.index(8);
    let place = |at: usize| {
        let (row, column) = (at / width, at % width);
        let ring = row.min(column).min(height - 1 - row).min(width - 1 - column);
        match kind {
            0 | 1 if row % 2 == 1 => row * width + width - 1 - column,
            2 => {
                let (inner_height, inner_width) = (height - 2 * ring, width - 2 * ring);
                let along = row + column - 2 * ring;
                let is_outward = row == ring || column == width - 1 - ring;
                height * width - inner_height * inner_width
                    + if is_outward { along } else { 2 * (inner_height + inner_width) - 4 - along }
            }
            3 | 4 => row + column,
            5 => ring,
            6 => column,
            _ => at,
        }
    };
    let places: Vec<_> = (0..height * width).map(place).collect();
    let mut items = line(choices, values, places.iter().max().map_or(0, |last| last + 1));
    items.resize(height * width, values.low());
    places.into_iter().map(|place| items[place]).collect()
}

/// Restores what the old grid may have owed to a rule: a start or goal that occurs once, or symmetry.
fn keep_marks(old: &Rows, values: &Values, rows: &mut Rows) {
    let (height, width) = (old.len(), old[0].len());
    let few = Some(values.pool.count).filter(|count| (3..=6).contains(count));
    let symbols = (0..few.unwrap_or(0)).map(|rank| values.at(rank));
    let marks = symbols.filter(|mark| old.iter().flatten().filter(|&cell| cell == mark).count() == 1);
    for (mark, (row, column)) in marks.zip([(0, 0), (height - 1, width - 1), (0, width - 1)]) {
        rows[row][column] = mark;
    }
    let pairs = || (0..height).flat_map(|row| (0..=row).map(move |column| (row, column)));
    let is_plain = old.iter().flatten().all(|&cell| cell == old[0][0]);
    if height == width && !is_plain && pairs().all(|(row, column)| old[row][column] == old[column][row]) {
        for (row, column) in pairs() {
            rows[row][column] = if row == column { old[row][row] } else { rows[column][row] };
        }
    }
}

/// The cells along a walk of up to `length` steps. It seldom may cross itself.
pub fn path(random: &mut Random, rows: &Rows, length: usize) -> Vec<i64> {
    let size = (rows.len(), rows.first().map_or(0, Vec::len));
    let (mut cell, may_cross) = (Some((random.index(size.0), random.index(size.1))), random.one_in(5));
    let (mut seen, mut items) = (std::collections::HashSet::new(), Vec::new());
    while let Some((row, column)) = cell.filter(|_| items.len() < length && size.1 > 0) {
        items.push(rows[row][column]);
        seen.insert((row, column));
        let first = random.index(4);
        cell = (first..first + 4)
            .filter_map(|turn| step((row, column), turn, size))
            .find(|next| may_cross || !seen.contains(next));
    }
    items
}
