//! Puts back the exponents that a paste flattened, in a problem that exists.

use anyhow::Result;

use super::statement::{refusals, restored};
use crate::problems::{SpecEdit, Workspace};

/// Moves the lines of a problem's `unread` that only lack their exponents into its `constraints`, and gives them.
pub fn confirm_powers(workspace: &Workspace, id: &str) -> Result<Vec<String>> {
    let problem = workspace.load(id)?;
    anyhow::ensure!(!problem.is_bundled(), "{id} is a bundled problem, so it has no exponents to fix");
    let cases = problem.listed()?.into_iter().flat_map(|group| group.cases);
    let inputs = cases.map(|case| Ok(case.load()?.input)).collect::<Result<Vec<_>>>()?;

    // A line without an exponent may have waited only for a name that another one defines.
    let known = problem.constraints.lines();
    let fixed = problem.unread.iter().map(|line| restored(line).unwrap_or_else(|| line.clone()));
    let lines: Vec<_> = known.iter().cloned().chain(fixed).collect();
    let refusals = refusals(&problem.interface, &lines, &inputs);
    anyhow::ensure!(
        refusals[..known.len()].iter().all(Option::is_none),
        "the lines of `unread` conflict with the constraints of {id}; fix them by hand"
    );
    let (mut edit, mut moved) = (SpecEdit::new(&problem)?, Vec::new());
    for ((line, refusal), written) in lines.iter().zip(refusals).skip(known.len()).zip(&problem.unread) {
        if refusal.is_none() {
            edit.add_constraint(line)?;
            edit.remove_unread(written);
            moved.push(line.clone());
        }
    }
    if !moved.is_empty() {
        edit.save()?;
    }
    Ok(moved)
}
