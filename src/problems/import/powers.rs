//! Puts back the exponents that a paste flattened, in a problem that exists.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut};

use super::statement::{restored, sift};
use crate::problems::Workspace;
use crate::system::storage;

/// Moves the lines of a problem's `unread` that only lack their exponents into its `constraints`, and gives them.
pub fn confirm_powers(workspace: &Workspace, id: &str) -> Result<Vec<String>> {
    let problem = workspace.load(id)?;
    let path = workspace.problem_folder(id).join("problem.toml");
    anyhow::ensure!(path.exists(), "{id} is a bundled problem, so it has no exponents to fix");
    let cases = problem.listed()?.into_iter().flat_map(|group| group.cases);
    let inputs = cases.map(|case| Ok(case.load()?.input)).collect::<Result<Vec<_>>>()?;

    // A line without an exponent may have waited only for a name that another one defines.
    let known = problem.constraints.lines();
    let fixed = problem.unread.iter().map(|line| restored(line).unwrap_or_else(|| line.clone()));
    let lines: Vec<_> = known.iter().cloned().chain(fixed).collect();
    let refusals = sift(&problem.interface, &lines, &inputs);
    anyhow::ensure!(
        refusals[..known.len()].iter().all(Option::is_none),
        "the lines of `unread` conflict with the constraints of {id}; fix them by hand"
    );
    let (mut moved, mut left) = (Vec::new(), Vec::new());
    for ((line, refusal), written) in lines.iter().zip(refusals).skip(known.len()).zip(&problem.unread) {
        if refusal.is_none() { moved.push(line.clone()) } else { left.push(written) }
    }
    if moved.is_empty() {
        return Ok(moved);
    }

    let mut spec: DocumentMut = problem.spec.text.parse()?;
    let constraints = spec.entry("constraints").or_insert(Array::new().into());
    let constraints = constraints.as_array_mut().context("`constraints` is not an array")?;
    for line in &moved {
        constraints.push_formatted(toml_edit::Value::from(line).decorated("\n  ", ""));
    }
    constraints.set_trailing_comma(true);
    if !constraints.trailing().as_str().is_some_and(|trailing| trailing.contains('\n')) {
        constraints.set_trailing("\n");
    }
    match spec["unread"].as_array_mut().filter(|_| !left.is_empty()) {
        Some(unread) => unread.retain(|line| left.iter().any(|kept| line.as_str() == Some(kept))),
        None => drop(spec.remove("unread")),
    }
    storage::write_atomically(&path, spec.to_string().as_bytes())?;
    Ok(moved)
}
