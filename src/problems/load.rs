//! Checks a spec, and turns it into a problem.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use super::spec::{CompareTable, GroupTable, LimitsTable, MistakeTable, Spec, Text};
use super::{
    Brute, Checker, CheckerFile, Comparison, DEFAULT_LIMITS, Earning, ExampleSubmission, Folder, GroupSpec,
    Kind, Mistake, Origin, Problem, ProgramFile,
};
use crate::inputs::constraint::{ConstraintError, Constraints};
use crate::inputs::format::InputFormat;
use crate::model::compare::{Rules, Tolerance};
use crate::model::value::Convention;
use crate::model::{Interface, Type, Value, Verdict, did_you_mean, units};
use crate::system::{Document, FileError, Limits};

/// More generated cases in one group than this is work for `stress`.
pub const MAX_GROUP_CASES: u64 = 10_000_000;

type Result<T> = std::result::Result<T, FileError>;

pub fn problem(
    id: &str,
    document: Document,
    folder: Option<Folder>,
    own_folder: Option<PathBuf>,
) -> Result<Problem> {
    let spec = Spec::parse(&document)?;
    let interface = spec.interface(&document)?;
    let loader = Loader { document: &document, folder: folder.as_ref(), interface: &interface };
    let format = loader.format(&spec)?;
    let lines = if format.is_some() { &[][..] } else { &spec.all_constraints() };
    let constraints = loader.constraints(lines, |lines| Constraints::parse(&interface, lines))?;
    let in_place = loader.in_place(&spec)?;
    let judged = interface.judging(in_place);
    let generator = loader.optional_file(&spec.generator)?;
    let within = loader.constraints(&spec.brute_where, |lines| constraints.with(lines))?;

    let mut groups: Vec<GroupSpec> = Vec::new();
    for table in &spec.group {
        let group =
            loader.group(table, format.as_ref().map_or(&constraints, |(_, it)| it), generator.as_ref())?;
        if groups.iter().any(|earlier| earlier.name == group.name) {
            return Err(
                document.error(table.span(), format!("two groups are named `{}`; rename one", group.name))
            );
        }
        groups.push(group);
    }
    let mut required = spec.group.iter().flat_map(|table| &table.get_ref().requires);
    if let Some(name) = required.find(|name| groups.iter().all(|group| group.name != *name.get_ref())) {
        return loader.refuse(name, "no [[group]] has this name; declare it, or correct the name");
    }
    let submissions = spec.submission.iter().map(|table| {
        Ok(ExampleSubmission {
            path: table.file.get_ref().clone(),
            file: loader.file(&table.file)?,
            verdicts: table.verdicts.clone(),
            tolerated: table.tolerated.clone(),
        })
    });
    Ok(Problem {
        id: id.to_owned(),
        limits: loader.limits(&spec.limits)?,
        language_factors: spec.limits.language_factors.unwrap_or(true),
        rules: loader.rules(&spec.compare, &judged)?,
        checker: loader.checker(&spec.compare)?,
        reference: loader.optional_file(&spec.reference)?,
        brute: loader
            .optional_file(&spec.brute)?
            .map(|file| Brute { file, within: (!spec.brute_where.is_empty()).then_some(within) }),
        picture: loader.optional_file(&spec.picture)?,
        validator: loader.optional_file(&spec.validator)?,
        mistakes: spec.mistake.iter().map(|table| loader.mistake(table)).collect::<Result<_>>()?,
        submissions: submissions.collect::<Result<_>>()?,
        title: spec.title.unwrap_or_else(|| id.to_owned()),
        difficulty: spec.difficulty,
        tags: spec.tags,
        hints: spec.hints,
        stated: spec.stated.into_iter().map(Text::into_inner).collect(),
        aliases: spec.aliases,
        unread: spec.unread,
        complexity: spec.complexity,
        spec: Arc::new(document),
        interface,
        judged,
        in_place,
        constraints,
        format,
        searches: spec.search.unwrap_or(true),
        generator,
        groups,
        folder,
        own_folder,
    })
}

struct Loader<'a> {
    document: &'a Document,
    folder: Option<&'a Folder>,
    interface: &'a Interface,
}

