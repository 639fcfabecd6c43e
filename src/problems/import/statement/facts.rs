//! The constraints found so far, and whether one more fits them and the examples.

use crate::inputs::constraint::is_about_answer;
use crate::inputs::constraint::rule::{Condition, Expr, Form, Relation};
use crate::inputs::generate::{DomainError, Lack};
use crate::inputs::{Constraints, Domain};
use crate::model::{Input, Interface};

/// No statement has this many, and each new line is read together with all the others.
pub const MAX_LINES: usize = 100;

#[derive(Clone)]
pub struct Facts<'a> {
    constraints: Option<Constraints>,
    pub inputs: &'a [Input],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// It means nothing for these arguments.
    Unparsed,
    /// An example breaks it.
    Broken,
    New,
    /// The constraints say it already.
    Known,
}

impl<'a> Facts<'a> {
    pub fn new(interface: &Interface, lines: &[String], inputs: &'a [Input]) -> Self {
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        Self { constraints: Constraints::parse(interface, &lines).ok(), inputs }
    }

    pub fn lines(&self) -> &[String] {
        self.constraints.as_ref().map_or(&[], Constraints::lines)
    }

    pub fn fit(&self, line: &str) -> Fit {
        let more = self.with(line).filter(|more| !is_about_answer(more.interface(), line));
        let Some((known, more)) = self.constraints.as_ref().zip(more) else {
            return Fit::Unparsed;
        };
        let methods = || std::iter::once(None).chain((0..known.methods().len()).map(Some));
        let says_nothing_new = |method| {
            more.rules(method).all(|new| known.rules(method).any(|old| implies(&old.form, &new.form)))
        };
        if !self.inputs.iter().all(|input| more.allows(input)) {
            Fit::Broken
        } else if more.roots(None).len() == known.roots(None).len()
            && methods().all(says_nothing_new)
            && (!defines_name(line) || known.lines().iter().any(|known| known.trim_end_matches('.') == line))
        {
            Fit::Known
        } else {
            Fit::New
        }
    }

    /// Whether the constraints say it already. A line that stops at a comma stands for any that starts so.
    pub fn knows(&self, line: &str) -> bool {
        match line.ends_with(',') {
            true => self.lines().iter().any(|known| known.starts_with(line)),
            false => self.fit(line) == Fit::Known,
        }
    }

    /// Whether the items of this parameter come from a set that some writer has spelled out, which the ten digits are not.
    pub fn has_few_values(&self, name: &str) -> bool {
        const FEW: usize = 16;
        let Some(constraints) = &self.constraints else { return false };
        let root = constraints.parameters().iter().position(|parameter| parameter.name == name);
        let is_item = |expr: &Expr| matches!(expr, Expr::At(path) if Some(path.root) == root);
        constraints.rules(None).filter_map(|rule| rule.form.condition()).any(|condition| match condition {
            Condition::OneOf(item, values) => is_item(item) && values.len() <= FEW && values.len() != 10,
            Condition::Compare(item, Relation::AtMost, Expr::Int(1 | 2)) => is_item(item),
            _ => false,
        })
    }

    /// Adds the line if it is new and the examples meet it, and tells whether it holds now.
    pub fn keep(&mut self, line: &str) -> bool {
        let fit = self.fit(line);
        if fit == Fit::New {
            self.add(line);
        }
        matches!(fit, Fit::New | Fit::Known)
    }

    /// Why no inputs can be generated yet.
    pub fn domain_error(&self) -> Option<DomainError> {
        Domain::new(self.constraints.as_ref()?).err()
    }

    pub fn lacks(&self) -> Vec<Lack> {
        match self.domain_error() {
            Some(DomainError::Unbounded { lacks }) => lacks,
            _ => Vec::new(),
        }
    }

    pub fn add(&mut self, line: &str) {
        self.constraints = self.with(line).or(self.constraints.take());
    }

    fn with(&self, line: &str) -> Option<Constraints> {
        let known = self.constraints.as_ref().filter(|known| known.lines().len() < MAX_LINES)?;
        let lines: Vec<_> = known.lines().iter().map(String::as_str).chain([line]).collect();
        Constraints::parse(known.interface(), &lines).ok()
    }
}

/// `n == nums.length` adds no rule, but other lines may need it.
fn defines_name(line: &str) -> bool {
    pattern!(r"^\w+ ==? | ==? [A-Za-z]\w*$|= ?\[").is_match(line)
}

/// Whether it is plain that `new` holds wherever `old` does.
fn implies(old: &Form, new: &Form) -> bool {
    use Condition::{Compare, OneOf};
    use Relation::{AtMost, Equal, Less, Unequal};
    match (old, new) {
        _ if old == new => true,
        (Form::Holds { condition: old, .. }, Form::Holds { condition: new, .. }) => match (old, new) {
            (Compare(Expr::Int(low), AtMost | Less, old), Compare(Expr::Int(bound), AtMost, new)) => {
                old == new && low >= bound
            }
            (Compare(old, AtMost | Less, Expr::Int(high)), Compare(new, AtMost, Expr::Int(bound))) => {
                old == new && high <= bound
            }
            (Compare(a, old @ (Equal | Unequal), b), Compare(c, new, d)) => old == new && a == d && b == c,
            (OneOf(old, few), OneOf(new, many)) => old == new && few.iter().all(|value| many.contains(value)),
            _ => false,
        },
        (Form::Sorted(old, strict), Form::Sorted(new, loose)) => {
            old == new && strict.descending == loose.descending && !loose.strict
        }
        (Form::Sorted(old, order), Form::Distinct(new)) => old == new && order.strict,
        _ => false,
    }
}
