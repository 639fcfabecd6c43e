//! One change to an input, which means the same at any size.

use super::choices::{Choices, Genes, random_genes};
use super::graphs::Graph;
use super::grids;
use super::numbers::near_mentioned;
use super::part::{Form, MAX_ITEMS};
use super::sequences::{Values, line, order};
use super::sketch::Sketch;
use crate::inputs::constraint::rule::GraphOptions;
use crate::inputs::generate::Pool;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Gives a part, or all that are like it, a structure.
    Shape,
    /// Changes an item or two.
    Tweak,
    /// Changes all the items of a part, or their order.
    Transform,
    Resize,
    /// Makes one part from another.
    Derive,
    /// Sets each plain number to an extreme or a special value.
    Numbers,
    /// Uses a mentioned number as a value or a length.
    Mention,
}

pub const KINDS: [Kind; 7] =
    [Kind::Shape, Kind::Tweak, Kind::Transform, Kind::Resize, Kind::Derive, Kind::Numbers, Kind::Mention];

#[derive(Debug, Clone, Copy)]
pub struct Edit {
    pub kind: Kind,
    pub genes: Genes,
}

impl Edit {
    /// None if the sketch can no longer be fitted. An edit that does not apply changes nothing.
    pub fn apply(&self, sketch: &mut Sketch) -> Option<()> {
        let choices = &mut Choices::new(self.genes);
        let is_number = |at: &usize| sketch.parts[*at].form == Form::Number;
        let (numbers, arrays): (Vec<_>, Vec<_>) = (0..sketch.parts.len()).partition(is_number);
        let takes_numbers =
            matches!(self.kind, Kind::Tweak | Kind::Derive | Kind::Mention) || arrays.is_empty();
        let among = if takes_numbers { [&arrays[..], &arrays, &numbers].concat() } else { arrays.clone() };
        let Some(&at) = among.get(choices.index(among.len())) else { return Some(()) };
        let (form, is_shared) = (sketch.parts[at].form, choices.one_in(3));
        match self.kind {
            Kind::Derive => sketch.derive(choices, at),
            Kind::Tweak => tweak(sketch, choices, at),
            Kind::Mention if form != Form::Number && is_shared => sketch.resize(choices, at, true),
            Kind::Mention => mention(sketch, choices, at),
            _ if self.kind == Kind::Numbers || form == Form::Number => {
                set_numbers(sketch, choices, &numbers);
                return sketch.fit(numbers.get(choices.index(numbers.len())).copied().unwrap_or(at));
            }
            Kind::Resize => sketch.resize(choices, at, false),
            _ => {
                let is_alike =
                    |other: &usize| sketch.parts[*other].root.is_some() == sketch.parts[at].root.is_some();
                let alike: Vec<_> =
                    arrays.into_iter().filter(|other| *other == at || is_shared && is_alike(other)).collect();
                let change = if self.kind == Kind::Shape { shape } else { transform };
                alike.into_iter().try_for_each(|other| change(sketch, &mut choices.clone(), other))
            }
        };
        sketch.fit(at)
    }
}

