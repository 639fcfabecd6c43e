//! Problems: finding them, loading their specs and cases, and saving cases.

mod case;
mod case_file;
mod channels;
mod edit;
mod figures;
mod folder;
pub mod import;
mod listing;
mod load;
mod long_arrays;
mod plan;
mod recognise;
mod save;
mod spec;
mod stray;
mod summary;
#[cfg(test)]
mod tests;
mod toolkit;
mod typed;
mod workspace;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use case::{Case, Example};
pub use channels::{Channels, plain_name};
pub use edit::SpecEdit;
pub use folder::Folder;
pub use listing::{Among, EXAMPLES, GroupKind, ListedGroup};
pub use load::MAX_GROUP_CASES;
pub use plan::Plan;
pub use save::Saved;
pub use summary::Summary;
pub use typed::{FieldError, Typed};
pub use workspace::Workspace;

use crate::execution::protocol::{Protocol, Terms};
use crate::execution::{BuildOptions, Files, Layout};
use crate::inputs::Constraints;
use crate::inputs::format::InputFormat;
use crate::languages::{Configured, Source};
use crate::model::units::MIB;
use crate::model::{Input, Interface, Rules, Value, Verdict};
use crate::system::{Document, FileError, Limits};

const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 512 * MIB, output: 64 * MIB };

pub struct Problem {
    pub id: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    /// From a nudge to the method.
    pub hints: Vec<String>,
    pub interface: Interface,
    /// The interface as answers are typed: an in-place function returns its judged argument.
    pub judged: Interface,
    /// The argument that is judged after the call.
    pub in_place: Option<usize>,
    pub aliases: Vec<String>,
    pub constraints: Constraints,
    /// Those of its lines that the statement gives in words.
    pub stated: Vec<String>,
    /// The layout of a stdin/stdout problem's input, with the constraints on its fields, if the spec gives them.
    pub format: Option<(InputFormat, Constraints)>,
    /// Whether a submit ends with the searched groups.
    pub searches: bool,
    /// Promises of the statement that nothing checks yet.
    pub unread: Vec<String>,
    /// Before the language's factor and allowance.
    pub limits: Limits,
    /// Whether slower languages get more time.
    pub language_factors: bool,
    pub rules: Rules,
    pub checker: Option<Checker>,
    pub interactor: Option<Interactor>,
    /// Those of the checker and the interactor, where a group has none of its own.
    pub terms: Terms,
    /// It may be so and still lack its interactor, since sites do not give theirs away.
    pub is_interactive: bool,
    /// The files that a solution reads and writes, where the contest names them.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// The folder whose files a solution finds in its working folder.
    working_folder: Option<String>,
    /// Where it was received from.
    pub source: Option<String>,
    pub reference: Option<ProgramFile>,
    pub brute: Option<Brute>,
    pub picture: Option<ProgramFile>,
    pub validator: Option<ProgramFile>,
    pub generator: Option<ProgramFile>,
    pub groups: Vec<GroupSpec>,
    pub mistakes: Vec<Mistake>,
    pub submissions: Vec<ExampleSubmission>,
    /// What to tell someone whose solution is too slow.
    pub complexity: Option<String>,
    pub spec: Arc<Document>,
    /// None for a problem that exists only on the command line.
    folder: Option<Folder>,
    /// The workspace's folder for this id, which holds the user's cases. It need not exist.
    own_folder: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[serde(alias = "Easy")]
    Easy,
    #[serde(alias = "Medium")]
    Medium,
    #[serde(alias = "Hard")]
    Hard,
}

/// One of a problem's own programs, or one function of it.
#[derive(Debug, Clone)]
pub struct ProgramFile {
    pub source: Arc<Source>,
    pub function: Option<String>,
}

pub struct Brute {
    pub file: ProgramFile,
    /// The inputs that it is fast enough for, where the spec says.
    pub within: Option<Constraints>,
}

pub struct Checker {
    pub file: ProgramFile,
    /// None for a function problem.
    pub protocol: Option<Protocol>,
    files: Vec<CheckerFile>,
}

