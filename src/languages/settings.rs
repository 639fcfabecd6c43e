//! `judge.toml`: the user's, and over it the workspace's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use super::toolchain::Commands;
use super::{BUILT_IN, Language, Overrides};
use crate::model::units::{self, GIB, MIB};
use crate::model::{Value, did_you_mean};
use crate::system::{Document, FileError, Limits, storage};

pub struct Settings {
    pub languages: Vec<Configured>,
    pub default_language: Option<String>,
    pub cache_size: u64,
}

/// A language as the user has set it up.
#[derive(Clone)]
pub struct Configured {
    pub language: &'static Language,
    pub overrides: Overrides,
    pub time_factor: f64,
    pub memory_allowance: u64,
    /// The user's own starter for stdin/stdout programs. The file may not exist.
    pub template: Option<PathBuf>,
    /// Those of the files that it gets unasked. A variant has none until `judge.toml` gives it some.
    extensions: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    format: Option<Spanned<i64>>,
    default_language: Option<Spanned<String>>,
    cache_size: Option<Spanned<String>>,
    #[serde(default)]
    language: BTreeMap<Spanned<String>, LanguageTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageTable {
    command: Option<String>,
    flags: Option<Vec<String>>,
    time_factor: Option<Spanned<f64>>,
    memory_allowance: Option<Spanned<String>>,
    template: Option<Spanned<String>>,
    include: Option<Spanned<Value>>,
    crates: Option<BTreeMap<Spanned<String>, toml::Value>>,
    extensions: Option<Vec<String>>,
    compile: Option<Spanned<Value>>,
    run: Option<Spanned<Value>>,
    #[serde(default)]
    readable: Vec<String>,
}

impl Configured {
    fn new(language: &'static Language) -> Self {
        Self {
            language,
            overrides: Overrides::default(),
            time_factor: language.time_factor,
            memory_allowance: language.memory_allowance,
            template: None,
            extensions: if language.variant_of.is_none() { extensions_of(language) } else { Vec::new() },
        }
    }

    fn takes(&self, extension: &str) -> bool {
        self.extensions.iter().any(|known| known.trim_start_matches('.').eq_ignore_ascii_case(extension))
    }

    fn family(&self) -> &'static str {
        self.language.variant_of.unwrap_or(self.language.name)
    }

    fn custom(extensions: &[String], commands: Commands) -> Self {
        let leak = |text: &str| -> &'static str { text.to_owned().leak() };
        let extensions = extensions.iter().map(|known| leak(known.trim_start_matches('.')));
        let language = Box::new(Language {
            name: leak(&commands.language),
            extensions: Vec::from_iter(extensions).leak(),
            programs: Vec::from_iter(commands.programs().map(|program| leak(program))).leak(),
            line_comment: "#",
            ..Language::DEFAULT
        });
        Self { overrides: Overrides { commands, ..Overrides::default() }, ..Self::new(Box::leak(language)) }
    }

    /// Takes the keys that `table` sets. `folder` is where its file lies.
    fn apply(&mut self, document: &Document, folder: &Path, table: &LanguageTable) -> Result<(), FileError> {
        let language = self.language.name;
        self.overrides.command = table.command.clone().or(self.overrides.command.take());
        if let Some(flags) = &table.flags {
            self.overrides.flags.clone_from(flags);
        }
        if let Some(factor) = &table.time_factor {
            if !(0.01..=1000.0).contains(factor.get_ref()) {
                return Err(document.error(factor.span(), "a time factor lies between 0.01 and 1000"));
            }
            self.time_factor = *factor.get_ref();
        }
        if let Some(allowance) = &table.memory_allowance {
            self.memory_allowance = document.read(allowance, units::parse_size)?;
        }
        if let Some(template) = &table.template {
            self.template = Some(document.read(template, |text| path(text, folder))?);
        }
        if let Some(extensions) = &table.extensions {
            self.extensions.clone_from(extensions);
        }
        if let Some(include) = &table.include {
            let folders = if ["c", "cpp"].contains(&language) {
                paths(include.get_ref(), folder)
            } else {
                Err("`include` belongs under [language.cpp] or [language.c]")
            };
            self.overrides.include = folders.map_err(|message| document.error(include.span(), message))?;
        }
        for (name, wanted) in table.crates.iter().flatten() {
            let wanted = document.read(name, |name| match language {
                "rust" => dependency(name, wanted),
                _ => Err("crates belong under [language.rust.crates]"),
            })?;
            self.overrides.crates.insert(name.get_ref().clone(), wanted);
        }
        Ok(())
    }

