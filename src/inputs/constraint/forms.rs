//! Resolves one fact into rules, and with it the named forms such as `distinct(nums)`.

use super::condition::{compare, forms_of, within};
use super::expression::{Resolved, Resolver};
use super::graph::Declaration;
use super::names::FORMS;
use super::rule::{Condition, Expr, Form, Index, Order, Path, Relation, Series, WRITTEN_NAMES};
use super::syntax::{Kind, Node};
use super::tally::{Column, Tally};
use crate::model::Type;

pub enum Fact {
    Forms(Vec<Form>),
    /// Several lines may describe one graph, so it becomes rules only when all are read.
    Graph(Box<Declaration>),
}

impl Resolver<'_> {
    pub fn fact(&mut self, node: &Node) -> Resolved<Fact> {
        let (form, arguments) = match &node.kind {
            Kind::Call(form, arguments) if FORMS.contains(&form.as_str()) => (form.as_str(), &arguments[..]),
            _ => return forms_of(node, self.condition(node)?).map(Fact::Forms),
        };
        let order = Order { descending: form.starts_with("de"), strict: form.ends_with("creasing") };
        let forms = match (form, arguments) {
            ("distinct" | "unique", [_, ..]) => self.distinct(node, arguments)?,
            ("sorted" | "increasing" | "descending" | "decreasing", [subject]) => match self.columns(subject)
            {
                Some(columns) => {
                    self.across_calls(node, columns, Tally::Last, |own, last| order.between(last, own))?
                }
                None => vec![Form::Sorted(self.series(subject)?, order)],
            },
            ("permutation", [subject, first @ ..]) if first.len() < 2 => {
                self.permutation(subject, first.first())?
            }
            ("parents", [subject, first @ ..]) if first.len() < 2 => self.parents(subject, first.first())?,
            ("tree", [subject]) if self.path(subject)?.ty.depth() == 1 => self.parents(subject, None)?,
            ("tree" | "graph", [edges, rest @ ..]) => {
                return self.graph(form == "tree", edges, rest).map(|graph| Fact::Graph(graph.into()));
            }
            _ => self.shape(node, form, arguments)?,
        };
        Ok(Fact::Forms(forms))
    }

    /// The items of an array, or the values at a place such as `edges[i][0]`.
    pub(super) fn series(&mut self, node: &Node) -> Resolved<Series> {
        let (path, across) = match &node.kind {
            Kind::Group("(" | "[", fields) => return self.leading_fields(node, fields),
            Kind::Call(name, inner) if name == "across" && inner.len() == 1 => (self.path(&inner[0])?, true),
            Kind::Call(name, inner) if name == "column" && inner.len() == 2 => {
                let (rows, column) = (self.path(&inner[0])?, self.path(&inner[1])?);
                if rows.root != column.root {
                    return Err(node.error("that is not a field of this array"));
                }
                (column, true)
            }
            Kind::Call(name, _) => (self.path(node)?, name == "items"),
            _ => (self.path(node)?, false),
        };
        match path.items().filter(|_| !across || path.names() == 0) {
            Some(item) => Ok(Series { own: item.names() & !path.names(), item, fields: None }),
            None if path.names() == 0 => Err(node.error(format!("expected an array, not one {}", path.ty))),
            // The nodes of one tree or list are a series, however many there are.
            None if matches!(&node.kind, Kind::Field(..)) => Ok(Series {
                own: 1 << (WRITTEN_NAMES.len() + path.steps.len() - 1),
                item: path,
                fields: None,
            }),
            None => Ok(Series { own: path.names(), item: path, fields: None }),
        }
    }

    /// The rows, judged by the fields in `(u, v)`.
    fn leading_fields(&mut self, node: &Node, fields: &[Node]) -> Resolved<Series> {
        let mut rows: Option<Path> = None;
        for (column, field) in fields.iter().enumerate() {
            let mut row = self.path(field)?;
            row.ty = Type::array(row.ty);
            let is_in_place = row.steps.pop() == Some(Index::Fixed(column)) && row.names() != 0;
            if !is_in_place || rows.get_or_insert_with(|| row.clone()) != &row {
                return Err(field.error("expected the first fields of one array's rows, in order"));
            }
        }
        let item = rows.ok_or_else(|| node.error("expected fields"))?;
        Ok(Series { own: item.names(), item, fields: Some(fields.len()) })
    }

    fn distinct(&mut self, node: &Node, subjects: &[Node]) -> Resolved<Vec<Form>> {
        let columns: Option<Vec<_>> = subjects.iter().map(|subject| self.columns(subject)).collect();
        let is_one_call = subjects.len() > 1 && subjects.iter().all(|subject| subject.name().is_some());
        if let Some(columns) = columns.filter(|_| !is_one_call) {
            return self.across_calls(node, columns.concat(), Tally::Seen, |own, seen| {
                Condition::Not(Condition::Seen(own, seen.path().map_or(0, |path| path.root)).into())
            });
        }
        if let [subject] = subjects {
            return Ok(vec![Form::Distinct(self.series(subject)?)]);
        }
        let mut forms = Vec::new();
        for (at, left) in subjects.iter().enumerate() {
            let value = self.expr(left)?;
            if matches!(&value, Expr::At(path) if path.ty.depth() > 0) || value.free_names() != 0 || at > 16 {
                return Err(node
                    .error("this can be read two ways; write `a != b`, or `distinct(a)` and `distinct(b)`"));
            }
            for right in &subjects[..at] {
                let unequal = compare((left, value.clone()), Relation::Unequal, (right, self.expr(right)?))?;
                forms.extend(forms_of(node, unequal)?);
            }
        }
        Ok(forms)
    }

    /// Holds this method's argument among `columns` to a tally of the earlier ones.
    fn across_calls(
        &mut self,
        node: &Node,
        columns: Vec<Column>,
        tally: fn(Vec<Column>) -> Tally,
        condition: impl Fn(Expr, Expr) -> Condition,
    ) -> Resolved<Vec<Form>> {
        let own = columns.iter().find(|column| Some(column.method) == self.method);
        let own = own.ok_or_else(|| node.error("this is an argument of another method").elsewhere())?;
        let argument = Path::whole(self.scope.shared().len() + own.argument, own.ty(self.scope.methods()));
        self.names_argument = true;
        forms_of(node, condition(Expr::At(argument), self.tally(tally(columns))))
    }

    /// An array of integers, its items, and the number from which they count.
    fn numbered(&mut self, subject: &Node, first: Option<&Node>) -> Resolved<(Path, Path, i64)> {
        let path = self.path(subject)?;
        let items = path.items().filter(|items| matches!(items.ty, Type::Int | Type::Long));
        let items = items.ok_or_else(|| subject.error("expected an array of integers"))?;
        match first.map(|first| self.expr(first)).transpose()? {
            None => Ok((path, items, 0)),
            Some(Expr::Int(base @ -1_000_000..=1_000_000)) => Ok((path, items, base as i64)),
            Some(_) => Err(first.unwrap_or(subject).error("expected the first number, such as 0 or 1")),
        }
    }

    fn permutation(&mut self, subject: &Node, first: Option<&Node>) -> Resolved<Vec<Form>> {
        let (path, items, base) = self.numbered(subject, first)?;
        let mut forms = forms_of(subject, within(&items, base, Expr::Length(path).plus(base)))?;
        forms.push(Form::Distinct(self.series(subject)?));
        Ok(forms)
    }

    fn parents(&mut self, subject: &Node, first: Option<&Node>) -> Resolved<Vec<Form>> {
        let (path, items, base) = self.numbered(subject, first)?;
        if !path.steps.is_empty() || path.ty.depth() != 1 || !(0..=1).contains(&base) {
            return Err(subject.error("expected a parameter that is an array of nodes numbered from 0 or 1"));
        }
        let (root, length) = (path.root, Expr::Length(path));
        let has_root = Condition::Compare(Expr::Int(1), Relation::AtMost, length.clone());
        let mut forms = vec![Form::Parents { root, base }];
        let in_range = within(&items, -1, length.plus(base));
        forms.extend(forms_of(subject, Condition::All(vec![has_root, in_range]))?);
        Ok(forms)
    }
}
