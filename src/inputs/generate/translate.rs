//! Turns a condition into a predicate. What spans cannot express is left unknown, for validation to judge.

use super::model::{Counted, Model, PARTS_OF_ONE, Role, Total};
use super::predicate::{Id, Mention, Step, Term, Test, Use};
use super::set::Set;
use super::span::Span;
use crate::inputs::constraint::rule::{Condition, Expr, Fold, Index, Operator, Path, Relation};
use crate::model::{Type, Value};

pub struct Translator<'a> {
    model: &'a mut Model,
    over: Option<&'a Path>,
    pub mentions: Vec<Mention>,
    /// Whether every mention stands for all the values of its quantity, at one and the same position.
    pub is_uniform: bool,
}

/// A term, and whether it counts in parts of one.
type Scaled = (Term, bool);

impl<'a> Translator<'a> {
    pub fn new(model: &'a mut Model, over: Option<&'a Path>) -> Self {
        Self { model, over, mentions: Vec::new(), is_uniform: true }
    }

    /// The test that `condition` holds, or that it does not.
    pub fn test(&mut self, condition: &Condition, holds: bool) -> Test {
        match condition {
            Condition::Compare(left, relation, right) if holds => self.compare(left, *relation, right),
            Condition::Compare(left, relation, right) => match relation {
                Relation::Less => self.compare(right, Relation::AtMost, left),
                Relation::AtMost => self.compare(right, Relation::Less, left),
                Relation::Equal => self.compare(left, Relation::Unequal, right),
                Relation::Unequal => self.compare(left, Relation::Equal, right),
            },
            Condition::OneOf(subject, values) => {
                let (term, is_scaled) = self.term(subject);
                let codes = values.iter().filter_map(|value| match value {
                    Value::Str(word) => self.word(subject, word),
                    _ => Some(i128::from(value.as_int()?) * if is_scaled { PARTS_OF_ONE } else { 1 }),
                });
                let set = Set::of(codes.map(Span::point));
                if term == Term::UNKNOWN {
                    Test::ALWAYS
                } else {
                    Test::In(term, if holds { set } else { set.complement() })
                }
            }
            Condition::Among(..) | Condition::Seen(..) => Test::ALWAYS,
            Condition::All(parts) | Condition::Any(parts) => {
                let tests = parts.iter().map(|part| self.test(part, holds)).collect();
                join(tests, matches!(condition, Condition::All(_)) == holds)
            }
            Condition::Not(inner) => self.test(inner, !holds),
        }
    }

    fn word(&self, subject: &Expr, word: &str) -> Option<i128> {
        let words = &self.model.layouts[subject.path()?.root].words;
        words.iter().position(|known| known == word).map(|index| index as i128)
    }

    fn compare(&mut self, left: &Expr, relation: Relation, right: &Expr) -> Test {
        if let (subject, Expr::Text(word)) | (Expr::Text(word), subject) = (left, right) {
            let is_word = Condition::OneOf(subject.clone(), vec![Value::Str(word.clone())]);
            return self.test(&is_word, relation == Relation::Equal);
        }
        if left.path().is_some_and(|path| path.ty == Type::String) && matches!(left, Expr::At(_)) {
            return Test::ALWAYS;
        }
        let (left, right) = (self.term(left), self.term(right));
        let (left, right, _) = aligned(left, right);
        let gap = i128::from(relation == Relation::Less);
        // A constant that falls between two values is a span of both, and the bound goes inward.
        let (term, allowed) = match (left, right) {
            (Term::Constant(Span::ALL), _) | (_, Term::Constant(Span::ALL)) => return Test::ALWAYS,
            (term, Term::Constant(value)) | (Term::Constant(value), term)
                if matches!(relation, Relation::Equal | Relation::Unequal) =>
            {
                let set = Set::of([Span { low: value.high, high: value.low }]);
                return Test::In(term, if relation == Relation::Equal { set } else { set.complement() });
            }
            (term, Term::Constant(limit)) => (term, Span::at_most(limit.low.min(limit.high - gap))),
            (Term::Constant(limit), term) => (term, Span::at_least(limit.high.max(limit.low + gap))),
            (left, right) => return Test::Compare(left, relation, right),
        };
        Test::In(term, Set::of([allowed]))
    }