/// The program that talks with a solution, or that checks each of its passes.
pub struct Interactor {
    /// It is called much as a checker is.
    pub program: Checker,
    /// How often it may have the solution run for one case.
    pub passes: u32,
    /// Whether it runs beside the solution, and not after it.
    pub is_live: bool,
}

/// A file that a checker finds in its working folder.
struct CheckerFile {
    /// Its path from there.
    name: PathBuf,
    folder: Folder,
    path: String,
}

impl Checker {
    /// The files that it finds in its working folder.
    pub fn files(&self) -> anyhow::Result<Files> {
        let read = |file: &CheckerFile| Ok((file.name.clone(), file.folder.bytes(&file.path)?));
        Ok(Files { data: self.files.iter().map(read).collect::<anyhow::Result<_>>()?, ..Files::default() })
    }
}

/// How a group earns its points. By default it earns the share of its worst case.
#[derive(Debug, Clone, Default)]
pub struct Earning {
    /// Whether each case earns its own share.
    pub is_per_case: bool,
    /// The names of the groups that must pass for it to earn any.
    pub requires: Vec<String>,
}

pub struct GroupSpec {
    pub name: String,
    pub points: Option<f64>,
    pub earning: Earning,
    pub origin: Origin,
    pub comparison: Option<Arc<Comparison>>,
    span: Range<usize>,
}

/// How one group's answers are compared, in place of the problem's way.
#[derive(Debug)]
pub struct Comparison {
    pub rules: Rules,
    pub terms: Terms,
}

/// Where a group's cases come from.
pub enum Origin {
    /// A file or folder under `cases/`.
    Files(String),
    All(Constraints),
    Drawn {
        constraints: Constraints,
        kind: Kind,
        count: u64,
    },
    Generator {
        file: ProgramFile,
        count: u64,
        size: Option<u64>,
        arguments: Vec<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Smallest,
    Edges,
    Random,
    Largest,
}

pub struct Mistake {
    /// The ways of making it. Never empty.
    pub variants: Vec<ProgramFile>,
    pub verdict: Verdict,
    pub hint: Option<String>,
}

/// A solution that comes with the problem, and the verdicts that it may earn.
pub struct ExampleSubmission {
    /// As the spec writes it, since files in different folders may share a name.
    pub path: String,
    pub file: ProgramFile,
    pub verdicts: Vec<Verdict>,
    /// What other cases may earn before one earns one of `verdicts`.
    pub tolerated: Vec<Verdict>,
}

impl Problem {
    /// A stdin/stdout problem with no folder, whose cases and programs the command line names.
    pub fn unnamed() -> Self {
        Self::without_folder("stdio", "").expect("an empty spec is valid")
    }

    pub fn without_folder(id: &str, spec: &str) -> Result<Self, FileError> {
        load::problem(id, Document::new("problem.toml", spec), None, None)
    }

    pub fn is_unnamed(&self) -> bool {
        self.folder.is_none()
    }

    pub fn is_bundled(&self) -> bool {
        matches!(self.folder, Some(Folder::Bundled(_)))
    }

    /// The limits as they hold for a solution in this language.
    pub fn limits_for(&self, language: &Configured) -> Limits {
        let usual = language.limits(&self.limits);
        if self.language_factors { usual } else { Limits { time: self.limits.time, ..usual } }
    }

