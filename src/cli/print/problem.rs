//! A problem as `show` presents it.

use serde_json::{Value as Json, json};

use super::page::{BOLD, DIM, PLAIN, Page};
use super::{failure, json, markdown};
use crate::judging::jury;
use crate::languages::settings::Configured;
use crate::model::compare::Place;
use crate::model::units;
use crate::model::value::Interface;
use crate::problems::{Case, Example, Problem};

pub struct Presentation<'a> {
    pub problem: &'a Problem,
    pub statement: Option<String>,
    pub examples: Vec<Illustrated>,
    pub languages: &'a [Configured],
}

pub struct Illustrated {
    pub example: Example,
    pub explanation: Option<String>,
    pub picture: Option<String>,
}

impl Illustrated {
    /// The examples of a problem, still without pictures.
    pub fn examples_of(problem: &Problem) -> anyhow::Result<Vec<Self>> {
        let unillustrated =
            |case: Case| Ok(Self { example: case.load()?, explanation: case.explanation, picture: None });
        problem.examples()?.into_iter().map(unillustrated).collect()
    }
}

impl Presentation<'_> {
    pub fn page(&self) -> Page {
        let problem = self.problem;
        let mut page = Page::default();
        let facts: Vec<_> = [problem.id.clone()]
            .into_iter()
            .chain(problem.difficulty.map(|d| d.to_string()))
            .chain(problem.tags.clone())
            .collect();
        page.line(BOLD, &problem.title).line(DIM, facts.join(" · ")).end();
        markdown::render(&mut page, self.statement.as_deref().unwrap_or_default());
        section(&mut page, "Signature", &signatures(&problem.interface));
        self.show_task(&mut page);
        section(&mut page, "As a stdin/stdout program, read", &self.layout());
        page.line(BOLD, "Limits");
        for line in self.limits() {
            page.put(PLAIN, "  ").flow(PLAIN, 2, &line).end();
        }
        page
    }

    /// What goes above a starter's code, which shows the signature itself.
    pub fn for_starter(&self) -> String {
        /// With a comment's mark, this makes 80 columns.
        const WIDTH: usize = 77;
        let mut page = Page::with_width(WIDTH);
        page.line(BOLD, format!("{} ({})", self.problem.title, self.problem.id)).end();
        markdown::render(&mut page, self.statement.as_deref().unwrap_or_default());
        self.show_task(&mut page);
        section(&mut page, "Limits", &self.limits());
        page.plain_text()
    }

    /// The constraints and the examples.
    fn show_task(&self, page: &mut Page) {
        let problem = self.problem;
        section(page, "Constraints", &[problem.constraints.lines(), &problem.unread].concat());
        for (Illustrated { example, explanation, picture }, number) in self.examples.iter().zip(1..) {
            page.line(BOLD, format!("Example {number}"));
            failure::input(page, &problem.interface, &example.input, example.expected.as_ref(), Place::Whole);
            if let Some(expected) =
                example.expected.as_ref().filter(|_| !matches!(problem.interface, Interface::Class(_)))
            {
                failure::value(page, "answer", expected);
            }
            if let Some(explanation) = explanation {
                page.put(PLAIN, "  ").flow(DIM, 2, &explanation.trim().replace('`', "")).end();
            }
            if let Some(picture) = picture {
                page.end().picture(2, picture);
            }
            page.end();
        }
    }

    pub fn json(&self) -> Json {
        let problem = self.problem;
        let example = |shown: &Illustrated| {
            let input = json::input(&problem.interface, &shown.example.input);
            json!({ "input": input, "expected": shown.example.expected, "explanation": shown.explanation })
        };
        let signatures = signatures(&problem.interface);
        json!({
            "id": problem.id,
            "title": problem.title,
            "difficulty": problem.difficulty,
            "tags": problem.tags,
            "statement": self.statement,
            "signature": signatures.first(),
            "methods": signatures.get(1..).unwrap_or_default(),
            "constraints": problem.constraints.lines(),
            "unread": problem.unread,
            "limits": json::limits(&problem.limits),
            "time_factors": self.languages.iter().map(|known| (known.language.name(), if problem.language_factors { known.time_factor } else { 1.0 })).collect::<Json>(),
            "layout": self.layout(),
            "examples": self.examples.iter().map(example).collect::<Json>(),
        })
    }

    fn layout(&self) -> Vec<String> {
        match &self.problem.interface {
            Interface::Function(function) => jury::layout(self.problem).describe(function),
            _ => Vec::new(),
        }
    }

    fn limits(&self) -> Vec<String> {
        let limits = self.problem.limits;
        let slower =
            self.languages.iter().filter(|known| self.problem.language_factors && known.time_factor != 1.0);
        let factors: Vec<_> =
            slower.map(|known| format!("{} ×{}", known.language.name(), known.time_factor)).collect();
        let factors = if factors.is_empty() { String::new() } else { format!(" ({})", factors.join(", ")) };
        vec![
            format!("{} of CPU time a case{factors}", units::duration(limits.time)),
            format!("{} of memory, beside the runtime's own", units::size(limits.memory)),
        ]
    }
}

pub(super) fn signatures(interface: &Interface) -> Vec<String> {
    match interface {
        Interface::Function(function) => vec![function.to_string()],
        Interface::Class(class) => class.members().map(ToString::to_string).collect(),
        Interface::Stdio => Vec::new(),
    }
}

fn section(page: &mut Page, heading: &str, lines: &[String]) {
    if !lines.is_empty() {
        page.line(BOLD, heading);
        lines.iter().for_each(|line| _ = page.put(PLAIN, "  ").flow(PLAIN, 4, line).end());
        page.end();
    }
}
