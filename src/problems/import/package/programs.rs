//! A package's programs, each a file or a folder, as the one source file that the judge builds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Package;
use super::text::is_set;
use crate::execution::protocol::Protocol;
use crate::problems::import::draft::{Checker, Content, Draft};
use crate::problems::import::tree::{extension, file_name};

pub const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
const SCRIPTS: [&str; 2] = ["build", "run"];
pub const PYTHON_ENTRIES: [&str; 2] = ["__main__.py", "main.py"];

/// The format's language codes, each with the extension that the judge knows the language by.
pub const LANGUAGES: [(&str, &str); 15] = [
    ("c", "c"),
    ("cgmp", "c"),
    ("cpp", "cpp"),
    ("cppgmp", "cpp"),
    ("csharp", "cs"),
    ("go", "go"),
    ("java", "java"),
    ("javascript", "js"),
    ("kotlin", "kt"),
    ("python2", "py2"),
    ("python3", "py"),
    ("python3numpy", "py"),
    ("ruby", "rb"),
    ("rust", "rs"),
    ("typescript", "ts"),
];

pub struct Program {
    /// The code, by its paths inside the program.
    pub files: Vec<(PathBuf, String)>,
    /// Those that are compiled or run, rather than included. Never empty.
    pub sources: Vec<PathBuf>,
    /// The files that are no code, which it may read or include.
    pub data: Vec<(PathBuf, Content)>,
}

impl Package<'_> {
    /// The error says why the judge cannot build it. `language` and `entry` are from `submissions.yaml`.
    pub(super) fn program(
        &self,
        path: &Path,
        language: Option<&str>,
        entry: Option<&str>,
    ) -> Result<Program> {
        let is_folder = self.tree.is_folder(path);
        let mut program = Program { files: Vec::new(), sources: Vec::new(), data: Vec::new() };
        let mut obstacle = "it holds no source file".to_owned();
        for file in self.tree.files(path)? {
            let inner = if is_folder { file.strip_prefix(path)?.to_owned() } else { file_name(&file).into() };
            let is_header = HEADERS.contains(&extension(&inner));
            let inner = match (language.filter(|_| !is_header), extension(&inner)) {
                (Some(code), _) if !is_folder => inner.with_extension(extension_of(code).unwrap_or(code)),
                (_, "C" | "c++" | "cxx") => inner.with_extension("cpp"),
                (_, "py3") => inner.with_extension("py"),
                _ => inner,
            };
            ensure!(extension(&inner) != "py2" && language != Some("python2"), "it is in Python 2");
            match (self.buildable)(&inner) {
                _ if is_header => program.files.push((inner, self.text(&file)?)),
                Ok(()) => {
                    let text = self.text(&file)?;
                    ensure!(extension(&inner) != "py" || !is_python_2(&text), "it is in Python 2");
                    program.sources.push(inner.clone());
                    program.files.push((inner, text));
                }
                Err(reason) => {
                    obstacle = reason;
                    program.data.push((inner, self.content(&file)?));
                }
            }
        }
        ensure!(!program.sources.is_empty(), obstacle);
        // Python finds its other files by itself.
        let is_entry = |source: &&PathBuf| {
            let name = file_name(source);
            extension(source) == "py" && entry.map_or(PYTHON_ENTRIES.contains(&&*name), |entry| entry == name)
        };
        if let Some(main) = program.sources.iter().find(is_entry) {
            program.sources = vec![main.clone()];
        }
        Ok(program)
    }

    /// Adds the custom output validator, if there is one.
    pub(super) fn read_checker(&self, draft: &mut Draft) -> Result<Option<Checker>> {
        let Some(path) = self.output_validator()? else {
            let has_unused = !self.tree.entries("output_validators")?.is_empty();
            if has_unused || self.ini("special_compare")?.is_some() {
                let note = "The package's own validator is not used, as `validation` in problem.yaml is not `custom`.";
                draft.notes.push(note.to_owned());
            }
            return Ok(None);
        };
        let mut add = || {
            let mut program = self.program(&path, None, None)?;
            let main = match &program.sources[..] {
                [only] => only.clone(),
                _ => program.join_sources()?,
            };
            let inside = |name: &PathBuf| format!("checker/{}", name.display());
            let data = program.data.iter().map(|(name, _)| name);
            let data = data.filter(|name| !SCRIPTS.iter().any(|script| name == script)).map(inside).collect();
            program.add_to(draft, Path::new("checker"));
            anyhow::Ok(Checker { file: inside(&main), protocol: Protocol::Kattis, data, original: None })
        };
        let checker = add().map_err(|reason| {
            anyhow!("the output validator {} is not supported: {reason:#}", self.tree.shown(&path))
        })?;
        if SCRIPTS.iter().any(|script| self.tree.has(path.join(script))) {
            let file = &checker.file;
            draft
                .notes
                .push(format!("The output validator's scripts are not run: {file} is built directly."));
        }
        Ok(Some(checker))
    }

    /// Whether the validator that `draft` has may score the answers that it accepts. 2025-09 does not declare that.
    pub(super) fn has_validator_scores(&self, draft: &Draft) -> bool {
        let writes_score = |(name, content): &(PathBuf, Content)| {
            let Content::Bytes(text) = content else { return false };
            name.starts_with("checker")
                && pattern!(r"score(_multiplier)?\b").is_match(&String::from_utf8_lossy(text))
        };
        self.is("score") || !self.is_legacy && self.is("scoring") && draft.files.iter().any(writes_score)
    }

    fn output_validator(&self) -> Result<Option<PathBuf>> {
        if self.is_legacy && !self.is("custom") && !self.has_dialogues() {
            let is_stated = is_set(&self.config["validation"]);
            self.tree
                .refuse(!is_stated && self.ini("special_compare")?.is_some(), "a `special_compare` script")?;
            if is_stated || !self.tree.has("output_validator") {
                return Ok(None);
            }
        }
        let is_program = |path: &&PathBuf| {
            let is_data = pattern!(r"^(txt|md|dat|csv|json|inc)$").is_match(extension(path));
            self.tree.is_folder(path) || !(is_data || HEADERS.contains(&extension(path)))
        };
        let single = self.tree.entries("output_validator")?;
        match (&single[..], &self.tree.entries("output_validators")?[..]) {
            ([only], _) | ([], [only]) => Ok(Some(only.clone())),
            ([_, ..], _) => Ok(Some("output_validator".into())),
            ([], []) if self.has_dialogues() => {
                bail!(
                    "{} is missing, and a problem of this type needs it",
                    self.tree.shown("output_validator")
                )
            }
            ([], []) if !self.is("custom") => Ok(None),
            ([], []) => {
                bail!("{} is missing, but `validation` is custom", self.tree.shown("output_validators"))
            }
            ([], all) if all.iter().filter(is_program).count() == 1 => Ok(Some("output_validators".into())),
            ([], _) => self.tree.refuse(true, "several output validators").map(|()| None),
        }
    }
}

