//! A problem as the user reads it.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::context::{App, Context};
use super::report::ShownLimits;
use crate::judging::programs::draw;
use crate::languages::Configured;
use crate::model::text::{BOLD, DIM, PLAIN, Page, case, figure, markdown};
use crate::model::{Dialogue, Drawing, Interface, NamedInput, Place, Value, units};
use crate::problems::{Difficulty, Example, Problem};

#[derive(Serialize)]
pub struct ProblemView {
    pub id: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    /// In Markdown.
    pub statement: Option<String>,
    pub signature: Option<String>,
    pub methods: Vec<String>,
    /// What a solution defines: the signature and the methods, without words such as `in root`.
    pub defines: Vec<String>,
    pub constraints: Vec<String>,
    /// Those of `constraints` that the statement gives in words.
    pub stated: Vec<String>,
    pub unread: Vec<String>,
    pub limits: ShownLimits,
    pub time_factors: BTreeMap<&'static str, f64>,
    /// How a stdin/stdout program gets a function's arguments, a line each.
    pub layout: Vec<String>,
    /// What is unusual in how a program reads and writes, a sentence each.
    pub channels: Vec<String>,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub examples: Vec<ExampleView>,
}

#[derive(Default, Serialize)]
pub struct ExampleView {
    /// None where there is only a dialogue.
    pub input: Option<NamedInput>,
    pub expected: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialogue: Option<Dialogue>,
    pub explanation: Option<String>,
    /// None where pictures were not asked for.
    #[serde(flatten)]
    pub drawing: Option<Drawing>,
}

pub fn show(context: &Context, id: &str, with_pictures: bool) -> Result<ProblemView> {
    let app = context.open(None)?;
    view(&app, &app.workspace.load(id)?, with_pictures)
}

pub(super) fn view(app: &App, problem: &Problem, with_pictures: bool) -> Result<ProblemView> {
    let mut view = ProblemView::new(problem, &app.environment.settings.languages)?;
    view.tags = app.secrecy.visible_tags(&problem.id, view.tags);
    let inputs: Vec<_> =
        view.examples.iter().map_while(|example| Some(&*example.input.as_ref()?.values)).collect();
    // A statement is worth reading even where its pictures cannot be drawn.
    match if with_pictures { draw(&app.environment, problem, &inputs) } else { Ok(Vec::new()) } {
        Ok(drawings) => {
            view.examples.iter_mut().zip(drawings).for_each(|(it, drawing)| it.drawing = Some(drawing))
        }
        Err(error) => app.warn(format!("no pictures: {error:#}")),
    }
    Ok(view)
}

/// Those with an input come first.
fn examples(problem: &Problem) -> Result<Vec<ExampleView>> {
    let (mut dialogues, mut examples) = (problem.dialogues()?, Vec::new());
    for case in problem.examples()?.cases {
        let Example { input, expected } = case.load()?;
        let own = dialogues.iter().position(|(name, _)| case.name.as_ref() == Some(name));
        examples.push(ExampleView {
            input: Some(problem.judged.named(input)),
            // An interactor's answer file is not what a solution prints.
            expected: expected.filter(|_| problem.interactor.is_none()),
            dialogue: own.map(|at| dialogues.remove(at).1),
            explanation: case.explanation,
            drawing: None,
        });
    }
    let only_dialogue = |(_, dialogue)| ExampleView { dialogue: Some(dialogue), ..ExampleView::default() };
    Ok(examples.into_iter().chain(dialogues.into_iter().map(only_dialogue)).collect())
}

impl ProblemView {
    pub(super) fn new(problem: &Problem, languages: &[Configured]) -> Result<Self> {
        let factor = |known: &Configured| if problem.language_factors { known.time_factor } else { 1.0 };
        let mut signatures = problem.interface.signatures().into_iter().map(ToString::to_string);
        Ok(Self {
            id: problem.id.clone(),
            title: problem.title.clone(),
            difficulty: problem.difficulty,
            tags: problem.tags.clone(),
            statement: problem.statement()?,
            signature: signatures.next(),
            methods: signatures.collect(),
            defines: problem.interface.defined().signatures().into_iter().map(ToString::to_string).collect(),
            constraints: problem.bounds().lines().to_vec(),
            stated: problem.stated.clone(),
            unread: problem.unread.clone(),
            limits: problem.limits.into(),
            time_factors: languages.iter().map(|known| (known.language.name, factor(known))).collect(),
            layout: match &problem.interface {
                Interface::Function(function) if function.convention.is_none() => {
                    problem.layout().describe(function)
                }
                _ => Vec::new(),
            },
            channels: channels(problem),
            interactive: problem.is_interactive,
            input_file: problem.input_file.clone(),
            output_file: problem.output_file.clone(),
            examples: examples(problem)?,
        })
    }

    /// Lays out all but the title. Above a starter's code, the signature and the layout would be noise.
    pub fn write(&self, page: &mut Page, is_for_starter: bool) {
        markdown::render(page, self.statement.as_deref().unwrap_or_default());
        let section = |page: &mut Page, heading, lines: &[String]| {
            if !lines.is_empty() {
                page.line(BOLD, heading);
                lines.iter().for_each(|line| _ = page.put(PLAIN, "  ").flow(PLAIN, 4, line).end());
                page.end();
            }
        };
        if !is_for_starter {
            section(page, "Signature", &self.defines);
        }
        let unstated = self.constraints.iter().filter(|line| !self.stated.contains(line));
        section(page, "Constraints", &unstated.chain(&self.unread).cloned().collect::<Vec<_>>());
        for (example, number) in self.examples.iter().zip(1..) {
            let ExampleView { input, expected, dialogue, explanation, drawing } = example;
            page.line(BOLD, format!("Example {number}"));
            if let Some(input) = input {
                case::given(page, input, expected.as_ref(), Place::Whole, self.interactive);
                let answer = expected.iter().filter(|_| self.methods.is_empty());
                answer.for_each(|answer| case::answer(page, "answer", input, answer));
            }
            dialogue.iter().for_each(|dialogue| case::dialogue(page, dialogue));
            explanation.iter().for_each(|text| _ = page.note(DIM, 2, &text.trim().replace('`', "")));
            drawing.iter().for_each(|drawing| figure::write(page, drawing));
            page.end();
        }
        if !is_for_starter {
            section(page, "As a stdin/stdout program, read", &self.layout);
        }
        section(page, "Input and output", &self.channels);
        let slower = self.time_factors.iter().filter(|(_, factor)| **factor != 1.0);
        let factors: Vec<_> = slower.map(|(name, factor)| format!("{name} ×{factor}")).collect();
        let factors = if factors.is_empty() { String::new() } else { format!(" ({})", factors.join(", ")) };
        page.line(BOLD, "Limits");
        page.note(PLAIN, 2, &format!("{} of CPU time a case{factors}", units::duration(self.limits.time)));
        page.note(
            PLAIN,
            2,
            &format!("{} of memory, beside the runtime's own", units::size(self.limits.memory)),
        );
    }
}

fn channels(problem: &Problem) -> Vec<String> {
    let talks = "The problem is interactive. Flush your output before you wait for a reply.";
    let passes = problem.interactor.as_ref().map(|interactor| interactor.passes).filter(|&passes| passes > 1);
    let sentences = [
        problem.is_interactive.then(|| talks.to_owned()),
        passes.map(|passes| format!("Your program runs up to {passes} times for a case.")),
        problem.input_file.as_ref().map(|name| format!("Read from {name}.")),
        problem.output_file.as_ref().map(|name| format!("Write to {name}.")),
    ];
    sentences.into_iter().flatten().collect()
}
