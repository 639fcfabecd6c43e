//! Builds a model from rules.

use super::model::{Model, Reach, Role, Structure, Total};
use super::predicate::{Id, Mention, Need, Predicate, Term, Test, Use};
use super::set::Set;
use super::span::Span;
use super::translate::Translator;
use crate::inputs::constraint::equal_to;
use crate::inputs::constraint::rule::{
    Condition, Expr, Form, Graph, Index, Operator, Order, Path, Relation, Root, Rule, Series, TreeShape,
};
use crate::inputs::constraint::shape::Shape;

/// Builds a test that no line states from mentions that it adds as it goes.
#[derive(Default)]
struct Implied(Vec<Mention>);

impl Implied {
    fn mention(&mut self, id: Id, how: Use) -> Term {
        self.0.push(Mention { id, how });
        Term::Mention(self.0.len() - 1)
    }

    fn value(&mut self, id: Id) -> Term {
        self.mention(id, Use::Value(Vec::new()))
    }

    /// The product of the lengths in `needs`.
    fn product(&mut self, needs: &[Need]) -> Term {
        let factors = needs.iter().enumerate().map(|(depth, &(length, _))| match depth {
            0 => self.value(length),
            _ => self.mention(length, Use::Typical),
        });
        factors.reduce(|left, right| Term::binary(Operator::Multiply, left, right)).unwrap_or(Term::number(1))
    }
}

struct Builder<'a> {
    model: Model,
    rules: &'a [&'a Rule],
}

impl Model {
    /// The model of `rules`, with no span narrowed yet.
    pub fn build(roots: &[Root], is_given: impl Fn(usize) -> bool, rules: &[&Rule]) -> Self {
        let mut builder = Builder { model: Self::default(), rules };
        for (index, root) in roots.iter().enumerate() {
            builder.model.lay_out(root, is_given(index), rules);
        }
        rules.iter().for_each(|rule| builder.rule(&rule.form));
        builder.finish()
    }
}