impl Loader<'_> {
    fn refuse<T, U>(&self, at: &Spanned<T>, message: impl Into<String>) -> Result<U> {
        Err(self.document.error(at.span(), message))
    }

    fn is_stdio(&self) -> bool {
        *self.interface == Interface::Stdio
    }

    fn file(&self, name: &Text) -> Result<ProgramFile> {
        let Some(folder) = self.folder else { return self.refuse(name, "this problem has no folder") };
        self.document.read(name, |name| {
            folder
                .source(name)
                .map(super::toolkit::added_to)
                .map(ProgramFile::from)
                .map_err(|error| format!("{error:#}"))
        })
    }

    fn optional_file(&self, name: &Option<Text>) -> Result<Option<ProgramFile>> {
        name.as_ref().map(|name| self.file(name)).transpose()
    }

    /// The layout of stdin, with the constraints that its lengths stand for and those that the spec states.
    fn format(&self, spec: &Spec) -> Result<Option<(InputFormat, Constraints)>> {
        let Some(first) = spec.input.first() else { return Ok(None) };
        if !self.is_stdio() {
            return self.refuse(
                first,
                "`input` lays out the stdin of a problem with no `signature`; remove one of them",
            );
        }
        let entries: Vec<_> = spec.input.iter().map(|entry| entry.get_ref().as_str()).collect();
        let format = InputFormat::parse(&entries)
            .or_else(|error| self.refuse(&spec.input[error.line], error.message))?;
        let lengths = format.constraints();
        let implied =
            Constraints::parse(&format.interface(), &Vec::from_iter(lengths.iter().map(String::as_str)))
                .or_else(|error| self.refuse(first, error.message))?;
        let constraints = self.lines(&spec.all_constraints(), |lines| implied.with(lines))?;
        Ok(Some((format, constraints)))
    }

    fn constraints(
        &self,
        texts: &[Text],
        parse: impl FnOnce(&[&str]) -> std::result::Result<Constraints, ConstraintError>,
    ) -> Result<Constraints> {
        if let Some(first) = texts.first().filter(|_| self.is_stdio()) {
            return self.refuse(
                first,
                "constraints speak of a `signature`; a stdin/stdout problem takes a `validator`, or \
                 names the fields of its `input`",
            );
        }
        self.lines(texts, parse)
    }

    fn lines(
        &self,
        texts: &[Text],
        parse: impl FnOnce(&[&str]) -> std::result::Result<Constraints, ConstraintError>,
    ) -> Result<Constraints> {
        let lines: Vec<_> = texts.iter().map(|text| text.get_ref().as_str()).collect();
        parse(&lines).map_err(|error| match texts.get(error.line) {
            Some(text) => self.document.error_within(text, error.span, error.message),
            None => self.document.error(0..0, error.message),
        })
    }

    fn limits(&self, table: &LimitsTable) -> Result<Limits> {
        let size = |text: &Option<Text>| {
            text.as_ref().map(|text| self.document.read(text, units::parse_size)).transpose()
        };
        let time =
            table.time.as_ref().map(|text| self.document.read(text, units::parse_duration)).transpose()?;
        Ok(Limits {
            time: time.unwrap_or(DEFAULT_LIMITS.time),
            memory: size(&table.memory)?.unwrap_or(DEFAULT_LIMITS.memory),
            output: size(&table.output)?.unwrap_or(DEFAULT_LIMITS.output),
        })
    }

    /// The argument that is judged after the call.
    fn in_place(&self, spec: &Spec) -> Result<Option<usize>> {
        let (Interface::Function(function), Some(signature)) = (self.interface, &spec.signature) else {
            return match &spec.compare.argument {
                Some(name) => self.refuse(name, "only a function's argument can be judged; remove this key"),
                None => Ok(None),
            };
        };
        let can_change = |index: &usize| function.can_change(*index);
        let names = self.interface.parameters();
        let index = match &spec.compare.argument {
            Some(name) if function.convention.as_ref().is_some_and(|it| it.result.relation.is_some()) => {
                return self.refuse(name, "the signature's result says what is judged; remove this key");
            }
            Some(name) => match names.iter().position(|known| known == name.get_ref()) {
                Some(index) if can_change(&index) => index,
                Some(_) => {
                    return self.refuse(name, "a call can change only an array, a list or a tree; name one");
                }
                None => {
                    let suggestion = did_you_mean(name.get_ref(), names);
                    return self.refuse(name, format!("the signature has no such parameter{suggestion}"));
                }
            },
            None if function.returns != Type::Void => return Ok(None),
            None => match (0..names.len()).filter(can_change).collect::<Vec<_>>()[..] {
                [only] => only,
                _ => {
                    let message =
                        "there is no result to judge; add `-> TYPE`, or name an `argument` under [compare]";
                    return self.refuse(signature, message);
                }
            },
        };
        Ok(Some(index))
    }

    fn rules(&self, table: &CompareTable, judged: &Interface) -> Result<Rules> {
        let text_keys =
            [table.mode.as_ref().map(Spanned::span), table.ignore_case.as_ref().map(Spanned::span)];
        if let Some(span) = text_keys.into_iter().flatten().next().filter(|_| !self.is_stdio()) {
            return Err(self.document.error(span, "this key is for stdin/stdout problems; remove it"));
        }
        let depth = judged.signatures().iter().map(|signature| signature.returns.depth()).max().unwrap_or(0);
        if let Some(levels) = &table.unordered
            && levels.get_ref().iter().any(|level| !(1..=depth).contains(level))
        {
            let levels_there = units::counted(depth as u64, "array level");
            return self.refuse(levels, format!("the answer has {levels_there}, and 1 is the outermost"));
        }
        let bound = |number: &Option<Spanned<f64>>| match number {
            Some(bad) if !(0.0..f64::INFINITY).contains(bad.get_ref()) => {
                self.refuse(bad, "a tolerance is 0 or more")
            }
            _ => Ok(number.as_ref().map(|number| *number.get_ref())),
        };
        let both = bound(&table.tolerance)?;
        let (absolute, relative) =
            (bound(&table.absolute_tolerance)?.or(both), bound(&table.relative_tolerance)?.or(both));
        let methods = || judged.signatures().into_iter().skip(1).map(|method| method.name.as_str());
        if let Some(name) = table.random.iter().find(|name| methods().all(|method| method != name.get_ref()))
        {
            let suggestion = did_you_mean(name.get_ref(), methods());
            return self.refuse(
                name,
                format!("`random` names the methods of a class, and this is none{suggestion}"),
            );
        }
        // A node's neighbours have no order.
        let is_graph = judged
            .convention()
            .is_some_and(|it| it.table == Some(Type::GraphNode) && it.answers_with_nodes());
        Ok(Rules {
            unordered: table
                .unordered
                .clone()
                .map_or(Vec::from_iter(is_graph.then_some(2)), Spanned::into_inner),
            tolerance: absolute
                .or(relative)
                .map(|_| Tolerance { absolute: absolute.unwrap_or(0.0), relative: relative.unwrap_or(0.0) }),
            random: table.random.iter().map(|name| name.get_ref().clone()).collect(),
            mode: table.mode.clone().map(Spanned::into_inner).unwrap_or_default(),
            ignore_case: table.ignore_case.as_ref().is_some_and(|ignore| *ignore.get_ref()),
        })
    }

    fn checker(&self, table: &CompareTable) -> Result<Option<Checker>> {
        if let Some(name) = table.checker_files.first().filter(|_| table.protocol.is_none()) {
            return self.refuse(name, "`checker_files` goes with a `checker` that has a `protocol`");
        }
        match (&table.checker, &table.protocol, self.is_stdio()) {
            (Some(name), ..) if self.interface.convention().is_some_and(Convention::answers_with_node) => {
                self.refuse(name, "a checker cannot be given one node; remove it, or the result's `in`")
            }
            (None, None, _) => Ok(None),
            (None, Some(protocol), _) | (Some(_), Some(protocol), false) => {
                self.refuse(protocol, "`protocol` goes with the `checker` of a stdin/stdout problem")
            }
            (Some(name), None, true) => {
                self.refuse(name, r#"add protocol = "testlib", "kattis" or "cph" for this checker"#)
            }
            (Some(name), protocol, _) => Ok(Some(Checker {
                file: self.file(name)?,
                protocol: protocol.clone().map(Spanned::into_inner),
                arguments: table.checker_arguments.clone(),
                files: table
                    .checker_files
                    .iter()
                    .map(|file| self.checker_file(name, file))
                    .collect::<Result<_>>()?,
                full_score: self.full_score(table)?,
            })),
        }
    }

    fn checker_file(&self, checker: &Text, file: &Text) -> Result<CheckerFile> {
        let beside = Path::new(checker.get_ref()).parent().unwrap_or(Path::new(""));
        let is_plain = |name: &&Path| name.components().all(|part| matches!(part, Component::Normal(_)));
        let path = file.get_ref().clone();
        let name = Path::new(&path).strip_prefix(beside).ok().filter(is_plain).map(Path::to_owned);
        match (name, self.folder.filter(|folder| folder.has(&path))) {
            (None, _) => {
                self.refuse(file, "a checker's file lies in the checker's folder or below it; move it there")
            }
            (_, None) => self.refuse(file, "there is no such file; add it, or correct the path"),
            (Some(name), Some(folder)) => Ok(CheckerFile { name, folder: folder.clone(), path }),
        }
    }

    fn full_score(&self, table: &CompareTable) -> Result<Option<f64>> {
        match &table.full_score {
            Some(bad) if !(f64::MIN_POSITIVE..f64::INFINITY).contains(bad.get_ref()) => {
                self.refuse(bad, "a full score is a number above 0")
            }
            score => Ok(score.as_ref().map(|score| *score.get_ref())),
        }
    }

    fn group_comparison(&self, spanned: &Spanned<CompareTable>) -> Result<Arc<Comparison>> {
        let table = spanned.get_ref();
        if !self.is_stdio() {
            return self.refuse(
                spanned,
                "only a stdin/stdout problem's group has its own comparison; move this to [compare]",
            );
        }
        if table.checker.is_some()
            || table.protocol.is_some()
            || table.argument.is_some()
            || !table.checker_files.is_empty()
        {
            return self.refuse(
                spanned,
                "all groups share the checker of [compare]; set only its `checker_arguments` or `full_score` here",
            );
        }
        let rules = self.rules(table, self.interface)?;
        Ok(Arc::new(Comparison {
            rules,
            checker_arguments: table.checker_arguments.clone(),
            full_score: self.full_score(table)?,
        }))
    }

    fn mistake(&self, table: &MistakeTable) -> Result<Mistake> {
        let file = self.file(&table.file)?;
        let functions =
            std::iter::once(table.function.clone()).chain(table.variants.iter().cloned().map(Some));
        let verdict = table.verdict.unwrap_or(Verdict::WrongAnswer);
        if matches!(verdict, Verdict::Accepted | Verdict::Error) {
            return self.refuse(
                &table.file,
                "a mistake's verdict is a rejection; list right solutions as [[submission]]",
            );
        }
        let variants = functions.map(|function| ProgramFile { function, ..file.clone() }).collect();
        Ok(Mistake { variants, verdict, hint: table.hint.clone() })
    }

    fn group(
        &self,
        spanned: &Spanned<GroupTable>,
        constraints: &Constraints,
        generator: Option<&ProgramFile>,
    ) -> Result<GroupSpec> {
        let table = spanned.get_ref();
        let Some(name) = table.name.clone() else { return self.refuse(spanned, "give this group a `name`") };
        if let Some(points) = table.points.as_ref().filter(|points| !(0.0..1e9).contains(points.get_ref())) {
            return self.refuse(points, "points are 0 or more");
        }
        let is_all = table.cases.as_ref().is_some_and(|cases| cases.get_ref().as_str() == Some("all"));
        let count = match table.cases.as_ref().filter(|_| !is_all).map(|cases| (cases, cases.get_ref())) {
            None => None,
            Some((_, Value::Int(count))) if (1..=MAX_GROUP_CASES as i64).contains(count) => {
                Some(*count as u64)
            }
            Some((cases, _)) => {
                let most = units::count(MAX_GROUP_CASES);
                return self.refuse(cases, format!(r#"`cases` is "all" or a count from 1 to {most}"#));
            }
        };
        let by_constraints = is_all || table.kind.is_some() || !table.r#where.is_empty();
        let by_generator = table.generator.is_some() || table.size.is_some() || !table.arguments.is_empty();
        let is_generated = by_constraints || by_generator || count.is_some();
        let generator =
            self.optional_file(&table.generator)?.or_else(|| generator.cloned()).filter(|_| !by_constraints);

        let origin = match generator {
            _ if !is_generated => Origin::Files(table.files.clone().unwrap_or_else(|| name.clone())),
            _ if table.per_case => {
                return self.refuse(spanned, "`per_case` is for a group of listed cases; remove it");
            }
            _ if table.files.is_some() => {
                return self.refuse(spanned, "a group has `files` or generated cases, not both");
            }
            Some(file) => Origin::Generator {
                file,
                count: count.unwrap_or(100),
                size: table.size,
                arguments: table.arguments.clone(),
            },
            None if by_generator && by_constraints => {
                return self
                    .refuse(spanned, r#"a generator's group takes no `where`, `kind` or cases = "all""#);
            }
            None if by_generator || *constraints.interface() == Interface::Stdio => {
                return self.refuse(spanned, "this group needs a `generator`");
            }
            None => {
                let constraints = self.lines(&table.r#where, |lines| constraints.with(lines))?;
                let kind = table.kind.unwrap_or(Kind::Random);
                if is_all {
                    Origin::All(constraints)
                } else {
                    Origin::Drawn { constraints, kind, count: count.unwrap_or(kind.usual_count()) }
                }
            }
        };
        Ok(GroupSpec {
            name,
            points: table.points.as_ref().map(|points| *points.get_ref()),
            earning: Earning {
                is_per_case: table.per_case,
                requires: table.requires.iter().map(|name| name.get_ref().clone()).collect(),
            },
            origin,
            comparison: table.compare.as_ref().map(|table| self.group_comparison(table)).transpose()?,
            span: spanned.span(),
        })
    }
}

impl Kind {
    pub fn usual_count(self) -> u64 {
        match self {
            Self::Smallest => 4096,
            Self::Edges => 100,
            Self::Random => 300,
            Self::Largest => 12,
        }
    }
}
