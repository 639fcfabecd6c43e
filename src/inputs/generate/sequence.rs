//! Builds a class's sequence of calls, one allowed call after another.

use super::domain::{Domain, MAX_CELLS, length_of};
use super::model::Model;
use super::pattern::{Filler, Pattern};
use super::random::Random;
use super::sample::Sampler;
use super::span::Span;
use super::style::{Scale, Style};
use super::table::{Draft, number};
use crate::inputs::constraint::rule::{Condition, Expr, Relation, Rule};
use crate::inputs::constraint::{Column, Constraints, History, Tally};
use crate::model::{Input, Type, Value};

/// A sequence of calls under construction.
pub struct Sequence<'d> {
    constraints: &'d Constraints,
    constructor: &'d [Value],
    /// Of the constructor's arguments. Counting them again for each call would take quadratic time.
    lengths: Vec<Option<i128>>,
    history: History<'d>,
    /// The rules that limit how often methods are called.
    limits: Vec<&'d Rule>,
    calls: Vec<(usize, Vec<Value>)>,
    /// For each method, where its calls are among `calls`.
    made: Vec<Vec<usize>>,
}

/// How an argument must relate to those of earlier calls.
#[derive(Clone)]
enum Reuse {
    /// It often repeats an argument of these columns, or always does.
    Repeats(Vec<Column>, bool),
    Fresh,
    Sorted {
        upward: bool,
    },
}

/// Whether a rule speaks of a tally.
pub fn names_tally(constraints: &Constraints, rule: &Rule) -> bool {
    let quantities = rule.form.condition().map(Condition::quantities).unwrap_or_default();
    quantities.into_iter().filter_map(Expr::path).any(|path| path.root >= constraints.first_tally())
}

impl<'d> Sequence<'d> {
    pub fn new(constraints: &'d Constraints, constructor: &'d [Value]) -> Self {
        let is_limit = |rule: &&Rule| {
            matches!(rule.form.condition(), Some(Condition::Compare(_, _, Expr::Int(_))))
                && names_tally(constraints, rule)
        };
        Self {
            constraints,
            constructor,
            lengths: constructor.iter().map(length_of).collect(),
            history: History::new(constraints, constructor),
            limits: constraints.rules(None).filter(is_limit).collect(),
            calls: Vec::new(),
            made: vec![Vec::new(); constraints.methods().len()],
        }
    }

    /// Tells a method's draft the constructor's arguments and the tallies. False if they rule the call out.
    pub fn narrow(&self, draft: &mut Draft) -> bool {
        let tallies = (self.constraints.first_tally()..).zip(self.history.tallies());
        self.constructor.iter().enumerate().chain(tallies).all(|(root, value)| {
            let layout = &draft.model.layouts[root];
            let known = match layout.lengths.first() {
                None => number(layout, value).map(|number| (layout.item, number)),
                Some(&id) => Some(id).zip(self.lengths.get(root).map_or_else(|| length_of(value), |it| *it)),
            };
            known.is_none_or(|(id, number)| draft.narrow(id, Span::point(number)))
        })
    }

    /// Adds the call if it is allowed.
    pub fn push(&mut self, method: usize, arguments: Vec<Value>) -> bool {
        let is_allowed = self.history.admits(method, &arguments);
        if is_allowed {
            self.history.record(method, &arguments);
            self.made[method].push(self.calls.len());
            self.calls.push((method, arguments));
        }
        is_allowed
    }

    pub fn into_input(self) -> Input {
        self.constraints.input_of_calls(self.constructor.to_vec(), self.calls)
    }