impl Builder<'_> {
    fn rule(&mut self, form: &Form) {
        match form {
            Form::Holds { condition: Condition::Among(Expr::At(subject), source), .. } => {
                self.membership(subject, source)
            }
            Form::Holds { condition, over } => {
                let unguarded = over.as_ref().and_then(|over| self.unguarded(condition, over));
                let condition = unguarded.as_ref().unwrap_or(condition);
                let mut translator = Translator::new(&mut self.model, over.as_ref());
                let test = translator.test(condition, true);
                let Translator { mentions, is_uniform, .. } = translator;
                if !is_uniform || !self.absorb(&test, &mentions) {
                    self.add(test, mentions, is_uniform, true);
                }
            }
            Form::Distinct(series) => self.series(series, true, None),
            Form::Sorted(series, order) => self.series(series, order.strict, Some(*order)),
            Form::Tree(tree, TreeShape::Search) => {
                let values = &mut self.model.quantities[self.model.layouts[tree.root].item];
                values.distinct.get_or_insert(Reach::Row);
                values.order = Some((Order { descending: false, strict: true }, Reach::Row));
            }
            Form::Parents { root, base } => {
                self.model.layouts[*root].structure = Some(Structure::Parents { base: *base })
            }
            Form::Tree(tree, shape) => {
                self.model.layouts[tree.root].structure = Some(Structure::Tree(*shape))
            }
            &Form::Graph(Graph { root, base, options, .. }) if options.adjacency => {
                self.model.layouts[root].structure = Some(Structure::Adjacency { base, options });
            }
            Form::Graph(graph) => self.graph(graph),
            Form::Intervals { root, may_touch } => self.intervals(*root, *may_touch),
            Form::Prime(path) => {
                if let Some((id, true)) = self.model.quantity_at(path, false) {
                    self.model.quantities[id].is_prime = true;
                }
            }
            Form::Shape { path, shape, .. } => self.limit_by_variety(path, shape),
        }
    }

    /// `FACT for i < n` without the bounds that every position meets. For `FACT for i >= 1`, it also notes that
    /// each item meets the fact or is the first, since only what holds of every item can bound them.
    fn unguarded(&mut self, condition: &Condition, over: &Path) -> Option<Condition> {
        let Condition::Any(parts) = condition else { return None };
        let (fact, guards) = parts.split_last()?;
        let lengths = equal_to(self.rules, (over.root, 0)).0;
        let is_length = |expr: &Expr| {
            lengths.contains(&expr)
                || matches!(expr, Expr::Length(path) if path.root == over.root && path.steps.is_empty())
        };
        let is_outer = |expr: &Expr| matches!(expr, &Expr::Position(name) if over.steps == [Index::Each { name, offset: 0 }]);
        let first_position = |guard: &Condition| {
            let Condition::Not(guard) = guard else { return None };
            match &**guard {
                Condition::Compare(Expr::Int(low), Relation::AtMost, at) if is_outer(at) => Some(*low),
                Condition::Compare(Expr::Int(low), Relation::Less, at) if is_outer(at) => low.checked_add(1),
                Condition::Compare(at, Relation::Unequal, Expr::Int(0)) if is_outer(at) => Some(1),
                Condition::Compare(at, Relation::Less, end) if is_outer(at) && is_length(end) => Some(0),
                Condition::Compare(at, Relation::AtMost, Expr::Binary(Operator::Subtract, end, one))
                    if is_outer(at) && is_length(end) && **one == Expr::Int(1) =>
                {
                    Some(0)
                }
                _ => None,
            }
        };
        let first = guards.iter().map(first_position).collect::<Option<Vec<_>>>()?.into_iter().max()?;
        if first == 1 && self.model.layouts[over.root].lengths.len() == 1 {
            let (item, column) = (self.model.layouts[over.root].item, self.model.column(over.root, 0));
            let mut translator = Translator::new(&mut self.model, Some(over));
            let test = translator.test(fact, true);
            let (is_uniform, mut implied) = (translator.is_uniform, Implied(translator.mentions));
            if let Some(own) = implied.0.iter().position(|mention| mention.id == item).filter(|_| is_uniform)
            {
                let is_first =
                    Test::Compare(Term::Mention(own), Relation::Equal, implied.mention(column, Use::Typical));
                self.add(Test::Any(vec![test, is_first]), implied.0, true, false);
            }
        }
        (first <= 0).then(|| fact.clone())
    }

    /// Bounds the length of a row that may hold each value only so often.
    fn limit_by_variety(&mut self, path: &Path, shape: &Shape) {
        let (times, extra) = match shape {
            Shape::Mountain => (2, -1),
            Shape::Frequency { usual, exceptions } => {
                let times = *usual.end() as i128;
                (times, exceptions.iter().map(|&own| own as i128 - times).sum())
            }
            _ => return,
        };
        if let Some((length, true)) = self.model.quantity_at(path, true) {
            let item = self.model.layouts[path.root].item;
            self.limit(length, 1, item, times, extra);
        }
    }

    /// `length * each <= times * (the number of values of item) + extra`.
    fn limit(&mut self, length: Id, each: i128, item: Id, times: i128, extra: i128) {
        let with = |operator, term, number| Term::binary(operator, term, Term::number(number));
        self.imply(|it| {
            let items = with(Operator::Multiply, it.value(length), each);
            let needed = with(Operator::Divide, with(Operator::Add, items, times - 1 - extra), times);
            Test::Compare(needed, Relation::AtMost, it.mention(item, Use::Variety))
        });
    }

    fn intervals(&mut self, root: usize, may_touch: bool) {
        let is_end = |expr: &Expr, column| matches!(expr, Expr::At(path) if path.root == root && path.steps.get(1) == Some(&Index::Fixed(column)));
        let has_width = self.rules.iter().filter_map(|rule| rule.form.condition()).any(|condition| {
            matches!(condition, Condition::Compare(start, Relation::Less, end) if is_end(start, 0) && is_end(end, 1))
        });
        let gaps = [has_width, !may_touch].map(i128::from);
        self.model.layouts[root].structure = Some(Structure::Intervals { gaps });
        let (length, start) = (self.model.layouts[root].lengths[0], self.model.column(root, 0));
        if gaps != [0, 0] {
            // Starts lie at least this far apart.
            let apart = gaps[0] + gaps[1];
            self.limit(length, apart, start, 1, apart - 1);
        }
    }

    /// Makes a test of one quantity against constants part of that quantity's set.
    fn absorb(&mut self, test: &Test, mentions: &[Mention]) -> bool {
        let (Test::In(term, allowed), [Mention { id, how: Use::Value(_) }]) = (test, mentions) else {
            return false;
        };
        let set = &mut self.model.quantities[*id].set;
        let narrowed = match term {
            Term::Mention(_) => Some(set.meet(allowed)),
            Term::Binary(Operator::Remainder, value, divisor) => match (&**value, &**divisor) {
                (Term::Mention(_), &Term::Constant(Span { low: step @ 1..=0xffff_ffff, .. })) => {
                    let remainders = allowed.within(Span::new(0, step - 1));
                    (remainders.count == 1).then(|| set.congruent(step, remainders.at(0))).flatten()
                }
                _ => None,
            },
            _ => None,
        };
        narrowed.map(|narrowed| *set = narrowed).is_some()
    }

    fn add(&mut self, test: Test, mentions: Vec<Mention>, is_uniform: bool, is_stated: bool) {
        let (index, quantities) = (self.model.predicates.len(), &self.model.quantities);
        let values =
            || mentions.iter().enumerate().filter(|(_, mention)| matches!(mention.how, Use::Value(_)));
        let targets = values().filter(|_| is_uniform).map(|(target, own)| {
            let needs = values().flat_map(|(_, other)| &quantities[other.id].needs);
            (target, needs.copied().filter(|&need| !self.is_implied(need, own.id)).collect::<Vec<_>>())
        });
        let targets: Vec<_> = targets.collect();
        let varying =
            mentions.iter().filter(|m| !quantities[m.id].is_single() || matches!(m.how, Use::Position(_)));
        let is_convex =
            test.is_convex() && mentions.iter().all(|mention| matches!(mention.how, Use::Value(_)));
        let is_local = is_stated && (!is_uniform || !is_convex || varying.count() > 1);

        let guards = targets.iter().flat_map(|(_, needs)| needs).map(|(length, _)| *length);
        for id in mentions.iter().map(|mention| mention.id).chain(guards) {
            let watchers = &mut self.model.quantities[id].watchers;
            if watchers.last() != Some(&index) {
                watchers.push(index);
            }
        }
        for (at, mention) in values().filter(|_| is_local) {
            let quantity = &mut self.model.quantities[mention.id];
            if !quantity.is_single() {
                quantity.locals.push((index, at));
            }
        }
        self.model.predicates.push(Predicate { test, mentions, targets, is_convex });
    }

    /// Whether `need` is met wherever quantity `id` has a value.
    fn is_implied(&self, (length, least): Need, id: Id) -> bool {
        let level =
            |length: Id| (self.model.quantities[length].root, self.model.quantities[length].needs.len());
        let tied = equal_to(self.rules, level(length)).1;
        self.model.quantities[id].needs.iter().any(|&(own, has)| has >= least && tied.contains(&level(own)))
    }

    fn imply(&mut self, make: impl FnOnce(&mut Implied) -> Test) {
        let mut implied = Implied::default();
        let test = make(&mut implied);
        self.add(test, implied.0, true, false);
    }

    fn membership(&mut self, subject: &Path, source: &Series) {
        if subject.steps.len() <= 1 && subject.steps.iter().all(|step| matches!(step, Index::Each { .. })) {
            self.model.memberships.push((subject.root, source.clone()));
        }
        let ids = (self.model.quantity_at(subject, false), self.model.quantity_at(&source.item, false));
        if let (Some((drawn, true)), Some((item, _))) = ids {
            self.imply(|it| Test::Compare(it.value(drawn), Relation::Equal, it.mention(item, Use::Typical)));
        }
    }

    fn series(&mut self, series: &Series, is_distinct: bool, order: Option<Order>) {
        let Series { item, own, fields } = series;
        let reach = if *own == item.names() { Reach::Whole } else { Reach::Row };
        let column = match item.steps[..] {
            [_, Index::Fixed(column)] => Some(column),
            _ => None,
        };
        let values = self.model.quantity_at(item, false).filter(|(_, is_whole)| *is_whole);
        let layout = &mut self.model.layouts[item.root];
        if reach == Reach::Whole && (column.is_some() || values.is_none() && item.steps.len() == 1) {
            layout.sorted_rows = order.map(|order| (order, column)).or(layout.sorted_rows);
        }
        if let Some((id, _)) = values {
            let quantity = &mut self.model.quantities[id];
            quantity.order =
                order.filter(|_| column.is_none()).map(|order| (order, reach)).or(quantity.order);
            if is_distinct && quantity.distinct != Some(Reach::Whole) {
                quantity.distinct = Some(reach);
            }
        } else if is_distinct && reach == Reach::Whole && item.steps.len() + 1 == layout.lengths.len() {
            layout.distinct_rows = Some(fields.unwrap_or(usize::MAX));
        }
    }

    fn graph(&mut self, graph: &Graph) {
        let nodes = self.model.add(String::new(), Role::Derived, graph.root, Span::ALL, &[]);
        let mut translator = Translator::new(&mut self.model, None);
        let (count, _) = translator.term(&graph.nodes);
        let mut implied = Implied(translator.mentions);
        let test = Test::Compare(implied.value(nodes), Relation::Equal, count);
        self.add(test, implied.0, true, false);

        let column = |expr: &Expr| match expr {
            Expr::At(Path { root, steps, .. }) if *root == graph.root => steps.get(1).cloned(),
            _ => None,
        };
        let ascending = self.rules.iter().find_map(|rule| match rule.form.condition()? {
            Condition::Compare(left, Relation::Less | Relation::AtMost, right) => {
                match (column(left)?, column(right)?) {
                    (Index::Fixed(first @ 0..=1), Index::Fixed(0..=1)) => Some(first == 0),
                    _ => None,
                }
            }
            _ => None,
        });
        let structure = Structure::Graph { nodes, base: graph.base, options: graph.options, ascending };
        self.model.layouts[graph.root].structure = Some(structure);
    }

    /// The lengths whose product is the number of values of `id`.
    fn counting(&self, id: Id) -> Vec<Need> {
        let quantity = &self.model.quantities[id];
        let is_column = quantity.role == Role::Item && self.model.layouts[quantity.root].item != id;
        quantity.needs[..quantity.needs.len() - usize::from(is_column)].to_vec()
    }

    fn total(&mut self, Total { id, of, operator, counted }: Total) {
        let lengths = self.counting(of);
        if operator == Operator::Add {
            self.imply(|it| {
                let each = if counted.is_some() {
                    Term::Constant(Span::new(0, 1))
                } else {
                    it.mention(of, Use::Typical)
                };
                let (total, product) =
                    (it.value(id), Term::binary(Operator::Multiply, it.product(&lengths), each));
                // An equality would take the mean for a whole number.
                let at_most =
                    |left: &Term, right: &Term| Test::Compare(left.clone(), Relation::AtMost, right.clone());
                Test::All(vec![at_most(&total, &product), at_most(&product, &total)])
            });
        }
        let is_never_negative = self.model.pool(of, Span::at_most(-1)).count == 0;
        match operator {
            Operator::Min => self.imply(|it| Test::Compare(it.value(id), Relation::AtMost, it.value(of))),
            Operator::Add if counted.is_some() || !is_never_negative => {}
            _ => self.imply(|it| Test::Compare(it.value(of), Relation::AtMost, it.value(id))),
        }
        if operator != Operator::Add {
            self.imply(|it| Test::Compare(it.value(id), Relation::Equal, it.mention(of, Use::Typical)));
        }
    }

    fn finish(mut self) -> Model {
        self.model.add_shapes(self.rules);
        for layout in &self.model.layouts {
            let every = self.model.quantities[layout.item].clone();
            for &(_, column) in &layout.columns {
                let column = &mut self.model.quantities[column];
                column.set = column.set.meet(&every.set);
                column.is_prime |= every.is_prime;
                column.locals.extend(&every.locals);
            }
        }
        self.model.totals.clone().into_iter().for_each(|total| self.total(total));
        for id in 0..self.model.quantities.len() {
            let quantity = self.model.quantities[id].clone();
            if let Some(reach) = quantity.distinct {
                let lengths = self.counting(id);
                let lengths =
                    &lengths[if reach == Reach::Row { lengths.len().saturating_sub(1) } else { 0 }..];
                self.imply(|it| {
                    Test::Compare(it.product(lengths), Relation::AtMost, it.mention(id, Use::Variety))
                });
            }
            if quantity.role == Role::Width {
                let (rows, only) = (self.model.layouts[quantity.root].lengths[0], |span| Set::of([span]));
                self.imply(|it| {
                    let has_rows = Test::In(it.value(rows), only(Span::at_least(1)));
                    Test::Any(vec![has_rows, Test::In(it.value(id), only(Span::point(0)))])
                });
            }
        }
        self.model.spans = self.model.quantities.iter().map(|_| Span::ALL).collect();
        self.model
    }
}
