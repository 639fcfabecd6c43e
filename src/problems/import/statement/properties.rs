//! Turns the properties that some words name into constraints. The examples choose among their readings.

use super::facts::{Facts, Fit};
use super::phrases::{Kind, PROPERTIES, Property};
use super::subjects::{Subject, Subjects};
use super::words;
use crate::model::{Interface, Type};

/// One place where some words name a property.
pub struct Mention {
    pub property: &'static Property,
    /// Where the words start.
    pub at: usize,
    pub end: usize,
    captured: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// No argument is of a kind to have it.
    Inapplicable,
    /// The examples do not have it, or the constraint language cannot say it.
    Unkept,
    Kept,
}

/// What the forms need to know of a graph.
pub struct Numbering {
    /// The names that the number of nodes may have.
    pub counts: Vec<String>,
    pub starts_at_one: bool,
    /// Whether the prose lets each edge be used both ways.
    pub is_undirected: bool,
}

impl Numbering {
    /// `prose` is in lower case.
    pub fn new(interface: &Interface, prose: &str) -> Self {
        let numbers = match interface {
            Interface::Function(function) => &function.parameters[..],
            Interface::Class(class) => &class.constructor.parameters,
            Interface::Stdio => &[],
        };
        let is_count = |name: &&String| {
            pattern!(r"^(N|V|num[A-Z_]\w*|\w*[cC]ount|nodes|cities|vertices)$").is_match(name)
        };
        let named = numbers.iter().filter(|it| it.ty == Type::Int).map(|it| &it.name).filter(is_count);
        Self {
            counts: std::iter::once("n".to_owned()).chain(named.cloned()).collect(),
            is_undirected: pattern!(r"\b(undirected|bi-?directional|two-way)").is_match(prose)
                || (pattern!(r"\b(between|joined|connect)").is_match(prose)
                    && !pattern!(r"\b(directed|uni-?directional|one-way)").is_match(prose)),
            starts_at_one: pattern!(r"(numbered|labell?ed|indexed|ids?) (from )?1 ?(to|through|\.\.)")
                .is_match(prose),
        }
    }
}

/// The properties that `text` names, and `text` with blanks in place of their words.
pub fn mentions(text: &str, subjects: &Subjects) -> (Vec<Mention>, String) {
    let (mut found, mut rest) = (Vec::new(), text.to_owned());
    let both = format!("{text} {}", subjects.masked(text));
    for property in &PROPERTIES.property {
        let has_subject =
            || subjects.arguments().iter().any(|subject| property.forms.contains_key(&subject.kind));
        if property.beside.as_ref().is_some_and(|beside| !has_subject() || !beside.is_match(&both)) {
            continue;
        }
        while let Some(words) = property.says.captures(&rest) {
            let range = words.get(0).map_or(0..0, |whole| whole.range());
            let captured =
                words.iter().skip(1).flatten().map(|part| part.as_str().replace(',', "")).collect();
            found.push(Mention { property, at: range.start, end: range.end, captured });
            rest.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
    found.retain(|mention| !mention.property.forms.is_empty());
    (found, rest)
}

/// Adds the patterns that `story` hints at and that every example shows.
pub fn keep_hinted(story: &str, subjects: &Subjects, facts: &mut Facts) {
    for pattern in PROPERTIES.pattern.iter().filter(|pattern| pattern.hint.is_match(story)) {
        for subject in subjects
            .arguments()
            .into_iter()
            .filter(|it| matches!(it.kind, Kind::Numbers | Kind::Text | Kind::List))
        {
            // Two items are always in some order.
            let length = if subject.kind == Kind::List {
                format!("nodes({})", subject.path)
            } else {
                format!("{}.length", subject.path)
            };
            let is_telling = |line: &str| {
                let has_brackets =
                    || facts.fit(&format!("count({}[i] in \"([{{\") == 0", subject.path)) == Fit::Broken;
                facts.fit(&format!("{length} <= 2")) == Fit::Broken
                    && (!line.starts_with("balanced") || has_brackets())
            };
            let mut lines = pattern.forms.iter().map(|form| form.replace("$a", &subject.path));
            let shown = lines.find(|line| matches!(facts.fit(line), Fit::New | Fit::Known));
            if let Some(line) = shown.filter(|line| facts.fit(line) == Fit::New && is_telling(line)) {
                facts.add(&line);
            }
        }
    }
}

impl Mention {
    pub fn applies_to(&self, subject: &Subject) -> bool {
        self.forms(subject).is_some()
    }

    fn forms(&self, subject: &Subject) -> Option<&'static [String]> {
        let forms = &self.property.forms;
        let general = || forms.get(&Kind::Any).filter(|_| subject.holds_numbers);
        let as_table = || forms.get(&Kind::Table).filter(|_| subject.kind == Kind::Rows);
        // In "a multiple of k", k is not what has the property.
        let is_operand = self.captured.iter().any(|part| words::has_word(part, &subject.name));
        forms.get(&subject.kind).or_else(as_table).or_else(general).filter(|_| !is_operand).map(Vec::as_slice)
    }

    /// Adds the constraints that keep it of `subject`. `others` may be what it is compared with.
    pub fn keep(
        &self,
        subject: &Subject,
        others: &[&Subject],
        numbering: &Numbering,
        facts: &mut Facts,
    ) -> Outcome {
        let Some(forms) = self.forms(subject) else { return Outcome::Inapplicable };
        let spelled = |form: &String| self.spellings(form, subject, others, numbering);
        let mut outcome = if forms.is_empty() { Outcome::Unkept } else { Outcome::Inapplicable };
        for form in forms {
            if form.contains("undirected") && !numbering.is_undirected {
                outcome = outcome.max(Outcome::Unkept);
                continue;
            }
            if self.property.implied_by.iter().flat_map(spelled).any(|line| facts.knows(&line)) {
                return Outcome::Kept;
            }
            for line in spelled(form) {
                let fit = if line == "true" { Fit::Known } else { facts.fit(&line) };
                // With no example, nothing tells a right reading from a wrong one.
                let is_shown = fit == Fit::New && (!facts.inputs.is_empty() || forms.len() == 1);
                if is_shown {
                    facts.add(&line);
                }
                outcome =
                    outcome.max(if is_shown || fit == Fit::Known { Outcome::Kept } else { Outcome::Unkept });
                if (is_shown || fit == Fit::Known) && form.contains("$n") {
                    break;
                }
            }
            if outcome == Outcome::Kept && !self.property.every_form {
                break;
            }
        }
        outcome
    }

    fn spellings(
        &self,
        form: &str,
        subject: &Subject,
        others: &[&Subject],
        numbering: &Numbering,
    ) -> Vec<String> {
        let mut line = form.replace("$base", if numbering.starts_at_one { ", 1" } else { "" });
        for (index, part) in self.captured.iter().enumerate() {
            line = line.replace(&format!("${}", index + 1), part);
        }
        let line = line.replace("$a", &subject.path).replace("$x", &subject.item);
        if line.contains("$b") {
            let is_alike = |other: &Subject| (other.kind == subject.kind) || !line.contains("!=");
            let others = others.iter().filter(|other| **other != subject && is_alike(other));
            others.map(|other| line.replace("$b", &other.path)).collect()
        } else if line.contains("$k") {
            (0..subject.width).map(|field| line.replace("$k", &field.to_string())).collect()
        } else if line.contains("$n") {
            numbering.counts.iter().map(|count| line.replace("$n", count)).collect()
        } else {
            vec![line]
        }
    }
}
