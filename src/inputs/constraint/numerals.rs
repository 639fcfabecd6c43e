//! Strings that spell a number or a date: `int(s) <= 10^100` and `date(s, 1971, 2100)`.

use std::ops::RangeInclusive;

use super::expression::{Resolved, Resolver};
use super::rule::{Condition, Expr, Form, Operator, Relation};
use super::syntax::{Kind, Node};
use crate::model::Type;

const NUMERAL: &str = "0|[1-9][0-9]*";
const MAX_DIGITS: i128 = 1_000_000;
const MAX_YEARS: i128 = 1000;
const DAYS: &str = "(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31";

/// A number's digits, and how many they are.
struct Numeral(Expr, Expr);

fn spelled(node: &Node) -> Option<&Node> {
    match &node.kind {
        Kind::Call(function, arguments) if function == "int" && arguments.len() == 1 => arguments.first(),
        _ => None,
    }
}

impl Resolver<'_> {
    /// A comparison of which a side is `int(s)`. It goes by length and then by digits, so no number is too long.
    pub fn numeral_comparison(
        &mut self,
        left: &Node,
        relation: Relation,
        right: &Node,
    ) -> Resolved<Option<Condition>> {
        if spelled(left).or(spelled(right)).is_none() {
            return Ok(None);
        }
        let (Numeral(first, first_length), Numeral(second, second_length)) =
            (self.numeral(left)?, self.numeral(right)?);
        let by_digits = Condition::Compare(first, relation, second);
        let by_length = |relation| Condition::Compare(first_length.clone(), relation, second_length.clone());
        Ok(Some(match relation {
            Relation::Equal | Relation::Unequal => by_digits,
            _ => Condition::All(vec![
                by_length(Relation::AtMost),
                Condition::Any(vec![by_length(Relation::Less), by_digits]),
            ]),
        }))
    }

    fn numeral(&mut self, node: &Node) -> Resolved<Numeral> {
        let Some(subject) = spelled(node) else {
            let digits = self.digits(node)?;
            let length = Expr::Int(digits.len() as i128);
            return Ok(Numeral(Expr::Text(digits), length));
        };
        let path = self.path(subject)?;
        if path.ty != Type::String {
            return Err(subject.error("`int` takes a string of digits"));
        }
        let forms = self.pattern(subject, node, NUMERAL)?;
        self.implied.extend(forms);
        Ok(Numeral(Expr::At(path.clone()), Expr::Length(path)))
    }

    /// Those of a constant, which may be a power of ten of any size.
    fn digits(&mut self, node: &Node) -> Resolved<String> {
        if let Kind::Binary(Operator::Power, base, exponent) = &node.kind
            && let (Kind::Int(10), Kind::Int(zeros @ 0..=MAX_DIGITS)) = (&base.kind, &exponent.kind)
        {
            return Ok(format!("1{}", "0".repeat(*zeros as usize)));
        }
        match self.expr(node)? {
            Expr::Int(number @ 0..) => Ok(number.to_string()),
            _ => Err(node.error("expected another `int`, or a constant that is not negative")),
        }
    }

    /// A day of the Gregorian calendar as YYYY-MM-DD, in the years from `first` to `last`.
    pub fn date(&mut self, subject: &Node, first: &Node, last: &Node) -> Resolved<Vec<Form>> {
        match (self.number(first)?, self.number(last)?) {
            (Expr::Int(from @ 1..), Expr::Int(to @ ..10_000)) if (0..MAX_YEARS).contains(&(to - from)) => {
                self.pattern(subject, last, &dates(from..=to))
            }
            _ => {
                Err(last.error(format!("expected the first year and the last, less than {MAX_YEARS} apart")))
            }
        }
    }
}

fn dates(years: RangeInclusive<i128>) -> String {
    let any_of = |is_wanted: fn(&i128) -> bool| {
        years.clone().filter(is_wanted).map(|year| format!("{year:04}")).collect::<Vec<_>>().join("|")
    };
    let leap = any_of(|year| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    let leap_days = if leap.is_empty() { leap } else { format!("|({leap})-02-29") };
    format!("({})-({DAYS}){leap_days}", any_of(|_| true))
}