    fn reuse(&self, method: usize, argument: usize) -> Reuse {
        let constraints = self.constraints;
        let root = constraints.parameters().len() + argument;
        let is_own = |expr: &Expr| matches!(expr, Expr::At(path) if path.root == root);
        let tally = |root: usize| constraints.tallies().get(root.checked_sub(constraints.first_tally())?);
        let is_last =
            |expr: &Expr| matches!(expr.path().and_then(|path| tally(path.root)), Some(Tally::Last(_)));
        let reuses = constraints.rules(Some(method)).filter_map(|rule| match rule.form.condition()? {
            Condition::Seen(own, seen) if is_own(own) => match tally(*seen)? {
                Tally::Seen(columns) => Some((1, Reuse::Repeats(columns.clone(), true))),
                _ => None,
            },
            Condition::Not(inner) if matches!(&**inner, Condition::Seen(own, _) if is_own(own)) => {
                Some((2, Reuse::Fresh))
            }
            Condition::Compare(left, Relation::Less | Relation::AtMost, right) => {
                let upward = is_last(left) && is_own(right);
                (upward || is_own(left) && is_last(right)).then_some((0, Reuse::Sorted { upward }))
            }
            _ => None,
        });
        reuses.min_by_key(|(rank, _)| *rank).map(|(_, reuse)| reuse).unwrap_or_else(|| {
            // Arguments of one name are likely keys to one store, and so are any strings.
            let own = &constraints.methods()[method].parameters[argument];
            let columns = constraints.methods().iter().enumerate().flat_map(|(method, signature)| {
                let alike = signature.parameters.iter().enumerate();
                alike
                    .filter(|(_, other)| {
                        other.ty == own.ty && (other.name == own.name || own.ty == Type::String)
                    })
                    .map(move |(argument, _)| Column { method, argument })
            });
            Reuse::Repeats(columns.collect(), false)
        })
    }

    /// The argument of an earlier call in one of `columns`, as likely a recent one as any.
    fn earlier(&self, random: &mut Random, columns: &[Column]) -> Option<&Value> {
        let start = random.index(columns.len());
        let column =
            columns[start..].iter().chain(columns).find(|column| !self.made[column.method].is_empty())?;
        let made = &self.made[column.method];
        let back = if random.one_in(2) {
            random.magnitude(made.len() as i128) as usize
        } else {
            random.index(made.len())
        };
        self.calls[made[made.len() - 1 - back]].1.get(column.argument)
    }
}

/// One sequence's way of choosing methods and arguments.
struct CallSampler<'a> {
    style: Style,
    filler: Filler,
    reuses: Vec<Vec<Reuse>>,
    /// How often an argument that need not repeat does so: one time in this many, or never for 0.
    repeats: usize,
    length: usize,
    random: &'a mut Random,
}

