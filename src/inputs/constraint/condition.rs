//! Resolves comparisons and sets.

use super::eval::order;
use super::expression::{Resolved, Resolver, descend, is_number, not_a_number};
use super::rule::{Condition, Expr, Form, Index, Operator, Order, Path, Relation, Series, item_type};
use super::syntax::{Kind, Node};
use super::tally::Tally;
use crate::model::{Type, Value, did_you_mean};

const ALPHABETS: [(&str, &[(char, char)]); 8] = [
    ("lowercase", &[('a', 'z')]),
    ("uppercase", &[('A', 'Z')]),
    ("letters", &[('A', 'Z'), ('a', 'z')]),
    ("digits", &[('0', '9')]),
    ("spaces", &[(' ', ' ')]),
    ("symbols", &[('!', '/'), (':', '@'), ('[', '`'), ('{', '~')]),
    ("vowels", &[('a', 'a'), ('e', 'e'), ('i', 'i'), ('o', 'o'), ('u', 'u')]),
    ("printable", &[(' ', '~')]),
];

impl Resolver<'_> {
    pub fn condition(&mut self, node: &Node) -> Resolved<Condition> {
        match &node.kind {
            Kind::Compare(left, relation, right) => self.comparison(left, *relation, right),
            Kind::In(subject, set) => self.membership(subject, set),
            Kind::All(parts) if parts.len() == 1 => self.condition(&parts[0]),
            Kind::All(parts) => self.conditions(parts).map(Condition::All),
            Kind::Any(parts) => self.conditions(parts).map(Condition::Any),
            Kind::Not(inner) => Ok(Condition::Not(self.condition(inner)?.into())),
            Kind::Name(name) if name == "nonempty" => self.nonempty(node),
            _ => match self.expr(node)? {
                Expr::At(flag) if flag.ty == Type::Bool => {
                    Ok(Condition::Compare(Expr::At(flag), Relation::Equal, Expr::Int(1)))
                }
                _ => Err(node.error("expected a comparison, such as `1 <= n <= 100`")),
            },
        }
    }

    fn conditions(&mut self, nodes: &[Node]) -> Resolved<Vec<Condition>> {
        nodes.iter().map(|node| self.condition(node)).collect()
    }

    fn comparison(&mut self, left: &Node, relation: Relation, right: &Node) -> Resolved<Condition> {
        if let Some(condition) = self.numeral_comparison(left, relation, right)? {
            return Ok(condition);
        }
        let equal = match (&left.kind, &right.kind) {
            (Kind::Group("[" | "(", lefts), Kind::Group("[" | "(", rights))
                if lefts.len() == rights.len() =>
            {
                let pairs = lefts.iter().zip(rights);
                pairs.map(|(left, right)| self.comparison(left, Relation::Equal, right)).collect()
            }
            (_, Kind::Group("[" | "(", fields)) => self.fields(left, fields, relation),
            (Kind::Group("[" | "(", fields), _) => self.fields(right, fields, relation),
            _ => {
                let sides = (self.expr(left)?, self.expr(right)?);
                return compare((left, sides.0), relation, (right, sides.1));
            }
        };
        match relation {
            Relation::Equal => equal.map(Condition::All),
            Relation::Unequal => Ok(Condition::Not(Condition::All(equal?).into())),
            _ => Err(left.error("lists can only be compared by `==` and `!=`")),
        }
    }

    /// What `row == [a, b]` says: a length, and the value of each field that it does not merely name.
    fn fields(&mut self, row: &Node, fields: &[Node], relation: Relation) -> Resolved<Vec<Condition>> {
        let path = self.path(row)?;
        let length = Expr::Int(fields.len() as i128);
        let mut facts = vec![Condition::Compare(Expr::Length(path.clone()), Relation::Equal, length)];
        path.ty.item().ok_or_else(|| row.error(format!("this {} has no fields", path.ty)))?;
        for (column, field) in fields.iter().enumerate() {
            let place = Expr::At(path.step(Index::Fixed(column)).unwrap_or_else(|| path.clone()));
            let value = self.expr(field)?;
            if value == place {
                continue;
            }
            if let Some(name) = field.name().filter(|_| relation == Relation::Equal && value.path().is_some())
            {
                return Err(field
                    .error(format!("`{name}` already names something else; give this field another name")));
            }
            facts.push(compare((row, place), Relation::Equal, (field, value))?);
        }
        Ok(facts)
    }

    pub fn membership(&mut self, subject: &Node, set: &Node) -> Resolved<Condition> {
        let value = self.expr(subject)?;
        let items = |enter: fn(&Type) -> bool| match value.clone() {
            Expr::At(path) => Expr::At(descend(path, enter)),
            other => other,
        };
        if let Kind::Group(bracket, entries) = &set.kind {
            let value = items(|ty| *ty != Type::String);
            return match (*bracket, &entries[..]) {
                ("[", [low, high]) if is_number(&value) => Ok(Condition::All(vec![
                    Condition::Compare(self.number(low)?, Relation::AtMost, value.clone()),
                    Condition::Compare(value, Relation::AtMost, self.number(high)?),
                ])),
                ("(", [_, _]) => Err(set.error("write a range as `[1, 9]` and a set as `{1, 9}`")),
                _ => self.one_of(subject, &value, entries),
            };
        }
        if let Some(columns) = self.columns(set).filter(|_| set.name().is_none()) {
            let tally = self.tally(Tally::Seen(columns));
            let root = tally.path().map_or(0, |path| path.root);
            compare((subject, value.clone()), Relation::Equal, (set, tally))?;
            return Ok(Condition::Seen(value, root));
        }
        let source = match (self.path(set), alphabet(set)) {
            (Ok(source), _) => source,
            (_, Ok(chars)) => {
                let value = items(|_| true);
                if !is_char(&value) {
                    return Err(subject.error("only strings and characters have an alphabet"));
                }
                return Ok(one_of(value, chars.chars().map(|c| Value::Int(c as i64)).collect()));
            }
            (Err(_), Err(error)) if *items(|_| true).path().map_or(&Type::Void, |p| &p.ty) == Type::Char => {
                return Err(error);
            }
            (Err(error), _) => return Err(error),
        };
        let wanted = value.path().map(|path| &path.ty);
        let item = descend(source, |ty| Some(ty) != wanted);
        if item.steps.is_empty() {
            return Err(set.error("expected an array, a set such as `{1, 2}` or a range such as `[1, 9]`"));
        }
        compare((subject, value.clone()), Relation::Equal, (set, Expr::At(item.clone())))?;
        Ok(Condition::Among(value, Series { own: item.names(), item, fields: None }))
    }

    fn one_of(&mut self, subject: &Node, value: &Expr, entries: &[Node]) -> Resolved<Condition> {
        let mut choices = Vec::new();
        for entry in entries {
            choices.push(compare((subject, value.clone()), Relation::Equal, (entry, self.expr(entry)?))?);
        }
        Ok(as_set(&choices).unwrap_or(Condition::Any(choices)))
    }
}

