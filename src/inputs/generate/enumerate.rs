//! Every input as a sequence of numbered choices. Counting through the sequences gives each input once.

use std::cell::OnceCell;
use std::ops::Range;

use super::Domain;
use super::model::{Model, Reach};
use super::predicate::Id;
use super::sequence::Sequence;
use super::span::Span;
use super::table::{Draft, single};
use crate::inputs::constraint::Constraints;
use crate::model::{Input, Value};

pub trait Chooser {
    /// A number below `count`, or none to abandon this input.
    fn choose(&mut self, count: i128) -> Option<i128>;
}

/// Part of a domain: narrower spans for its model, and for the model of each method.
#[derive(Clone)]
pub struct Region {
    pub spans: Vec<Span>,
    pub methods: Vec<Vec<Span>>,
}

/// Replays the choices of the last input, with the last one that can be raised raised.
#[derive(Default)]
struct Choices {
    /// Each choice, and the number that it stays below.
    digits: Vec<(i128, i128)>,
    next: usize,
    choices_left: u64,
}

impl Chooser for Choices {
    #[inline]
    fn choose(&mut self, count: i128) -> Option<i128> {
        self.choices_left = self.choices_left.checked_sub(1).filter(|_| count > 0)?;
        if self.next == self.digits.len() {
            self.digits.push((0, count));
        }
        self.next += 1;
        Some(self.digits[self.next - 1].0)
    }
}

impl Choices {
    /// Moves on to the next sequence. False if there is none.
    fn advance(&mut self) -> bool {
        while self.digits.pop_if(|(digit, count)| *digit + 1 == *count).is_some() {}
        self.digits.last_mut().map(|(digit, _)| *digit += 1).is_some()
    }
}

/// The valid inputs of a region.
pub struct Enumerator<'d> {
    domain: &'d Domain,
    region: Region,
    choices: Choices,
    is_started: bool,
    /// The latest input, valid or not.
    input: Input,
    /// Where only scalars vary and the last is free: that scalar, and the span of its choice.
    row: Option<(Id, Span)>,
    /// Once an input of the row is valid, only the rules on that scalar can fail for the rest.
    has_valid_row: bool,
    rules_of_row: OnceCell<Constraints>,
}

impl<'d> Enumerator<'d> {
    /// An enumeration that gives up after making `budget` choices.
    pub fn new(domain: &'d Domain, region: Region, budget: u64) -> Self {
        let choices = Choices { choices_left: budget, ..Choices::default() };
        Self {
            domain,
            region,
            choices,
            is_started: false,
            input: Input::new(),
            row: None,
            has_valid_row: false,
            rules_of_row: OnceCell::new(),
        }
    }

    pub fn gave_up(&self) -> bool {
        self.choices.choices_left == 0
    }

    pub fn choices_left(&self) -> u64 {
        self.choices.choices_left
    }

    /// The next valid input, without a copy.
    pub fn advance(&mut self) -> Option<&Input> {
        while !self.gave_up() {
            let root = self.along_row();
            if root.is_none() {
                (self.row, self.has_valid_row) = (None, false);
                if std::mem::replace(&mut self.is_started, true) && !self.choices.advance() {
                    return None;
                }
                let Some(input) = self.build() else { continue };
                self.input = input;
            }
            let rules = match root.filter(|_| self.has_valid_row) {
                Some(root) => self.rules_of_row.get_or_init(|| self.domain.constraints.on_scalar(root)),
                None => &self.domain.constraints,
            };
            if rules.allows(&self.input) {
                self.has_valid_row = true;
                return Some(&self.input);
            }
        }
        None
    }

    /// Moves to the next input of the row, which saves making all the choices before its last again. Gives the root
    /// that changed.
    fn along_row(&mut self) -> Option<usize> {
        let (id, span) = self.row?;
        let (digit, _) = self.choices.digits.last_mut().filter(|(digit, count)| digit + 1 < *count)?;
        self.choices.choices_left = self.choices.choices_left.checked_sub(1)?;
        *digit += 1;
        let model = &self.domain.model;
        let root = model.quantities[id].root;
        self.input[root] =
            single(&model.layouts[root], &model.layouts[root].ty, model.pool(id, span).at(*digit) as i64);
        Some(root)
    }

    fn build(&mut self) -> Option<Input> {
        self.choices.next = 0;
        let model = &self.domain.model;
        if self.domain.is_class() || model.layouts.iter().any(|layout| !layout.lengths.is_empty()) {
            return self.domain.build(&self.region, &mut self.choices);
        }
        let mut draft = Draft::new(model, &self.region.spans);
        let last = draft.choose_singles(&mut self.choices)?;
        let input = draft.finish(&mut |_, _| None)?;
        self.row = last;
        Some(input)
    }
}

impl Iterator for Enumerator<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        self.advance()?;
        Some(if self.row.is_some() { self.input.clone() } else { std::mem::take(&mut self.input) })
    }
}

