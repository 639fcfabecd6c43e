//! A draft as the text of `problem.toml` and `cases/examples.toml`, with comments on what to fill in.

use anyhow::Result;
use toml_edit::Value as Toml;

use super::draft::{Channels, Checker, Comparison, Draft, Why};
use super::widen::{GUESSED_RESULT, with_long_results};
use crate::model::units::{KIB, MIB};
use crate::model::{Interface, Type, Verdict};
use crate::problems::case_file;

#[derive(Default)]
struct Text(String);

impl Text {
    fn line(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    fn key(&mut self, key: &str, value: Option<impl Into<Toml>>) {
        if let Some(value) = value {
            self.line(&format!("{key} = {}", value.into()));
        }
    }

    fn row<T: Into<Toml>>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        self.key(key, Some(toml_edit::Array::from_iter(items)).filter(|row| !row.is_empty()));
    }

    fn column<T: Into<Toml>>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        self.line(&format!("{key} = ["));
        items.into_iter().for_each(|item| self.line(&format!("  {},", item.into())));
        self.line("]");
    }

    /// Adds a table, unless `fill` leaves it empty.
    fn table(&mut self, header: &str, fill: impl FnOnce(&mut Self)) {
        let mut body = Self::default();
        fill(&mut body);
        if !body.0.is_empty() {
            self.0 += &format!("\n{header}\n{}", body.0);
        }
    }

    fn channels(&mut self, channels: &Channels) {
        match &channels.interactor {
            Some(Checker { file, protocol, .. }) => {
                self.key("interactor", Some(file));
                self.key("protocol", Some(protocol.name()));
            }
            None if channels.is_interactive => {
                self.key("interactive", Some(true));
                self.line("# interactor = \"interactor.py\"\n# protocol = \"testlib\"");
            }
            None => {}
        }
        self.key("passes", channels.passes.map(i64::from));
        self.key("input_file", channels.input_file.as_ref());
        self.key("output_file", channels.output_file.as_ref());
        self.key("working_folder", channels.working_folder);
    }

    fn comparison(&mut self, comparison: &Comparison) {
        self.row("unordered", comparison.unordered.iter().map(|&level| level as i64));
        if comparison.absolute_tolerance == comparison.relative_tolerance {
            self.key("tolerance", comparison.absolute_tolerance);
        } else {
            self.key("absolute_tolerance", comparison.absolute_tolerance);
            self.key("relative_tolerance", comparison.relative_tolerance);
        }
        self.key("argument", comparison.argument.as_ref());
        self.row("random", &comparison.random);
        self.key("mode", comparison.exact_spaces.then_some("exact"));
        self.key("ignore_case", comparison.ignore_case.then_some(true));
        if let Some(checker) = &comparison.checker {
            self.key("checker", Some(&checker.file));
            self.key("protocol", Some(checker.protocol.name()));
            self.row("checker_files", &checker.data);
        }
        self.row("checker_arguments", &comparison.checker_arguments);
        self.key("full_score", comparison.full_score);
    }
}

