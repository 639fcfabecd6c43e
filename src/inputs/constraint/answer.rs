//! The lines that speak of the `answer`. Only a solution can tell whether an input meets them.

use super::error::{ConstraintError, LineError};
use super::eval::{Frame, indexable};
use super::read::read;
use super::rule::{Condition, Expr, Path, Relation, Rule};
use super::syntax::Kind;
use super::{lex, parser};
use crate::model::{Interface, Parameter, Type, Value};

const NAME: &str = "answer";

#[derive(Debug, Clone, Default)]
pub struct AnswerRules {
    /// Their roots are the parameters, and then the answer.
    rules: Vec<Rule>,
    /// The line of each `fits(answer, BITS)`, with its bits.
    widths: Vec<(usize, u32)>,
    /// The first line that an answer which has wrapped round could seem to meet.
    pub bounding_line: Option<usize>,
}

pub fn is_about_answer(interface: &Interface, line: &str) -> bool {
    let is_named = |tokens: Vec<_>| tokens.iter().any(|(token, _)| *token == lex::Token::Word(NAME.into()));
    let mut parameters = interface.signatures().into_iter().flat_map(|member| &member.parameters);
    line.contains(NAME) && parameters.all(|it| it.name != NAME) && lex::tokens(line).is_ok_and(is_named)
}

impl AnswerRules {
    pub fn read(interface: &Interface, lines: &[&str]) -> Result<Self, ConstraintError> {
        let own = (0..lines.len()).filter(|&at| is_about_answer(interface, lines[at]));
        let (mut widths, mut others) = (Vec::new(), Vec::new());
        for at in own {
            match width(lines[at]).map_err(|error| error.on_line(at))? {
                Some(bits) => widths.push((at, bits)),
                None => others.push(at),
            }
        }
        let mut rules = Vec::new();
        if let Some(&first) = others.first() {
            let mut function = match interface {
                Interface::Function(function) if function.returns != Type::Void => function.clone(),
                _ => {
                    let message =
                        "only a function's result can be compared; here, only `fits(answer, 32)` works";
                    return Err(LineError::new(0..lines[first].len(), message).on_line(first));
                }
            };
            function.parameters.push(Parameter { name: NAME.to_owned(), ty: function.returns.clone() });
            let is_wanted = |at| widths.iter().all(|(line, _)| *line != at);
            rules = read(&Interface::Function(function), lines, &is_wanted)?.1;
            rules.retain(|rule| others.contains(&rule.line));
        }
        let root = interface.parameters().len();
        let bounding = rules.iter().filter(|rule| rule.form.condition().is_some_and(|it| bounds(it, root)));
        let bounding_line = bounding.map(|rule| rule.line).chain(widths.iter().map(|(line, _)| *line)).min();
        Ok(Self { rules, widths, bounding_line })
    }

    pub fn first_line(&self) -> Option<usize> {
        self.rules.iter().map(|rule| rule.line).chain(self.bounding_line).min()
    }

    /// A line that `answer` breaks.
    pub fn broken_line(&self, input: &[Value], answer: &Value) -> Option<usize> {
        let too_narrow = self.widths.iter().find(|(_, bits)| !fits(answer, *bits)).map(|(line, _)| *line);
        too_narrow.or_else(|| {
            // The copy would double the memory of a large case.
            self.rules.first()?;
            let values = [input, std::slice::from_ref(answer)].concat();
            Some(Frame::of(&indexable(&values)).first_failure(&self.rules)?.rule.line)
        })
    }
}

/// The bits of a line that is `fits(answer, BITS)`.
fn width(line: &str) -> Result<Option<u32>, LineError> {
    let clauses = parser::parse(line).unwrap_or_default();
    let [clause] = &clauses[..] else { return Ok(None) };
    match &clause.fact.kind {
        Kind::Call(form, arguments) if form == "fits" => match &arguments[..] {
            [subject, bits] if subject.name() == Some(NAME) => match bits.kind {
                Kind::Int(bits @ 2..=64) => Ok(Some(bits as u32)),
                _ => Err(bits.error("expected a number of bits up to 64")),
            },
            _ => Err(clause.fact.error("expected `fits(answer, 32)` or `fits(answer, 64)`")),
        },
        _ => Ok(None),
    }
}

fn fits(value: &Value, bits: u32) -> bool {
    let end = 1_i128 << (bits - 1);
    match value {
        Value::Int(number) => (-end..end).contains(&i128::from(*number)),
        Value::Double(number) => number.abs() < end as f64,
        Value::List(items) => items.iter().all(|item| fits(item, bits)),
        _ => true,
    }
}

/// Whether the condition may keep a number in the value at `root` from growing.
fn bounds(condition: &Condition, root: usize) -> bool {
    let is_number = |part: &Expr| matches!(part, Expr::At(Path { root: own, ty: Type::Int | Type::Long, .. }) if *own == root);
    match condition {
        // `answer >= 0` only tells an answer from the mark for none.
        Condition::Compare(Expr::Int(-1..=1), Relation::Less | Relation::AtMost, _) => false,
        Condition::Compare(_, Relation::Unequal, _) => false,
        Condition::All(parts) | Condition::Any(parts) => parts.iter().any(|part| bounds(part, root)),
        other => Expr::Truth(other.clone().into()).contains(is_number),
    }
}