/// `x == 1 or x == 2` as `x in {1, 2}`.
fn as_set(choices: &[Condition]) -> Option<Condition> {
    let Condition::Compare(subject, ..) = choices.first()? else { return None };
    let constants = choices.iter().map(|choice| match choice {
        Condition::Compare(same, Relation::Equal, constant) if same == subject => match constant {
            Expr::Int(number) => i64::try_from(*number).ok().map(Value::Int),
            Expr::Text(text) => Some(Value::Str(text.clone())),
            _ => None,
        },
        _ => None,
    });
    Some(one_of(subject.clone(), constants.collect::<Option<_>>()?))
}

pub fn one_of(subject: Expr, mut values: Vec<Value>) -> Condition {
    values.sort_by(order);
    values.dedup();
    Condition::OneOf(subject, values)
}

fn alphabet(node: &Node) -> Resolved<String> {
    match &node.kind {
        Kind::Text(chars) => Ok(chars.clone()),
        Kind::Binary(Operator::Add, left, right) => Ok(alphabet(left)? + &alphabet(right)?),
        _ => {
            let name = node.name().unwrap_or_default();
            let (_, ranges) = ALPHABETS.iter().find(|(known, _)| *known == name).ok_or_else(|| {
                let names = ALPHABETS.map(|(known, _)| known);
                let close = did_you_mean(name, names);
                node.error(format!(
                    "expected characters in quotes or an alphabet ({}){close}",
                    names.join(", ")
                ))
            })?;
            Ok(ranges.iter().flat_map(|&(first, last)| first..=last).collect())
        }
    }
}