    /// A problem's limits as they hold for this language.
    pub fn limits(&self, stated: &Limits) -> Limits {
        Limits {
            time: stated.time.mul_f64(self.time_factor),
            memory: stated.memory + self.memory_allowance,
            ..*stated
        }
    }
}

impl Settings {
    /// Reads those of `paths` that exist. Later files win, key by key.
    pub fn load(paths: &[&Path]) -> Result<Self> {
        let languages = BUILT_IN.iter().copied().map(Configured::new).collect();
        let mut settings = Self { languages, default_language: None, cache_size: 2 * GIB };
        for path in paths.iter().filter(|path| path.exists()) {
            let document = Document::new(storage::shown(path), storage::read_text(path, MIB)?);
            settings.apply(&document, std::path::absolute(path)?.parent().unwrap_or(path))?;
        }
        // The starters of the default language must be judged in it.
        let is_default =
            |known: &&mut Configured| Some(known.language.name) == settings.default_language.as_deref();
        for known in
            settings.languages.iter_mut().filter(is_default).filter(|known| known.extensions.is_empty())
        {
            known.extensions = extensions_of(known.language);
        }
        Ok(settings)
    }

    /// The language of that name or extension.
    pub fn language(&self, spelling: &str) -> Result<&Configured> {
        let spelling = spelling.trim_start_matches('.');
        // From the end, so that a language the user added wins an extension.
        let is_it =
            |known: &&Configured| known.language.name.eq_ignore_ascii_case(spelling) || known.takes(spelling);
        self.languages.iter().rev().find(is_it).ok_or_else(|| {
            let suggestion = did_you_mean(spelling, self.names());
            anyhow!("unknown language `{spelling}` (there are {}){suggestion}", self.names().join(", "))
        })
    }

    /// The language that a file's extension names.
    pub fn language_of(&self, path: &Path) -> Result<&Configured> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        self.languages.iter().rev().find(|known| known.takes(&extension)).ok_or_else(|| {
            anyhow!(
                "cannot tell the language of {} from its extension; pass --lang with one of {}, or add it in judge.toml",
                path.display(),
                self.names().join(", ")
            )
        })
    }

    /// A language and its variants, in the order that contests prefer: PyPy, then Python.
    pub fn variants<'a>(&'a self, language: &'a Configured) -> impl Iterator<Item = &'a Configured> {
        self.languages.iter().rev().filter(|known| known.family() == language.family())
    }

    /// Of those, the one that gets their files unasked.
    pub fn usual<'a>(&'a self, language: &'a Configured) -> &'a Configured {
        self.variants(language).find(|known| !known.extensions.is_empty()).unwrap_or(language)
    }

    fn names(&self) -> Vec<&'static str> {
        self.languages.iter().map(|known| known.language.name).collect()
    }

    /// `folder` is where the file lies.
    fn apply(&mut self, document: &Document, folder: &Path) -> Result<(), FileError> {
        let file: SettingsFile = document.parse()?;
        document.check_format(file.format.as_ref())?;
        for (name, table) in file.language {
            self.apply_language(document, folder, &name, table)?;
        }
        if let Some(size) = file.cache_size {
            self.cache_size = document.read(&size, units::parse_size)?;
        }
        if let Some(name) = file.default_language {
            let known = document.read(&name, |name| self.language(name).map(|known| known.language.name))?;
            self.default_language = Some(known.to_owned());
        }
        Ok(())
    }

    fn apply_language(
        &mut self,
        document: &Document,
        folder: &Path,
        name: &Spanned<String>,
        mut table: LanguageTable,
    ) -> Result<(), FileError> {
        let is_variant =
            self.language(name.get_ref()).is_ok_and(|known| known.family() != known.language.name);
        if let Some(run) = &table.run {
            let compile =
                table.compile.as_ref().map_or(Ok(Vec::new()), |compile| words(document, compile))?;
            let extensions = table.extensions.take().unwrap_or_else(|| vec![name.get_ref().clone()]);
            let (language, run) = (name.get_ref().clone(), words(document, run)?);
            let commands = Commands { language, compile, run, readable: table.readable.clone() };
            // It replaces a built-in language too, so a file keeps its meaning when the judge gains that language.
            self.languages.retain(|known| known.language.name != name.get_ref());
            self.languages.push(Configured::custom(&extensions, commands));
        } else if table.compile.is_some()
            || table.extensions.is_some() && !is_variant
            || !table.readable.is_empty()
        {
            return Err(document.error(name.span(), "a language of your own needs a `run` command"));
        }
        let found = document.read(name, |name| self.language(name).map(|known| known.language.name))?;
        let mut named = self.languages.iter_mut().filter(|known| known.language.name == found);
        named.try_for_each(|known| known.apply(document, folder, &table))
    }
}