impl CallSampler<'_> {
    fn arguments(
        &mut self,
        sequence: &Sequence,
        (method, model): (usize, &Model),
        tries: usize,
    ) -> Option<Vec<Value>> {
        let (at, length) = (sequence.calls.len(), self.length);
        let mut sampler = Sampler::new(model, self.random, self.style);
        sequence.narrow(&mut sampler.draft).then_some(())?;
        let mut repeated = Vec::new();
        for (argument, ((_, layout), reuse)) in model.generated().zip(&self.reuses[method]).enumerate() {
            let random = &mut *sampler.random;
            let earlier = match reuse {
                Reuse::Repeats(columns, true) => Some(sequence.earlier(random, columns)?),
                Reuse::Repeats(columns, _)
                    if tries == 0 && self.repeats > 0 && random.one_in(self.repeats) =>
                {
                    sequence.earlier(random, columns)
                }
                _ => None,
            };
            if !layout.lengths.is_empty() {
                repeated.extend(earlier.map(|value| (argument, value.clone())));
                continue;
            }
            let span = sampler.draft.spans[layout.item];
            let pool = Some(model.round_pool(layout.item, span)).filter(|pool| pool.count > 0)?;
            let rank = match reuse {
                Reuse::Sorted { upward } => {
                    let room = 2 * pool.count / (length - at + 1) as i128;
                    let stride =
                        random.below(self.style.window.map_or(room, |window| window.width.min(room)));
                    if *upward { stride } else { pool.count - 1 - stride }
                }
                Reuse::Fresh if tries == 1 => {
                    (pool.rank(0) + sequence.made[method].len() as i128) % pool.count
                }
                // A choice among a few, such as the side of an order, must vary for anything to happen.
                _ if tries > 1 || pool.count <= 3 && self.style.turn % 4 != 1 => random.below(pool.count),
                _ => self.filler.rank(random, &pool, at, length),
            };
            let wanted = earlier.and_then(|value| number(layout, value)).unwrap_or(pool.at(rank));
            sampler.assign(layout.item, wanted)?;
        }
        let mut arguments = sampler.complete()?;
        repeated.into_iter().for_each(|(argument, value)| arguments[argument] = value);
        Some(arguments)
    }

    /// How often each method is called in the first two fifths of the sequence, and in the rest.
    fn weights(&mut self, methods: usize) -> [Vec<usize>; 2] {
        let turn = self.style.turn as usize;
        let mostly =
            |busy: usize| (0..methods).map(|method| if method == busy { 12 * methods } else { 1 }).collect();
        if self.style.may_vary && !self.random.one_in(5) {
            let mut weights: Vec<_> = (0..methods).map(|_| self.random.choose(&[1, 2, 2, 4])).collect();
            weights[0] += self.random.choose(&[0, 2, 4]);
            [weights.clone(), weights]
        } else if turn.is_multiple_of(12) {
            [vec![1; methods], vec![1; methods]]
        } else {
            // The first method most likely fills the object, and a slow one shows when that is full.
            [mostly(0), mostly((turn % 12 + turn / 12) % methods)]
        }
    }
}

impl Domain {
    /// A sequence of about `length` calls after the constructor's.
    pub(super) fn sample_calls(
        &self,
        random: &mut Random,
        style: Style,
        constructor: &[Value],
        length: usize,
    ) -> Input {
        let mut sequence = Sequence::new(&self.constraints, constructor);
        let methods = self.constraints.methods();
        let reuses = methods.iter().enumerate().map(|(method, signature)| {
            (0..signature.parameters.len()).map(|argument| sequence.reuse(method, argument)).collect()
        });
        let scale = match style.scale {
            Scale::Largest(_) | Scale::Large if self.call_cells() * length as i128 <= MAX_CELLS / 4 => {
                style.scale
            }
            Scale::Within(_) => Scale::Within(4),
            _ => Scale::Within(20),
        };
        let is_plain = !style.may_vary && style.pattern != Pattern::Uniform;
        let mut sampler = CallSampler {
            style: Style { scale, ..style },
            filler: Filler { pattern: style.pattern, window: style.window, seed: random.bits() },
            reuses: reuses.collect(),
            repeats: if is_plain { 0 } else { random.choose(&[2, 2, 5]) },
            length,
            random,
        };
        let weights = if methods.is_empty() { Default::default() } else { sampler.weights(methods.len()) };
        for at in 0..length {
            let weights = &weights[usize::from(5 * at >= 2 * length)];
            let mut left = sampler.random.index(weights.iter().sum());
            let first =
                weights.iter().position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none());
            let was_called = first.into_iter().chain(0..methods.len()).any(|method| {
                let Some(model) = &self.methods[method] else { return false };
                let tries = if methods[method].parameters.is_empty() { 1 } else { 6 };
                !sequence.history.is_at_limit(method, &sequence.limits)
                    && (0..tries).any(|tries| {
                        let arguments = sampler.arguments(&sequence, (method, model), tries);
                        arguments.is_some_and(|arguments| sequence.push(method, arguments))
                    })
            });
            if !was_called {
                break;
            }
        }
        sequence.into_input()
    }

    /// The most items that the arguments of one call can have.
    fn call_cells(&self) -> i128 {
        let cells = self.methods.iter().flatten().map(|model| model.most_cells(&model.spans));
        cells.max().unwrap_or(0).min(MAX_CELLS)
    }
}
