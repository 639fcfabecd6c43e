//! Which lengths the constraints tie together or fix.

use super::Constraints;
use super::rule::{Condition, Expr, Index, Relation, Rule};

/// An array level: a root, and how many indices lead to the arrays in question.
pub type Level = (usize, usize);

/// The level whose every length `expr` stands for.
fn level_of(expr: &Expr) -> Option<Level> {
    let Expr::Length(path) = expr else { return None };
    let is_every = path.is_first_row() || path.steps.iter().all(|step| matches!(step, Index::Each { .. }));
    is_every.then_some((path.root, path.steps.len()))
}

fn equalities<'a>(rules: &'a [&Rule]) -> impl Iterator<Item = (&'a Expr, &'a Expr)> {
    let both_ways = rules.iter().filter_map(|rule| match rule.form.condition()? {
        Condition::Compare(left, Relation::Equal, right) => Some([(left, right), (right, left)]),
        _ => None,
    });
    both_ways.flatten()
}

/// All that the rules make equal to the lengths at `level`, and the levels among that.
pub fn equal_to<'a>(rules: &'a [&Rule], level: Level) -> (Vec<&'a Expr>, Vec<Level>) {
    let (mut equal, mut levels) = (Vec::new(), vec![level]);
    while let Some((_, next)) = equalities(rules).find(|(known, next)| {
        (equal.contains(known) || level_of(known).is_some_and(|level| levels.contains(&level)))
            && !equal.contains(next)
    }) {
        equal.push(next);
        levels.extend(level_of(next).filter(|level| !levels.contains(level)));
    }
    (equal, levels)
}

impl Constraints {
    /// Whether the lengths at array level `depth` of a parameter (0 is the outermost) follow from constants,
    /// from parameters that are numbers, and from the lengths of earlier parameters.
    pub fn fixes_length(&self, parameter: usize, depth: usize) -> bool {
        let rules: Vec<_> = self.rules(None).collect();
        let is_unknown = |part: &Expr| match part {
            Expr::At(path) => !path.steps.is_empty(),
            Expr::Length(path) => path.root >= parameter,
            _ => matches!(part, Expr::Height(_) | Expr::Variety(_) | Expr::Fold(_) | Expr::Position(_)),
        };
        equal_to(&rules, (parameter, depth)).0.into_iter().any(|equal| !equal.contains(is_unknown))
    }

    /// The array levels that always have the same length as `level`, itself among them.
    pub fn levels_tied_to(&self, level: Level) -> Vec<Level> {
        equal_to(&self.rules(None).collect::<Vec<_>>(), level).1
    }
}