pub fn spec(draft: &Draft) -> String {
    let mut text = Text::default();
    text.key("format", Some(1));
    text.key("title", draft.title.as_ref());
    text.key("difficulty", draft.difficulty.map(|difficulty| difficulty.to_string()));
    text.row("tags", &draft.tags);
    text.key("source", draft.source.as_ref());
    if draft.has_guessed_results && with_long_results(&draft.interface, |_| true) != draft.interface {
        text.line(GUESSED_RESULT);
    }
    match &draft.interface {
        Interface::Function(function) => text.key("signature", Some(function.to_string())),
        Interface::Class(class) => {
            text.key("signature", Some(class.constructor.to_string()));
            text.column("methods", class.methods.iter().map(ToString::to_string));
        }
        Interface::Stdio => text.channels(&draft.channels),
    }
    hidden_cases(&mut text, draft);
    text.table("[limits]", |table| {
        let limits = &draft.limits;
        table.key("time", limits.time.map(|time| format!("{}s", time.as_millis() as f64 / 1e3)));
        table.key("memory", limits.memory.map(size));
        table.key("output", limits.output.map(size));
        table.key("language_factors", limits.same_for_all_languages.then_some(false));
    });
    text.table("[compare]", |table| {
        table.comparison(&draft.comparison);
        table.row("checker_files", draft.channels.interactor.iter().flat_map(|interactor| &interactor.data));
        if draft.unread.iter().any(|unread| unread.why == Why::NeedsChecker) {
            table.line(match draft.interface {
                Interface::Stdio => "# checker = \"check.cpp\"\n# protocol = \"testlib\"",
                _ => "# checker = \"check.py\"  # check(<the parameters>, expected, actual) -> \"\" or the reason",
            });
        }
    });
    for group in &draft.groups {
        text.table("[[group]]", |table| {
            table.key("name", Some(&group.name));
            table.key("points", group.points);
            table.key("per_case", group.is_per_case.then_some(true));
            table.row("requires", &group.requires);
        });
        if let Some(comparison) = &group.comparison {
            text.line("[group.compare]");
            text.comparison(comparison);
        }
    }
    for submission in &draft.submissions {
        text.table("[[submission]]", |table| {
            table.key("file", Some(&submission.file));
            table.row("verdicts", submission.verdicts.iter().map(spelled));
            table.row("tolerated", submission.tolerated.iter().map(spelled));
        });
    }
    text.0
}

/// The keys on which generated cases depend.
fn hidden_cases(text: &mut Text, draft: &Draft) {
    let is_stdio = draft.interface == Interface::Stdio;
    if !is_stdio {
        text.line("\n# One fact a line, as a statement writes it: \"1 <= nums.length <= 10^5\", \"distinct(nums)\".");
        text.column("constraints", &draft.constraints);
    }
    if !draft.unread.is_empty() {
        text.line(
            "\n# No case is generated while a line stands here. Restate it as a constraint, in a `validator`",
        );
        text.line("# or in a `checker`, and delete it. Delete it too if it rules out no input.");
        text.column("unread", draft.unread.iter().map(|unread| &unread.text));
    }
    text.line("\n# A right solution, in any language. It answers the generated cases.");
    match &draft.reference {
        Some(file) => text.key("reference", Some(file)),
        None => text.line("# reference = \"reference.py\""),
    }
    if is_stdio {
        text.line("# A program that takes a seed as its argument and prints one input.");
        text.line("# generator = \"generator.py\"");
    }
}

fn size(bytes: u64) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{}MiB", bytes / MIB)
    } else {
        format!("{}KiB", bytes.div_ceil(KIB))
    }
}

fn spelled(verdict: &Verdict) -> String {
    verdict.to_string().replace(' ', "_")
}

pub fn examples(draft: &Draft) -> Result<String> {
    if draft.examples.is_empty() {
        return Ok(blank_example(&draft.interface));
    }
    let entries = draft.examples.iter().map(|(example, explanation)| {
        let mut text = Text(case_file::entry(&draft.interface, None, example)?);
        text.key("explanation", explanation.as_ref());
        Ok(text.0)
    });
    Ok(entries.collect::<Result<Vec<_>>>()?.join("\n"))
}

fn blank_example(interface: &Interface) -> String {
    let (input, expected) = match interface {
        Interface::Function(function) => {
            let entries = function.parameters.iter().map(|it| format!("{} = {}", it.name, blank(&it.ty)));
            (format!("{{ {} }}", entries.collect::<Vec<_>>().join(", ")), blank(&function.returns))
        }
        Interface::Class(class) => {
            let arguments: Vec<_> = class.constructor.parameters.iter().map(|it| blank(&it.ty)).collect();
            let name = &class.constructor.name;
            (format!("{{ calls = [\"{name}\"], arguments = [[{}]] }}", arguments.join(", ")), "\"[null]\"")
        }
        Interface::Stdio => ("\"1 2\"".to_owned(), "\"3\""),
    };
    format!(
        "# One entry for each example of the statement:\n#\n# [[case]]\n# input = {input}\n# expected = {expected}\n"
    )
}

fn blank(ty: &Type) -> &'static str {
    match ty {
        Type::Int | Type::Long => "0",
        Type::Double => "0.0",
        Type::Bool => "false",
        Type::Char | Type::String => "\"a\"",
        Type::TreeNode => "\"[1,null,2]\"",
        _ => "[]",
    }
}
