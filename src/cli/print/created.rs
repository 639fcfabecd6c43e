//! What `judge new` and `judge import` have made, and what is left for the user to check.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::json;
use super::page::{BOLD, DIM, NOTICE, PLAIN, Page};
use super::problem::signatures;
use crate::model::units;
use crate::problems::Problem;
use crate::problems::import::{Draft, Why};
use crate::system::storage;

pub struct Created<'a> {
    pub problem: &'a Problem,
    pub folder: &'a Path,
    pub draft: &'a Draft,
    pub replaces_bundled: bool,
    /// Why no cases will be generated, where the user could expect some.
    pub listed_only: Option<String>,
}

impl Created<'_> {
    pub fn print(&self, as_json: bool) -> Result<()> {
        let Self { problem, draft, .. } = *self;
        let cases: usize = problem.listed()?.iter().map(|group| group.cases.len()).sum();
        let mut notes = draft.notes.clone();
        notes.extend(
            self.replaces_bundled
                .then(|| format!("In this workspace it replaces the bundled {}.", problem.id)),
        );
        if as_json {
            json::print(&json!({
                "format": 1,
                "problem": problem.id,
                "folder": self.folder.to_string_lossy(),
                "title": problem.title,
                "signatures": signatures(&problem.interface),
                "cases": cases,
                "constraints": draft.constraints,
                "unread": draft.unread,
                "submissions": draft.submissions.len(),
                "limits": json::limits(&problem.limits),
                "listed_only": self.listed_only,
                "notes": notes,
            }));
        } else {
            self.page(cases, &notes).print();
        }
        Ok(())
    }

    fn page(&self, cases: usize, notes: &[String]) -> Page {
        let Self { problem, draft, .. } = *self;
        let (id, folder, mut page) = (&problem.id, storage::shown(self.folder), Page::default());
        page.put(PLAIN, "Created ").put(BOLD, &folder);
        page.line(DIM, draft.title.as_ref().map(|title| format!("  {title}")).unwrap_or_default());
        page.block(PLAIN, 2, &signatures(&problem.interface).join("\n"), usize::MAX);
        let counts = [
            (cases, "case"),
            (draft.constraints.len(), "constraint"),
            (draft.submissions.len(), "submission"),
        ];
        let counts = counts.iter().filter(|(count, noun)| *count > 0 || *noun == "case");
        let mut facts: Vec<_> = counts.map(|(count, noun)| units::counted(*count as u64, noun)).collect();
        facts.extend([units::duration(problem.limits.time), units::size(problem.limits.memory)]);
        facts.extend((!problem.rules.unordered.is_empty()).then(|| "any order".to_owned()));
        facts.extend(problem.rules.tolerance.map(|it| format!("within {:e}", it.absolute.max(it.relative))));
        facts.extend(
            problem
                .in_place
                .map(|index| format!("judges `{}` in place", problem.interface.parameters()[index])),
        );
        facts.extend(problem.checker.as_ref().map(|_| "its own checker".to_owned()));
        page.put(PLAIN, "  ").flow(PLAIN, 2, &facts.join(" · ")).end();

        if !draft.unread.is_empty() {
            page.end().line(NOTICE, format!("Left in `unread` of {folder}/problem.toml:"));
            for unread in &draft.unread {
                page.put(PLAIN, "  ").flow(PLAIN, 2, &unread.text).end();
                page.put(PLAIN, "    ").flow(DIM, 4, &unread.why.to_string()).end();
            }
        }
        if !notes.is_empty() {
            page.end();
            notes.iter().for_each(|note| _ = page.put(NOTICE, "Note: ").flow(PLAIN, 2, note).end());
        }
        page.end();
        if let Some(why) = &self.listed_only {
            let (first, rest) = why.split_once('\n').unwrap_or((why, ""));
            let is_by_unread =
                draft.unread.first().is_some_and(|unread| first.contains(&format!("{:?}", unread.text)));
            let first = if is_by_unread { "`unread` is not empty" } else { first };
            page.flow(PLAIN, 2, &format!("No hidden cases yet: {first}")).end().block(PLAIN, 0, rest, 30);
        }
        if draft.unread.iter().any(|unread| matches!(unread.why, Why::Power(_))) {
            page.put(PLAIN, "If those exponents are right: ").line(BOLD, format!("judge new {id} --powers"));
        }
        if cases == 0 {
            page.line(PLAIN, format!("Add the examples to {folder}/cases/examples.toml."));
        }
        let next = if draft.submissions.is_empty() { "start" } else { "check" };
        page.put(PLAIN, "Next: ").line(BOLD, format!("judge {next} {id}"));
        page
    }
}
