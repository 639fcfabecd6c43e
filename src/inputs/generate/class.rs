//! The models of a class: one for its constructor and the number of calls, and one for each method.

use super::model::Model;
use super::prepare::ModelError;
use super::sequence::names_tally;
use crate::inputs::constraint::Constraints;
use crate::inputs::constraint::rule::{Condition, Expr, Form, Operator, Path, Relation, Rule};
use crate::model::Type;

pub fn constructor_model(constraints: &Constraints) -> Result<Model, ModelError> {
    let (shared, counting) = (constraints.parameters().len(), counting_rules(constraints));
    let rules: Vec<_> = constraints.rules(None).chain(&counting).collect();
    let model = Model::build(&constraints.roots(None), |root| root >= shared, &rules);
    let length = model.layouts[constraints.first_tally()].item;
    model.prepare(Some(length))
}

/// The model of one call, or none if the constructor's bounds never allow it.
pub fn method_model(constraints: &Constraints, method: usize) -> Result<Option<Model>, ModelError> {
    let shared = constraints.parameters().len();
    let own = shared..shared + constraints.methods()[method].parameters.len();
    let roots = constraints.roots(Some(method));
    let prepared = |rules: &[&Rule]| Model::build(&roots, |root| !own.contains(&root), rules).prepare(None);
    let rules: Vec<_> = constraints.rules(Some(method)).collect();
    let of_constructor = constraints.rules(None).filter(|rule| !names_tally(constraints, rule));
    match prepared(&of_constructor.chain(rules.iter().copied()).collect::<Vec<_>>()) {
        Err(ModelError::Contradiction) if !matches!(prepared(&rules), Err(ModelError::Contradiction)) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// What ties the length of a sequence to the calls of each method.
fn counting_rules(constraints: &Constraints) -> Vec<Rule> {
    let tally = |index: usize| Expr::At(Path::whole(constraints.first_tally() + index, &Type::Long));
    let counts: Vec<_> = (1..=constraints.methods().len()).map(tally).collect();
    let total =
        counts.iter().fold(Expr::Int(1), |total, count| Expr::binary(Operator::Add, total, count.clone()));
    let mut facts = vec![Condition::Compare(tally(0), Relation::Equal, total)];
    facts
        .extend(counts.iter().map(|count| Condition::Compare(Expr::Int(0), Relation::AtMost, count.clone())));
    // Spans alone would let each count in a bounded sum reach the bound at once.
    for condition in constraints.rules(None).filter_map(|rule| rule.form.condition()) {
        let Condition::Compare(sum, Relation::AtMost, limit @ Expr::Int(_)) = condition else { continue };
        let is_sum =
            !sum.contains(|part| !matches!(part, Expr::Binary(Operator::Add, ..)) && !counts.contains(part));
        if is_sum && condition.quantities().len() == counts.len() {
            facts.push(Condition::Compare(tally(0), Relation::AtMost, limit.clone().plus(1)));
        }
    }
    facts
        .into_iter()
        .map(|condition| Rule { form: Form::Holds { condition, over: None }, line: 0, method: None })
        .collect()
}
