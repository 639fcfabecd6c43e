//! Sorts inputs by the kind of their answer, so that a rare kind gets as much attention as a common one.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::inputs::generate::Random;
use crate::inputs::mutate::Recipe;
use crate::model::value::packed::write_list;
use crate::model::{Input, Value, weight};
use crate::system::Key;

/// Up to this, each number is a kind of its own. Above it, each half of a doubling is one.
const EXACT: u64 = 16;

/// How large an answer is, then what else tells it apart.
pub type Kind = (i64, i64);

pub struct Entry {
    pub recipe: Recipe,
    pub cap: u64,
    pub input: Arc<Input>,
    pub answer: Option<Value>,
    pub kind: Kind,
    /// Whether one edit of an input with another kind of answer made it. Bugs live on that border.
    pub is_border: bool,
}

#[derive(Default)]
pub struct Archive {
    /// By kind of answer, then by the number of digits of the input's weight.
    cells: BTreeMap<Kind, BTreeMap<u32, Vec<Entry>>>,
    seen: HashSet<Key>,
}

impl Archive {
    /// True only the first time that it is asked about an input.
    pub fn is_new(&mut self, input: &Input) -> bool {
        let mut bytes = Vec::new();
        write_list(&mut bytes, input);
        self.seen.insert(Key::new("input").with(bytes))
    }

    pub fn add(&mut self, entry: Entry) {
        let sizes = self.cells.entry(entry.kind).or_default();
        sizes.entry(weight(&entry.input).max(1).ilog2()).or_default().push(entry);
    }

    /// An entry of any kind and size, each as likely as another. The least and the greatest answer count for more.
    pub fn pick(&self, random: &mut Random) -> Option<&Entry> {
        let (count, any) = (self.cells.len(), random.index(self.cells.len()));
        let last = count.saturating_sub(1);
        let sizes = self.cells.values().nth(random.choose(&[0, last, last, any, any, any, any, any]))?;
        let entries = sizes.values().nth(random.index(sizes.len()))?;
        entries.get(random.index(entries.len()))
    }

    /// All the entries, in an order of which every start is balanced, and has the extreme answers.
    pub fn balanced(self) -> Vec<Entry> {
        let by_kind = self.cells.into_values().map(|sizes| {
            let borders_first = |mut entries: Vec<Entry>| {
                entries.sort_by_key(|entry| !entry.is_border);
                entries
            };
            in_turn(sizes.into_values().map(borders_first).collect())
        });
        let mut by_kind: Vec<_> = by_kind.enumerate().collect();
        // The greatest, the least, and then ever more finely in between.
        let last = by_kind.len().saturating_sub(1);
        by_kind.sort_by_key(|(place, _)| (*place != last, place.reverse_bits()));
        in_turn(by_kind.into_iter().map(|(_, entries)| entries).collect())
    }
}

/// The first of each list, then the second of each, and so on.
fn in_turn(lists: Vec<Vec<Entry>>) -> Vec<Entry> {
    let mut numbered: Vec<_> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    numbered.sort_by_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, entry)| entry).collect()
}

pub fn kind(answer: Option<&Value>) -> Kind {
    answer.map_or((0, -1), kind_of)
}

fn kind_of(answer: &Value) -> Kind {
    match answer {
        Value::Bool(truth) => ((*truth).into(), 0),
        Value::Int(number) => (magnitude(*number), 0),
        Value::Double(number) => (magnitude(*number as i64), (number.fract() == 0.0).into()),
        Value::Str(text) => (magnitude(text.len() as i64), 0),
        Value::Bytes(text) => {
            let text = String::from_utf8_lossy(text);
            let word = |word: &str| Value::Int(word.parse().unwrap_or(word.len() as i64 - 2));
            match Vec::from_iter(text.split_whitespace().map(word)) {
                words if words.len() == 1 => kind_of(&words[0]),
                words => kind_of(&Value::List(words)),
            }
        }
        // An array's length often follows from the input's, so the share of items that say something counts too.
        Value::List(items) => {
            let answers = items.iter().filter(|item| **item != Value::Null);
            let (count, total) = answers
                .clone()
                .fold((0_i64, 0), |(count, total), item| (count + 1, total + kind_of(item).0.max(0)));
            let telling = answers.filter(|item| kind_of(item).0 > 0).count() as i64;
            let length = if count < 4 { count } else { 2 + i64::from(count.ilog2()) };
            (length, (total / count.max(1) / 8) * 8 + (4 * telling + count - 1).max(0) / count.max(1))
        }
        _ => (0, 0),
    }
}

fn magnitude(number: i64) -> i64 {
    let size = number.unsigned_abs();
    let level = match size.checked_ilog2() {
        Some(bits) if size > EXACT => EXACT + 2 * u64::from(bits - 4) + (size >> (bits - 1) & 1) + 1,
        _ => size,
    };
    level as i64 * number.signum()
}