    /// How to build a solution to it, under its limits.
    pub fn build_options<'a>(&'a self, file: &'a ProgramFile, language: &'a Configured) -> BuildOptions<'a> {
        BuildOptions {
            source: &file.source,
            language,
            interface: &self.interface,
            function: file.function.as_deref(),
            aliases: &self.aliases,
            in_place: self.in_place,
            layout: self.layout(),
            as_program: false,
            debug: false,
            limits: self.limits_for(language),
            heaps: [self.limits.memory; 2],
        }
    }

    /// How a program reads the arguments of a function problem.
    pub fn layout(&self) -> Layout {
        let Interface::Function(function) = &self.interface else { return Layout::default() };
        let fixed = function.parameters.iter().enumerate().map(|(index, parameter)| {
            (0..parameter.ty.depth().max(1))
                .map(|depth| self.constraints.fixes_length(index, depth))
                .collect()
        });
        Layout { fixed_lengths: fixed.collect(), ..Layout::default() }
    }

    /// Whether any input can be answered. A copy or a round trip needs no program for that. An interactor's
    /// answer files may hold anything, so no reference stands in for them.
    pub fn has_answers(&self) -> bool {
        self.reference.is_some() && self.interactor.is_none()
            || matches!(&self.interface, Interface::Function(function) if function.own_answer().is_some())
    }

    /// The solution whose answers show whether an input meets the constraints on the answer, if there are any.
    /// Only Python's integers never wrap round, so only it can show that an answer is too large.
    pub fn vetter(&self) -> Option<&ProgramFile> {
        self.constraints.line_on_answer()?;
        let mut solutions = self.reference.iter().chain(self.brute.iter().map(|brute| &brute.file));
        solutions.find(|file| {
            self.constraints.line_bounding_answer().is_none() || file.source.name.ends_with(".py")
        })
    }

    /// The constraints from which values are drawn.
    pub fn bounds(&self) -> &Constraints {
        self.format.as_ref().map_or(&self.constraints, |(_, constraints)| constraints)
    }

    /// Values that were drawn from [`Self::bounds`], as a solution gets them.
    pub fn input_of(&self, values: Input) -> Input {
        match &self.format {
            Some((format, _)) => vec![Value::Bytes(format.write(&values))],
            None => values,
        }
    }

    /// The reverse of [`Self::input_of`]. None for a text in another layout.
    pub fn values_of(&self, input: Input) -> Option<Input> {
        match &self.format {
            Some((format, _)) => format.read(input.first()?.as_bytes()?),
            None => Some(input),
        }
    }

    /// Whether an input that meets the constraints, and passes the validator, is valid. A generator may
    /// be there for a rule that nothing else states, unless the spec draws from the constraints too.
    pub fn constraints_suffice(&self) -> bool {
        let any_group = |is: fn(&Origin) -> bool| self.groups.iter().any(|group| is(&group.origin));
        let has_generator =
            self.generator.is_some() || any_group(|origin| matches!(origin, Origin::Generator { .. }));
        !has_generator
            || self.validator.is_some()
            || any_group(|origin| matches!(origin, Origin::All(_) | Origin::Drawn { .. }))
    }

    /// The programs on which its cases and their answers depend.
    pub fn programs(&self) -> impl Iterator<Item = &ProgramFile> {
        let of_groups = self.groups.iter().filter_map(|group| match &group.origin {
            Origin::Generator { file, .. } => Some(file),
            _ => None,
        });
        let checker =
            self.checker.iter().chain(self.interactor.as_ref().map(|it| &it.program)).map(|it| &it.file);
        [&self.reference, &self.validator, &self.generator]
            .into_iter()
            .flatten()
            .chain(checker)
            .chain(of_groups)
    }

    /// The statement in Markdown, if there is one.
    pub fn statement(&self) -> anyhow::Result<Option<String>> {
        self.text_of("statement.md")
    }

    /// The editorial in Markdown, if there is one.
    pub fn editorial(&self) -> anyhow::Result<Option<String>> {
        self.text_of("editorial.md")
    }

    fn text_of(&self, name: &str) -> anyhow::Result<Option<String>> {
        let folder = self.folder.as_ref().filter(|folder| folder.has(name));
        folder.map(|folder| Ok(folder.document(name)?.text)).transpose()
    }

    /// An error that points at a group in the spec.
    pub fn group_error(&self, group: &GroupSpec, message: impl std::fmt::Display) -> FileError {
        self.spec.error(group.span.clone(), format!("group `{}`: {message}", group.name))
    }
}

impl ProgramFile {
    /// `mistakes.rs (forgets_capture)`.
    pub fn label(&self) -> String {
        match &self.function {
            Some(function) => format!("{} ({function})", self.source.name),
            None => self.source.name.clone(),
        }
    }
}

impl From<Source> for ProgramFile {
    fn from(source: Source) -> Self {
        Self { source: Arc::new(source), function: None }
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(&format!("{self:?}").to_lowercase())
    }
}
