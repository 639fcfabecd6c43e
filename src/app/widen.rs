//! Tries a problem's own solution on large inputs, to see whether its result needs a `long`.

use anyhow::Result;

use super::context::App;
use crate::inputs::Domain;
use crate::judging::Programs;
use crate::problems::import;

/// How many generated inputs of each kind show whether a result needs a `long`.
const EDGE_CASES: usize = 200;
const LARGEST_STYLES: u64 = 12;

/// [`widen_results`], unless the result's type was declared.
pub(super) fn widen_guessed_results(app: &App, id: &str) -> Result<Option<String>> {
    let is_guessed = app.workspace.load(id)?.spec.text.contains(import::GUESSED_RESULT);
    if is_guessed { widen_results(app, id) } else { Ok(None) }
}

/// Makes an `int` result a `long` if the reference needs that on generated inputs, and says so.
pub(super) fn widen_results(app: &App, id: &str) -> Result<Option<String>> {
    let mut problem = app.workspace.load(id)?;
    let narrow = problem.interface.clone();
    problem.interface = import::with_long_results(&narrow, |_| true);
    problem.judged = problem.interface.judging(problem.in_place);
    let has_solution = problem.reference.is_some() || problem.brute.is_some();
    let is_unvetted = problem.constraints.line_on_answer().is_some() && problem.vetter().is_none();
    if problem.interface == narrow || !has_solution || is_unvetted || !problem.unread.is_empty() {
        return Ok(None);
    }
    // Whatever keeps the reference from running is reported when it is tried on the examples.
    let (Ok(domain), Ok(programs)) =
        (Domain::new(&problem.constraints), Programs::build(&app.environment, &problem))
    else {
        return Ok(None);
    };
    let largest = (0..LARGEST_STYLES).map(|index| Vec::from_iter(domain.largest(0, index)));
    let mut wide = Vec::new();
    for inputs in std::iter::once(domain.edges(EDGE_CASES)).chain(largest) {
        let Ok(objections) = programs.objections(&inputs, false) else { break };
        let valid = inputs.into_iter().zip(objections).filter(|(_, objection)| objection.is_none());
        let inputs: Vec<_> = valid.map(|(input, _)| input).collect();
        let Ok(answers) = programs.expected(&inputs, false) else { break };
        let pairs = inputs.iter().zip(&answers).filter_map(|(input, answer)| Some((input, answer.as_ref()?)));
        wide.extend(pairs.flat_map(|(input, answer)| import::members_beyond_int(&narrow, input, answer)));
        if import::with_long_results(&narrow, |name| wide.iter().any(|it| it == name)) == problem.interface {
            break;
        }
    }
    let widened = import::with_long_results(&narrow, |name| wide.iter().any(|it| it == name));
    if widened == narrow {
        return Ok(None);
    }
    import::save_interface(&app.workspace, id, &widened)?;
    Ok(Some("Some answers are beyond 32 bits, so the result is now a long.".to_owned()))
}
