//! Resolves the named forms that give a string, an array or a tree a shape, with the lengths that follow from it.

use super::automaton::Automaton;
use super::condition::{forms_of, one_of};
use super::expression::{Resolved, Resolver, descend};
use super::rule::{Condition, Expr, Form, Index, Operator, Path, Relation, TreeShape};
use super::shape::Shape;
use super::syntax::{Kind, Node};
use super::traversal::Traversal;
use crate::model::{Type, Value};

const WORDS: &str = "([^ ]+( [^ ]+)*)?";
const TRIMMED: &str = "(?s)([^ ](.*[^ ])?)?";
const MAX_FREQUENCY: i128 = 1_000_000;

/// Whether a value of this type holds integers or characters, in an order.
fn is_sequence(ty: &Type) -> bool {
    matches!(ty, Type::String | Type::ListNode)
        || matches!(ty.item(), Some(Type::Int | Type::Long | Type::Char))
}

fn compare(left: Expr, relation: Relation, right: i128) -> Condition {
    Condition::Compare(left, relation, Expr::Int(right))
}

fn remainder(length: Expr, by: usize, left: usize) -> Condition {
    compare(
        Expr::binary(Operator::Remainder, length, Expr::Int(by as i128)),
        Relation::Equal,
        (left % by) as i128,
    )
}

/// The shape comes first, since its message says more than that of a length.
fn with_facts(node: &Node, form: Form, facts: Vec<Condition>) -> Resolved<Vec<Form>> {
    Ok([vec![form], forms_of(node, Condition::All(facts))?].concat())
}