impl Domain {
    /// Every valid input, once, in constant memory.
    pub fn enumerate(&self) -> impl Iterator<Item = Input> + Send + '_ {
        Enumerator::new(self, self.whole(), u64::MAX)
    }

    pub(super) fn whole(&self) -> Region {
        let spans =
            |model: &Option<Model>| model.as_ref().map(|model| model.spans.clone()).unwrap_or_default();
        Region { spans: self.model.spans.clone(), methods: self.methods.iter().map(spans).collect() }
    }

    /// The input of one sequence of choices. It may still break a constraint.
    pub(super) fn build(&self, region: &Region, chooser: &mut impl Chooser) -> Option<Input> {
        let mut draft = Draft::new(&self.model, &region.spans);
        let values = draft.choose_all(chooser)?;
        let Some(length) = self.call_count(&draft) else { return Some(values) };
        let mut sequence = Sequence::new(&self.constraints, &values);
        for _ in 0..length {
            let method = chooser.choose(self.methods.len() as i128)? as usize;
            let mut draft = Draft::new(self.methods[method].as_ref()?, &region.methods[method]);
            (sequence.narrow(&mut draft) && sequence.push(method, draft.choose_all(chooser)?))
                .then_some(())?;
        }
        Some(sequence.into_input())
    }
}

impl Draft<'_> {
    /// Chooses every quantity that has one value, and gives the last with the span that it was chosen from.
    fn choose_singles(&mut self, chooser: &mut impl Chooser) -> Option<Option<(Id, Span)>> {
        let (model, mut last) = (self.model, None);
        for &id in model.sizes.iter().chain(&model.early).chain(&model.late) {
            if model.quantities[id].is_single() {
                let span = self.spans[id];
                let pool = model.pool(id, span);
                self.narrow(id, Span::point(pool.at(chooser.choose(pool.count)?))).then_some(())?;
                last = Some((id, span));
            }
        }
        Some(last)
    }

    fn choose_all(&mut self, chooser: &mut impl Chooser) -> Option<Vec<Value>> {
        self.choose_singles(chooser)?;
        for (root, layout) in self.model.generated().filter(|(_, layout)| !layout.lengths.is_empty()) {
            self.start_table(root);
            for &id in &layout.lengths[1..] {
                let count = self.tables[root].entries();
                self.tables[root].ends.push(Vec::new());
                for entry in 0..count {
                    let span = self.spans[id].meet(self.remaining(id, self.tables[root].entries() as i128));
                    let pool = self.model.pool(id, self.allowed(id, entry, span));
                    self.tables[root].push_length(pool.at(chooser.choose(pool.count)?));
                }
            }
            let mut sum = 0;
            for row in self.tables[root].rows() {
                for entry in row.clone() {
                    let item = self.choose_item(root, &row, entry, sum, chooser)?;
                    self.tables[root].items.push(item as i64);
                    sum += item;
                }
            }
        }
        self.finish(&mut |_, counts| Some(counts.start + chooser.choose(counts.len() as i128)? as usize))
    }

    /// What the bounds on its sum leave for one more value of a quantity that is never negative.
    fn remaining(&self, id: Id, spent: i128) -> Span {
        let sums = self
            .model
            .totals
            .iter()
            .filter(|total| total.of == id && total.is_sum() && self.spans[id].low >= 0);
        sums.fold(Span::ALL, |span, sum| span.meet(Span::at_most(self.spans[sum.id].high - spent)))
    }

    fn choose_item(
        &self,
        root: usize,
        row: &Range<usize>,
        entry: usize,
        sum: i128,
        chooser: &mut impl Chooser,
    ) -> Option<i128> {
        let (model, layout) = (self.model, &self.model.layouts[root]);
        let (id, every) = (layout.at_column(entry - row.start), &model.quantities[layout.item]);
        let before = |reach| &self.tables[root].items[if reach == Reach::Row { row.start } else { 0 }..];
        let mut span = self.spans[id].meet(self.remaining(layout.item, sum));
        if let Some((order, reach)) = every.order
            && let Some(&previous) = before(reach).last()
        {
            let (previous, gap) = (i128::from(previous), i128::from(order.strict));
            span = span.meet(if order.descending {
                Span::at_most(previous - gap)
            } else {
                Span::at_least(previous + gap)
            });
        }
        let span = self.allowed(id, entry, span);
        let pool = model.pool(id, span);
        let taken = every.distinct.filter(|_| every.order.is_none()).map(before).unwrap_or_default();
        let taken = taken.iter().map(|&item| i128::from(item));
        let is_in_pool = |&item: &i128| span.contains(item) && model.quantities[id].set.contains(item);
        if let Some(items) = self.next_items(root, row.start, row.len()) {
            let is_free = |item: &i128| is_in_pool(item) && taken.clone().all(|taken| taken != *item);
            let items: Vec<_> = items.into_iter().map(i128::from).filter(is_free).collect();
            return Some(items[chooser.choose(items.len() as i128)? as usize]);
        }
        let mut taken: Vec<_> = taken.filter(is_in_pool).map(|item| pool.rank(item)).collect();
        taken.sort_unstable();
        let free = chooser.choose(pool.count - taken.len() as i128)?;
        Some(pool.at(taken.into_iter().fold(free, |rank, taken| rank + i128::from(taken <= rank))))
    }
}
