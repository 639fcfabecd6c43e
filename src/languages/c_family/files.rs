//! A solution together with the local headers that it includes.

use std::path::{Path, PathBuf};

use super::declarations::Declarations;
use super::tokens::{Code, Include};
use crate::languages::{Overrides, Source};

const MAX_HEADERS: usize = 1000;
const MAX_HEADER_BYTES: u64 = 16 << 20;

pub struct Header {
    pub path: PathBuf,
    text: String,
}

/// The user's headers that the source may include, at any depth.
pub fn local_headers(source: &Source, overrides: &Overrides) -> Vec<Header> {
    let included = |text: &str, own_folder: Option<&Path>| -> Vec<PathBuf> {
        let resolve = |include: &Include| {
            let beside = own_folder.into_iter().chain(folder_of(source)).filter(|_| include.is_quoted);
            let paths =
                beside.chain(include_folders(&overrides.flags)).map(|folder| folder.join(include.path));
            paths.filter_map(|path| path.canonicalize().ok()).find(|path| path.is_file())
        };
        Code::read(text).includes.iter().filter_map(resolve).collect()
    };
    let mut headers: Vec<Header> = Vec::new();
    let mut waiting = included(&source.text, None);
    while let Some(path) = waiting.pop().filter(|_| headers.len() < MAX_HEADERS) {
        if headers.iter().all(|known| known.path != path) {
            let is_small = path.metadata().is_ok_and(|file| file.len() <= MAX_HEADER_BYTES);
            let bytes = if is_small { std::fs::read(&path).unwrap_or_default() } else { Vec::new() };
            let text = String::from_utf8_lossy(&bytes).into_owned();
            waiting.extend(included(&text, path.parent()));
            headers.push(Header { path, text });
        }
    }
    headers
}

pub fn local_files(source: &Source, overrides: &Overrides) -> Vec<PathBuf> {
    local_headers(source, overrides).into_iter().map(|header| header.path).collect()
}

pub fn folder_of(source: &Source) -> Option<&Path> {
    source.path.as_deref()?.parent()
}

fn include_folders(flags: &[String]) -> impl Iterator<Item = &Path> {
    flags.iter().enumerate().filter_map(|(index, flag)| {
        let joined = ["-I", "-iquote", "-isystem"].iter().find_map(|option| flag.strip_prefix(option))?;
        Some(Path::new(if joined.is_empty() { flags.get(index + 1)?.as_str() } else { joined }))
    })
}

pub struct File<'a> {
    pub code: Code<'a>,
    pub declarations: Declarations<'a>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let code = Code::read(text);
        Self { declarations: Declarations::find(&code.tokens), code }
    }
}

pub struct Files<'a> {
    pub solution: File<'a>,
    headers: Vec<File<'a>>,
}

impl<'a> Files<'a> {
    pub fn read(source: &'a Source, headers: &'a [Header]) -> Self {
        let headers = headers.iter().map(|header| File::read(&header.text)).collect();
        Self { solution: File::read(&source.text), headers }
    }

    pub fn all(&self) -> impl Iterator<Item = &File<'a>> {
        std::iter::once(&self.solution).chain(&self.headers)
    }

    pub fn mentions(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.all().any(|file| file.code.mentions(&is_wanted))
    }

    /// The library headers that the user's files ask for.
    pub fn library_includes(&self) -> impl Iterator<Item = &'a str> {
        let includes = self.all().flat_map(|file| &file.code.includes);
        let is_library = |include: &&Include| !include.is_quoted || include.path == "bits/stdc++.h";
        includes.filter(|include| include.is_active).filter(is_library).map(|include| include.path)
    }
}