fn extensions_of(language: &Language) -> Vec<String> {
    language.extensions.iter().map(|known| (*known).to_owned()).collect()
}

/// What follows a crate's name in `Cargo.toml`. A path or a repository could change unseen, so it is refused.
fn dependency(name: &str, wanted: &toml::Value) -> Result<String, &'static str> {
    let is_known = |(key, value): (&String, &toml::Value)| match key.as_str() {
        "version" | "package" => value.is_str(),
        "features" => value.as_array().is_some_and(|features| features.iter().all(toml::Value::is_str)),
        "default-features" => value.is_bool(),
        _ => false,
    };
    let is_table =
        wanted.as_table().is_some_and(|table| table.contains_key("version") && table.iter().all(is_known));
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    (is_name && (wanted.is_str() || is_table)).then(|| wanted.to_string()).ok_or(
        r#"write a crate as itertools = "0.14" or as proconio = { version = "0.5", features = ["derive"] }"#,
    )
}

/// One path, or a list of them.
fn paths(value: &Value, folder: &Path) -> Result<Vec<PathBuf>, &'static str> {
    let items = if let Value::List(items) = value { items } else { std::slice::from_ref(value) };
    let unquoted = r#"write a folder in quotes, as in include = ["~/ac-library"]"#;
    items.iter().map(|item| path(item.as_str().ok_or(unquoted)?, folder)).collect()
}

/// A path as a file of settings in `folder` means it.
fn path(text: &str, folder: &Path) -> Result<PathBuf, &'static str> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => {
            Ok(std::env::home_dir().ok_or("you have no home folder; write the whole path")?.join(rest))
        }
        Err(_) if text.starts_with('~') => {
            Err("`~` stands only for your own home folder; write `~/` or the whole path")
        }
        Err(_) if text.trim().is_empty() => Err("the path is empty; write one, or remove it"),
        Err(_) => Ok(folder.join(text)),
    }
}

/// A command given as a line or as a list. No shell ever sees it.
fn words(document: &Document, command: &Spanned<Value>) -> Result<Vec<String>, FileError> {
    let words = match command.get_ref() {
        Value::Str(line) => shlex::split(line),
        Value::List(items) => items.iter().map(|item| item.as_str().map(str::to_owned)).collect(),
        _ => None,
    };
    words.filter(|words| !words.is_empty()).ok_or_else(|| {
        document.error(command.span(), r#"write a command as "lua {source}" or as ["lua", "{source}"]"#)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_is_found_from_its_own_file_or_the_home_folder() {
        let folder = tempfile::tempdir().unwrap();
        let [own, later] = ["judge.toml", "work/judge.toml"].map(|name| folder.path().join(name));
        std::fs::create_dir(folder.path().join("work")).unwrap();
        std::fs::write(&own, "language.c.template = 'a.c'\nlanguage.go.template = '~/a.go'").unwrap();
        std::fs::write(&later, "language.c.flags = []\nlanguage.rust.template = 'a.rs'").unwrap();
        let settings = Settings::load(&[&own, &later]).unwrap();
        let template = |name| settings.language(name).unwrap().template.clone();
        assert_eq!(template("c"), Some(folder.path().join("a.c")));
        assert_eq!(template("rust"), Some(folder.path().join("work/a.rs")));
        assert_eq!(template("go"), std::env::home_dir().map(|home| home.join("a.go")));
        assert_eq!(template("java"), None);
    }
}