impl Resolver<'_> {
    pub fn shape(&mut self, node: &Node, form: &str, arguments: &[Node]) -> Resolved<Vec<Form>> {
        match (form, arguments) {
            ("matches", [subject, pattern @ Node { kind: Kind::Text(text), .. }]) => {
                self.pattern(subject, pattern, text)
            }
            ("words", [subject]) => self.pattern(subject, node, WORDS),
            ("trimmed", [subject]) => self.pattern(subject, node, TRIMMED),
            ("balanced", [subject]) => {
                Ok(vec![Form::Shape { path: self.text(subject)?, shape: Shape::Balanced, other: None }])
            }
            ("palindrome", [subject]) => self.shaped(subject, Shape::Palindrome, None),
            ("rotated", [subject]) => self.shaped(subject, Shape::Rotated, None),
            ("mountain", [subject]) => self.shaped(subject, Shape::Mountain, Some(3)),
            ("majority", [subject]) => self.shaped(subject, Shape::Majority, Some(1)),
            ("preorder", [subject]) => {
                let mut forms = self.shaped(subject, Shape::Preorder, None)?;
                forms.push(Form::Distinct(self.series(subject)?));
                Ok(forms)
            }
            ("traversals", [first, second]) => self.traversals(first, second),
            ("date", [subject, first, last]) => self.date(subject, first, last),
            ("frequency", [subject, usual, exceptions @ ..]) => self.frequency(subject, usual, exceptions),
            ("anagram", [subject, other]) => self.related(subject, Shape::Anagram, other),
            ("subsequence", [subject, other]) => self.related(subject, Shape::Subsequence, other),
            ("substring", [subject, other]) => self.related(subject, Shape::Substring, other),
            ("subset", [subject, other]) => self.related(subject, Shape::Subset, other),
            ("disjoint", [subject, other]) => self.related(subject, Shape::Disjoint, other),
            ("no_leading_zeros", [subject]) => self.no_leading_zeros(subject, false),
            ("no_leading_zeros", [subject, option]) if option.name() == Some("reversed") => {
                self.no_leading_zeros(subject, true)
            }
            ("nonoverlapping", [subject]) => self.intervals(subject, false),
            ("nonoverlapping", [subject, option]) if option.name() == Some("touching") => {
                self.intervals(subject, true)
            }
            ("prime", [subject]) => match descend(self.path(subject)?, |_| true) {
                path if matches!(path.ty, Type::Int | Type::Long) => {
                    let least = Condition::Compare(Expr::Int(2), Relation::AtMost, Expr::At(path.clone()));
                    with_facts(node, Form::Prime(path), vec![least])
                }
                _ => Err(subject.error("only integers can be prime")),
            },
            ("bst", [subject]) => self.tree_shape(subject, TreeShape::Search),
            ("complete", [subject]) => self.tree_shape(subject, TreeShape::Complete),
            ("full", [subject]) => self.tree_shape(subject, TreeShape::Full),
            ("perfect", [subject]) => self.tree_shape(subject, TreeShape::Perfect),
            _ => Err(node.error(format!("`{form}` cannot take these arguments"))),
        }
    }

    fn shaped(&mut self, subject: &Node, shape: Shape, least_length: Option<i128>) -> Resolved<Vec<Form>> {
        let path = self.sequence(subject)?;
        let at_least =
            |least| Condition::Compare(Expr::Int(least), Relation::AtMost, Expr::Length(path.clone()));
        let facts = Vec::from_iter(least_length.map(at_least));
        with_facts(subject, Form::Shape { path, shape, other: None }, facts)
    }

    fn sequence(&mut self, node: &Node) -> Resolved<Path> {
        match self.path(node)? {
            path if is_sequence(&path.ty) => Ok(path),
            path => Err(node
                .error(format!("expected a string, or an array of integers or characters, not {}", path.ty))),
        }
    }

    /// A string, or each string of an array.
    fn text(&mut self, node: &Node) -> Resolved<Path> {
        match descend(self.path(node)?, |ty| !is_sequence(ty)) {
            path if path.items().is_some_and(|item| item.ty == Type::Char) => Ok(path),
            _ => Err(node.error("expected a string or an array of strings")),
        }
    }

    pub(super) fn pattern(&mut self, subject: &Node, node: &Node, pattern: &str) -> Resolved<Vec<Form>> {
        let (path, automaton) =
            (self.text(subject)?, Automaton::new(pattern).map_err(|why| node.error(why))?);
        let alphabet = path.items().zip(automaton.alphabet());
        let alphabet =
            alphabet.map(|(item, codes)| one_of(Expr::At(item), codes.into_iter().map(Value::Int).collect()));
        with_facts(
            node,
            Form::Shape { path, shape: Shape::Pattern(automaton.into()), other: None },
            Vec::from_iter(alphabet),
        )
    }

    fn frequency(&mut self, subject: &Node, usual: &Node, exceptions: &[Node]) -> Resolved<Vec<Form>> {
        let path = self.sequence(subject)?;
        let mut times = |node: &Node| match self.number(node)? {
            Expr::Int(times @ 1..=MAX_FREQUENCY) => Ok(times as usize),
            _ => Err(node.error("expected how often a value occurs, such as 2")),
        };
        let usual = match &usual.kind {
            Kind::Group("[", ends) if ends.len() == 2 => times(&ends[0])?..=times(&ends[1])?,
            _ => times(usual)?..=times(usual)?,
        };
        let exceptions = exceptions.iter().map(times).collect::<Resolved<Vec<_>>>()?;
        let (length, taken) = (Expr::Length(path.clone()), exceptions.iter().sum::<usize>());
        let mut facts = vec![Condition::Compare(Expr::Int(taken as i128), Relation::AtMost, length.clone())];
        facts.extend((usual.start() == usual.end()).then(|| remainder(length, *usual.start(), taken)));
        with_facts(
            subject,
            Form::Shape { path, shape: Shape::Frequency { usual, exceptions }, other: None },
            facts,
        )
    }

    /// The names tell the orders. The later parameter is the one that is shaped.
    fn traversals(&mut self, first: &Node, second: &Node) -> Resolved<Vec<Form>> {
        let mut both = Vec::new();
        for node in [first, second] {
            let order = node.name().and_then(Traversal::named);
            let order = order
                .ok_or_else(|| node.error("expected a parameter whose name starts with pre, in or post"))?;
            both.push((self.sequence(node)?, order, node));
        }
        both.sort_by_key(|(path, ..)| path.root);
        let ((path, own, later), (other, others, earlier)) = (both.remove(1), both.remove(0));
        let mut forms = self.related(later, Shape::Anagram, earlier)?;
        forms.extend([
            Form::Distinct(self.series(earlier)?),
            Form::Shape { path, shape: Shape::Traversal([own, others]), other: Some(other) },
        ]);
        Ok(forms)
    }

    fn related(&mut self, subject: &Node, shape: Shape, second: &Node) -> Resolved<Vec<Form>> {
        let (path, other) = (self.path(subject)?, self.path(second)?);
        let item_type = |path: &Path| path.items().map(|item| item.ty);
        if matches!(shape, Shape::Subset | Shape::Disjoint)
            && !(is_sequence(&path.ty) && is_sequence(&other.ty))
        {
            // Strings and rows are looked up whole, as by `words[i] in list`.
            let each = subject.with(Kind::Call("each".to_owned(), vec![subject.clone()]));
            let among = self.membership(if path.ty == other.ty { &each } else { subject }, second)?;
            return forms_of(
                subject,
                if shape == Shape::Subset { among } else { Condition::Not(among.into()) },
            );
        }
        let (path, other) = (self.sequence(subject)?, self.sequence(second)?);
        if (item_type(&path) == Some(Type::Char)) != (item_type(&other) == Some(Type::Char)) {
            return Err(second.error(format!("cannot compare {} with {}", path.ty, other.ty)));
        }
        if other.names() & !path.names() != 0 {
            return Err(
                second.error("this runs over positions that the first argument does not; put it first")
            );
        }
        let lengths =
            |relation| Condition::Compare(Expr::Length(path.clone()), relation, Expr::Length(other.clone()));
        let facts = match shape {
            Shape::Anagram => vec![lengths(Relation::Equal)],
            Shape::Subsequence | Shape::Substring => vec![lengths(Relation::AtMost)],
            _ => Vec::new(),
        };
        with_facts(subject, Form::Shape { path, shape, other: Some(other) }, facts)
    }

    fn no_leading_zeros(&mut self, subject: &Node, is_reversed: bool) -> Resolved<Vec<Form>> {
        let digits = descend(self.path(subject)?, |ty| !is_sequence(ty));
        let length = Expr::Length(digits.clone());
        let place = if is_reversed { Index::Computed(length.clone().plus(-1)) } else { Index::Fixed(0) };
        let first =
            digits.step(place).ok_or_else(|| subject.error("expected a string or an array of digits"))?;
        let zero = if first.ty == Type::Char { '0' as i128 } else { 0 };
        let choices =
            vec![compare(Expr::At(first), Relation::Unequal, zero), compare(length, Relation::Equal, 1)];
        forms_of(subject, Condition::Any(choices))
    }

    fn intervals(&mut self, subject: &Node, may_touch: bool) -> Resolved<Vec<Form>> {
        let path = self.path(subject)?;
        let row = path
            .items()
            .filter(|row| path.steps.is_empty() && matches!(row.ty.item(), Some(Type::Int | Type::Long)));
        let ends = row.and_then(|row| Some((row.step(Index::Fixed(0))?, row.step(Index::Fixed(1))?, row)));
        let (start, end, row) = ends.ok_or_else(|| {
            subject.error("expected a parameter of type int[][], with a row for each interval")
        })?;
        let facts = vec![
            Condition::Compare(Expr::Int(2), Relation::AtMost, Expr::Length(row)),
            Condition::Compare(Expr::At(start), Relation::AtMost, Expr::At(end)),
        ];
        with_facts(subject, Form::Intervals { root: path.root, may_touch }, facts)
    }

    fn tree_shape(&mut self, subject: &Node, shape: TreeShape) -> Resolved<Vec<Form>> {
        let tree = descend(self.path(subject)?, |ty| ty.depth() > 0);
        if tree.ty != Type::TreeNode {
            return Err(subject.error("only a TreeNode can have this shape"));
        }
        let nodes = Expr::Length(tree.clone());
        let facts = match shape {
            TreeShape::Full => {
                vec![Condition::Any(vec![remainder(nodes.clone(), 2, 1), compare(nodes, Relation::Equal, 0)])]
            }
            TreeShape::Perfect => {
                vec![one_of(nodes, (0..62).map(|height| Value::Int((1 << height) - 1)).collect())]
            }
            _ => Vec::new(),
        };
        with_facts(subject, Form::Tree(tree, shape), facts)
    }
}