fn shape(sketch: &mut Sketch, choices: &mut Choices, at: usize) -> Option<()> {
    let (kind, column) = (choices.index(12), sketch.column(choices, at));
    let (values, part) = (sketch.values(at, column)?, &sketch.parts[at]);
    let rules = part.root.zip(sketch.free[0].as_ref()).filter(|_| part.method.is_none());
    let graph = rules.and_then(|(root, bounds)| bounds.row_rules(root).graph);
    let (count, width) = (Some(part.count()).filter(|&count| count > 0)?, part.width());
    match part.form {
        Form::Records if kind < if graph.is_some() || node_count(sketch, at).is_some() { 10 } else { 3 } => {
            let columns =
                (0..width).map(|column| sketch.values(at, Some(column))).collect::<Option<Vec<_>>>()?;
            let graph = Graph::new(
                choices,
                columns[0].pool.count.min(1 << 30) as usize,
                count,
                graph.unwrap_or_default(),
                width > 2,
            );
            let rows = graph.rows(choices, &columns, &part.rows);
            if let Some(size) = node_count(sketch, at) {
                sketch.parts[size].rows[0][0] = graph.nodes as i64;
            }
            sketch.parts[at].rows = rows;
        }
        Form::Ragged if graph.is_some() => {
            let options = graph.map(|options| GraphOptions { no_repeats: true, ..options })?;
            let built = Graph::new(choices, count, 2 * count, options, false);
            sketch.parts[at].rows = built.lists(&values, options.directed);
        }
        // Fields that rise together or against each other make intervals that chain or nest, and points on a line.
        Form::Records if kind < 8 => {
            let (items, any) = (line(choices, &values, count), choices.length(count) as i64);
            let (gap, is_opposed) = (choices.choose(&[0, 1, 1, 2, any]), choices.one_in(3));
            let top = items.iter().max()?.saturating_mul(2);
            for column in 0..width {
                let field = |item: &i64| match column % 2 == 1 && is_opposed {
                    true => top.saturating_sub(*item).saturating_add(gap),
                    false => item.saturating_add(gap * column as i64),
                };
                sketch.parts[at].set_items(Some(column), items.iter().map(field).collect());
            }
        }
        Form::Grid if width > 0 => grids::shape(choices, &values, &mut sketch.parts[at].rows),
        Form::Ragged => {
            let lengths = sketch.lengths(at, 1)?.span();
            words(
                choices,
                &values,
                [lengths.low, lengths.high].map(|it| it as usize),
                &mut sketch.parts[at].rows,
            );
        }
        _ => {
            // A line may get its structure in one stretch only.
            let (mut items, length) = (part.items(column), choices.length(count));
            let from = choices.choose(&[0, count - length]);
            let stretch = if kind < 9 { 0..count } else { from..from + length };
            let new = line(choices, &values, stretch.len());
            items.splice(stretch, new);
            sketch.parts[at].set_items(column, items);
        }
    }
    Some(())
}

/// The number that says how many nodes the first column of these records may name.
fn node_count(sketch: &Sketch, at: usize) -> Option<usize> {
    let nodes = sketch.values(at, Some(0))?.pool.count;
    (0..sketch.parts.len())
        .find(|&size| sketch.is_size(size) && i128::from(sketch.parts[size].rows[0][0]) == nodes)
}

/// Words that share a start or an end, are each other's prefixes or anagrams, or differ by one letter at a time.
fn words(choices: &mut Choices, values: &Values, [least, most]: [usize; 2], rows: &mut [Vec<i64>]) {
    let (kind, count, mut random) = (choices.index(7), rows.len(), choices.random());
    // Lengths may be bounded by their sum too, so the old ones are the guide.
    let mean = rows.iter().map(Vec::len).sum::<usize>().div_ceil(count);
    let length = choices
        .choose(&[mean, most.min(2 * mean), most.min(4 * mean)])
        .min(MAX_ITEMS / count)
        .max(least)
        .max(1);
    let symbols = choices.choose(&[2, 3, 26]).min(values.pool.count as usize).max(2);
    let (palette, is_turned) = (values.palette(choices, symbols), choices.one_in(3));
    let mut word = line(choices, values, length);
    word.resize(length, values.low());
    for (at, row) in rows.iter_mut().enumerate() {
        match kind {
            0 => random.shuffle(&mut word),
            1 => word[random.index(length)] = random.choose(&palette),
            2 => word.rotate_left(1),
            _ => {}
        }
        row.clone_from(&word);
        match kind {
            3 => row.truncate(1 + at % length),
            4 => {
                let digits =
                    std::iter::successors(Some(at), |rest| Some(rest / symbols).filter(|&it| it > 0));
                row.iter_mut().rev().zip(digits).for_each(|(item, rest)| *item = palette[rest % symbols]);
            }
            5 | 6 => *row = (0..1 + random.index(length)).map(|_| random.choose(&palette)).collect(),
            _ => {}
        }
        if is_turned {
            row.reverse();
        }
    }
}