impl Program {
    pub fn add_to(self, draft: &mut Draft, folder: &Path) {
        self.files.into_iter().for_each(|(name, text)| draft.add_file(folder.join(name), text));
        draft.files.extend(self.data.into_iter().map(|(name, content)| (folder.join(name), content)));
    }

    /// A data file that the code names in quotes, other than to include it.
    pub fn file_read(&self) -> Option<&Path> {
        let lines = || self.files.iter().flat_map(|(_, text)| text.lines());
        let is_read = |name: &&Path| {
            let quoted = ['"', '\''].map(|quote| format!("{}{quote}", file_name(name)));
            lines().any(|line| !line.contains("include") && quoted.iter().any(|name| line.contains(name)))
        };
        self.data.iter().map(|(name, _)| name.as_path()).find(is_read)
    }

    /// Adds a file that includes all the C or C++ sources, and gives its name.
    fn join_sources(&mut self) -> Result<PathBuf> {
        let extensions: Vec<_> = self.sources.iter().map(|source| extension(source)).collect();
        let all_of = |wanted: &[&str]| extensions.iter().all(|extension| wanted.contains(extension));
        let name = (all_of(&["c"]).then_some("all-sources.c"))
            .or(all_of(&["c", "cc", "cpp"]).then_some("all-sources.cpp"))
            .context("it has several source files, and only those of C and C++ can be joined")?;
        let is_included = |source: &PathBuf| {
            let directive = format!("#include \"{}\"", source.display());
            self.files.iter().any(|(_, text)| text.contains(&directive))
        };
        let units = self.sources.iter().filter(|source| !is_included(source));
        let text = units.map(|source| format!("#include \"{}\"\n", source.display())).collect();
        self.files.push((name.into(), text));
        Ok(name.into())
    }
}

pub fn extension_of(code: &str) -> Option<&'static str> {
    LANGUAGES.iter().find(|(known, _)| *known == code).map(|(_, extension)| *extension)
}

/// By its first line, or else by what only Python 2 allows: old packages leave the version unsaid.
fn is_python_2(text: &str) -> bool {
    if let Some(found) = pattern!(r"^#!.*(?:python|pypy)([23])").captures(text) {
        return &found[1] == "2";
    }
    let uses = |name: &str| text.contains(&format!("{name}(")) && !text.contains(&format!("{name} ="));
    pattern!(r#"(?m)^[^#"'\n]*\bprint +[\w"'\[-]"#).is_match(text) && !text.contains("print(")
        || uses("raw_input")
        || uses("xrange")
}