    fn mention(&mut self, id: Id, how: Use) -> Term {
        let mention = Mention { id, how };
        Term::Mention(self.mentions.iter().position(|known| *known == mention).unwrap_or_else(|| {
            self.mentions.push(mention);
            self.mentions.len() - 1
        }))
    }

    pub fn term(&mut self, expr: &Expr) -> Scaled {
        let term = match expr {
            Expr::Int(number) => Some(Term::number(*number)),
            Expr::Real(number) => return (in_parts(*number), true),
            Expr::At(path) => self.place(path, false),
            Expr::Length(path) => self.place(path, true),
            Expr::Height(path) => self.height(path),
            Expr::Variety(_) => return (Term::Constant(Span::at_least(0)), false),
            Expr::Position(name) => self.position(*name),
            Expr::Fold(fold) if expr.free_names() == 0 => self.total(fold),
            Expr::Abs(inner) => {
                return match self.term(inner) {
                    (Term::Constant(Span::ALL), _) => (Term::UNKNOWN, false),
                    (inner, is_scaled) => (Term::Abs(inner.into()), is_scaled),
                };
            }
            Expr::Binary(operator, left, right) => {
                return binary(*operator, self.term(left), self.term(right));
            }
            Expr::Text(_) | Expr::Truth(_) | Expr::Fold(_) => None,
        };
        let measured = if let Expr::Fold(fold) = expr { &fold.body } else { expr };
        term.map_or((Term::UNKNOWN, false), |term| {
            (term, matches!(measured, Expr::At(Path { ty: Type::Double, .. })))
        })
    }

    fn position(&mut self, name: usize) -> Option<Term> {
        let over = self.over?;
        let depth = over.steps.iter().position(|step| *step == Index::Each { name, offset: 0 })?;
        let length = *self.model.layouts[over.root].lengths.get(depth)?;
        Some(self.mention(length, Use::Position(name)))
    }

    fn height(&mut self, tree: &Path) -> Option<Term> {
        let known = self.model.layouts[tree.root].height;
        let id = known.unwrap_or_else(|| {
            self.model.add(String::new(), Role::Derived, tree.root, Span::at_least(0), &[])
        });
        self.model.layouts[tree.root].height = Some(id);
        Some(self.mention(id, Use::Value(Vec::new())))
    }

    fn place(&mut self, path: &Path, is_length: bool) -> Option<Term> {
        if is_length && path.is_first_row() {
            let width = self.model.width(path.root, path.steps.len())?;
            return Some(self.mention(width, Use::Value(Vec::new())));
        }
        let (id, is_whole) = self.model.quantity_at(path, is_length)?;
        let runs_along = |(depth, step): (usize, &Index)| {
            matches!(step, Index::Fixed(_))
                || self.over.is_some_and(|over| over.steps.get(depth) == Some(step))
        };
        self.is_uniform &= is_whole && path.steps.iter().enumerate().all(runs_along);
        let steps = path.steps.iter().map(|step| match step {
            Index::Each { name, offset } => Step::Each { name: *name, offset: *offset },
            Index::Fixed(position) => Step::At(Term::number(*position as i128)),
            Index::Computed(index) => Step::At(self.term(index).0),
        });
        let steps = steps.collect();
        Some(self.mention(id, Use::Value(steps)))
    }