fn tweak(sketch: &mut Sketch, choices: &mut Choices, at: usize) -> Option<()> {
    let (kind, column) = (choices.index(10), sketch.column(choices, at));
    let (values, part) = (sketch.values(at, column)?, &mut sketch.parts[at]);
    let mut items = Some(part.items(column)).filter(|items| !items.is_empty())?;
    let (one, other) = (choices.position(items.len()), choices.position(items.len()));
    let rank = values.pool.rank(items[one].into());
    match kind {
        0..3 if part.form != Form::Number => {
            let (count, mut places) = (part.count(), Vec::from_iter(0..part.count()));
            let (from, to) = (one * count / items.len(), other * count / items.len());
            match kind {
                0 => _ = places.remove(from),
                1 => places.insert(to, from),
                _ => _ = places.splice(to..to, from..count.min(from + choices.length(count))),
            }
            part.select(&places);
            return Some(());
        }
        3 => items.swap(one, other),
        4 if items[one] != items[other] => items[one] = items[other],
        5 | 6 => items[one] = values.notable(choices),
        _ => {
            items[one] = values
                .at(rank
                    + if rank == 0 || rank + 1 < values.pool.count && choices.one_in(2) { 1 } else { -1 })
        }
    }
    part.set_items(column, items);
    Some(())
}

fn transform(sketch: &mut Sketch, choices: &mut Choices, at: usize) -> Option<()> {
    let (kind, column) = (choices.index(11), sketch.column(choices, at));
    let (values, part) = (sketch.values(at, column)?, &mut sketch.parts[at]);
    let (mut items, count) = (part.items(column), part.count());
    let (least, most) = (i128::from(*items.iter().min()?), i128::from(*items.iter().max()?));
    let (low, high) = (i128::from(values.low()), i128::from(values.high()));
    let symbols = choices.choose(&[2, 2, 3, 4]);
    let palette = values.palette(choices, symbols);
    let map = |item: i128| match kind {
        0 | 1 => palette[item.rem_euclid(symbols as i128) as usize].into(),
        2 => item + high - most,
        3 => item + low - least,
        4 => item * (high / most.abs().max(least.abs()).max(1)).max(1),
        _ if low < 0 => -item,
        _ => least + most - item,
    };
    match kind {
        0..6 => {
            items.iter_mut().for_each(|item| *item = map((*item).into()).clamp(low, high) as i64);
            part.set_items(column, items);
        }
        6 => part.select(&Vec::from_iter((0..count).map(|place| place.min(count - 1 - place)))),
        7 => part.select(&Vec::from_iter((0..count).rev())),
        8 if part.form == Form::Line || column.is_some() => {
            let mut places: Vec<_> = (0..count).collect();
            places.sort_by_key(|&place| items[place]);
            part.select(&Vec::from_iter(order(choices, count).into_iter().map(|place| places[place])));
        }
        // Sorted values in the shape that is there, which makes a tree a search tree.
        9 => {
            items.sort_unstable();
            part.set_items(column, items);
        }
        _ => part.select(&order(choices, count)),
    }
    Some(())
}

/// Each number goes its own way, so that every pair of extremes is met.
fn set_numbers(sketch: &mut Sketch, choices: &mut Choices, numbers: &[usize]) {
    let is_alone = numbers.len() == sketch.parts.len();
    let longest = sketch.parts.iter().map(|part| part.count()).max().unwrap_or(1);
    for &at in numbers {
        let (kind, mut random) = (choices.index(if is_alone { 16 } else { 10 }), choices.random());
        let mut own = Choices::new(random_genes(&mut random));
        let Some(values) = sketch.values(at, None).filter(|_| !sketch.is_size(at) || is_alone) else {
            continue;
        };
        sketch.parts[at].rows[0][0] = match kind {
            0..3 => values.low(),
            3..6 => values.high(),
            6 => continue,
            7 | 8 if !is_alone => own.length(longest) as i64,
            _ => values.notable(&mut own),
        };
    }
}

/// Puts a mentioned number in one place, in a run of places, or everywhere; or makes a run that long.
fn mention(sketch: &mut Sketch, choices: &mut Choices, at: usize) -> Option<()> {
    let (kind, column) = (choices.index(6), sketch.column(choices, at));
    let (values, part) = (sketch.values(at, column)?, &mut sketch.parts[at]);
    let mut items = Some(part.items(column)).filter(|items| !items.is_empty())?;
    let (start, count) = (choices.position(items.len()), items.len());
    let number = near_mentioned(choices, &values.pool, values.mentioned);
    let (length, item) = match kind {
        0..3 => (1, number),
        3 => (choices.length(count), number),
        4 if count > 1 => {
            let lengths = Pool::range(1, count as i128);
            (near_mentioned(choices, &lengths, values.mentioned) as usize, items[start])
        }
        _ => (count, number),
    };
    items[start.min(count - length)..][..length].fill(item);
    part.set_items(column, items);
    Some(())
}