fn is_char(expr: &Expr) -> bool {
    matches!(expr, Expr::At(Path { ty: Type::Char, .. }))
}

/// A comparison of two sides whose types agree. A literal beside a character becomes its code.
pub fn compare(left: (&Node, Expr), relation: Relation, right: (&Node, Expr)) -> Resolved<Condition> {
    let as_char = |(node, expr): (&Node, Expr)| match &expr {
        Expr::Text(text) if text.chars().count() == 1 => Ok(Expr::Int(text.chars().map(|c| c as i128).sum())),
        Expr::Int(digit @ 0..=9) => Ok(Expr::Int('0' as i128 + digit)),
        _ if is_char(&expr) => Ok(expr),
        _ => Err(node.error("expected one character, in quotes")),
    };
    let type_of = |expr: &Expr| expr.path().map_or(Type::String, |path| path.ty.clone());
    match (is_number(&left.1), is_number(&right.1)) {
        _ if is_char(&left.1) || is_char(&right.1) => {
            Ok(Condition::Compare(as_char(left)?, relation, as_char(right)?))
        }
        (true, false) => Err(not_a_number(right.0, &right.1)),
        (false, true) => Err(not_a_number(left.0, &left.1)),
        (false, false) if type_of(&left.1) != type_of(&right.1) => {
            Err(right.0.error(format!("cannot compare {} with {}", type_of(&left.1), type_of(&right.1))))
        }
        (false, false) if matches!(relation, Relation::Less | Relation::AtMost) => Err(left.0.error(
            "whole arrays and strings can only be compared by `==` and `!=`; compare lengths or items",
        )),
        _ => Ok(Condition::Compare(left.1, relation, right.1)),
    }
}

/// `low <= item < end`.
pub fn within(item: &Path, low: i64, end: Expr) -> Condition {
    Condition::All(vec![
        Condition::Compare(Expr::Int(low.into()), Relation::AtMost, Expr::At(item.clone())),
        Condition::Compare(Expr::At(item.clone()), Relation::Less, end),
    ])
}

/// The rules that say `condition`, in the forms from which inputs are built directly.
pub fn forms_of(node: &Node, condition: Condition) -> Resolved<Vec<Form>> {
    let condition = match condition {
        Condition::All(parts) => {
            let forms: Resolved<Vec<_>> = parts.into_iter().map(|part| forms_of(node, part)).collect();
            return Ok(forms?.concat());
        }
        Condition::Any(choices) => as_set(&choices).unwrap_or(Condition::Any(choices)),
        Condition::Compare(left, Relation::Equal, right) if left == right => return Ok(Vec::new()),
        other => other,
    };
    if let Some(sorted) = as_sorted(&condition) {
        return Ok(vec![sorted]);
    }
    let has_array = condition.quantities().iter().any(|quantity| quantity.free_names() != 0);
    let form = Form::holds(condition).ok_or_else(|| {
        node.error(if has_array {
            "this compares all pairs of positions; use `distinct` or `sorted`, or one index name for both"
        } else {
            "`i`, `j` and `k` are not parameters, and here they are no position in an array either"
        })
    });
    Ok(vec![form?])
}

/// `nums[i] < nums[i + 1]` as `increasing(nums)`.
fn as_sorted(condition: &Condition) -> Option<Form> {
    let Condition::Compare(Expr::At(left), relation @ (Relation::Less | Relation::AtMost), Expr::At(right)) =
        condition
    else {
        return None;
    };
    let (Index::Each { name, offset }, start) = left.steps.split_last()? else { return None };
    let (Index::Each { name: other, offset: next }, other_start) = right.steps.split_last()? else {
        return None;
    };
    let offsets = (*offset.min(next), *offset.max(next));
    let is_neighbour = left.root == right.root && start == other_start && name == other;
    let item = if *offset == 0 { left } else { right };
    let order = Order { descending: offset > next, strict: *relation == Relation::Less };
    let is_series = item_type(&left.ty).is_none() && left.names().count_ones() as usize == left.steps.len();
    (is_neighbour && is_series && matches!(offsets, (0, 1) | (-1, 0)))
        .then(|| Form::Sorted(Series { item: item.clone(), own: 1 << name, fields: None }, order))
}