    fn total(&mut self, fold: &Fold) -> Option<Term> {
        let mut inner = Translator::new(self.model, Some(&fold.over));
        let (item, counted) = match &fold.body {
            Expr::Truth(condition) => match inner.test(condition, true) {
                Test::In(Term::Mention(0), set) if inner.mentions.len() == 1 => {
                    (0, Some(Counted::Within(set)))
                }
                test if test.is_exact() => {
                    let (tests, mentions) =
                        ([test, inner.test(condition, false)].into(), inner.mentions.clone());
                    let item = mentions
                        .iter()
                        .position(|mention| inner.model.quantities[mention.id].role == Role::Item)?;
                    (item, Some(Counted::Passing { tests, mentions, item }))
                }
                _ => return None,
            },
            body => ((inner.term(body).0 == Term::Mention(0)).then_some(0)?, None),
        };
        let is_known_first = |(at, mention): (usize, &Mention)| {
            let role = inner.model.quantities[mention.id].role;
            matches!(mention.how, Use::Value(_))
                && (at == item || counted.is_some() && matches!(role, Role::Scalar | Role::Length))
        };
        if !inner.is_uniform || !inner.mentions.iter().enumerate().all(is_known_first) {
            return None;
        }
        let (of, operator) = (inner.mentions[item].id, fold.operator);
        let known = self
            .model
            .totals
            .iter()
            .find(|total| (total.of, total.operator, &total.counted) == (of, operator, &counted));
        let id = known.map(|total| total.id).unwrap_or_else(|| {
            // An empty array has a sum, but no least or greatest value.
            let needs =
                if operator == Operator::Add { Vec::new() } else { self.model.quantities[of].needs.clone() };
            let id = self.model.add(String::new(), Role::Derived, fold.over.root, Span::ALL, &needs);
            self.model.totals.push(Total { id, of, operator, counted });
            id
        });
        Some(self.mention(id, Use::Value(Vec::new())))
    }
}

fn in_parts(number: f64) -> Term {
    let parts = number * PARTS_OF_ONE as f64;
    let is_whole = parts.round() / PARTS_OF_ONE as f64 == number;
    let (low, high) = if is_whole { (parts.round(), parts.round()) } else { (parts.floor(), parts.ceil()) };
    Term::Constant(Span::new(low as i128, high as i128))
}

/// Both terms in one unit, and whether that is parts of one.
fn aligned(left: Scaled, right: Scaled) -> (Term, Term, bool) {
    let is_scaled = left.1 || right.1;
    let align = |(term, has_scale): Scaled| {
        if has_scale == is_scaled {
            term
        } else {
            Term::binary(Operator::Multiply, term, Term::number(PARTS_OF_ONE))
        }
    };
    (align(left), align(right), is_scaled)
}

fn binary(operator: Operator, left: Scaled, right: Scaled) -> Scaled {
    match (operator, left.1, right.1) {
        _ if left.0 == Term::UNKNOWN || right.0 == Term::UNKNOWN => (Term::UNKNOWN, false),
        (_, false, false) => (Term::binary(operator, left.0, right.0), false),
        (Operator::Multiply, true, false)
        | (Operator::Multiply, false, true)
        | (Operator::Divide, true, false) => (Term::binary(operator, left.0, right.0), true),
        (Operator::Add | Operator::Subtract | Operator::Min | Operator::Max, ..) => {
            let (left, right, is_scaled) = aligned(left, right);
            (Term::binary(operator, left, right), is_scaled)
        }
        _ => (Term::UNKNOWN, false),
    }
}

/// Joins tests by `and` or `or`. Sets of one term become a single set.
fn join(tests: Vec<Test>, needs_all: bool) -> Test {
    let merged = tests.first().and_then(|first| {
        let Test::In(subject, start) = first else { return None };
        let set = tests.iter().try_fold(start.clone(), |merged, test| match test {
            Test::In(term, set) if term == subject && needs_all => Some(merged.meet(set)),
            Test::In(term, set) if term == subject => Some(Set::of(merged.spans().chain(set.spans()))),
            _ => None,
        });
        Some(Test::In(subject.clone(), set?))
    });
    merged.unwrap_or(if needs_all { Test::All(tests) } else { Test::Any(tests) })
}
