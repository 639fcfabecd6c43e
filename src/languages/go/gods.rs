//! gods, a library of containers that sites offer in two versions: the real one where it is installed, and
//! otherwise the stand-ins in `gods/`. The compiler's errors show which packages a file wants.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, include_dir};

use super::outline::File;
use crate::languages::build::write_files;
use crate::languages::libraries::{Search, apt_install, env_folders, setting};
use crate::languages::{BuildError, Library, Source};

static STAND_INS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/go/gods");

/// A line for each of the library's packages: its path, then the names that its stand-in lacks.
const PACKAGES: &str = include_str!("gods/packages.txt");

/// Version 1 holds `any`, and version 2 is generic. Each has its module and the release that sites have.
const MODULES: [(&str, &str); 2] =
    [("github.com/emirpasic/gods", "v1.18.1"), ("github.com/emirpasic/gods/v2", "v2.0.0-alpha")];

pub fn find(search: &Search) -> Vec<Library> {
    let home = std::env::home_dir().unwrap_or_default();
    let settings = env_folders("XDG_CONFIG_HOME").pop().unwrap_or(home.join(".config")).join("go/env");
    let configured = |name: &str| {
        let written = setting(&settings, name).unwrap_or_default();
        env_folders(name).into_iter().chain(std::env::split_paths(&written).collect::<Vec<_>>())
    };
    let paths: Vec<_> = configured("GOPATH").chain([home.join("go"), "/usr/share/gocode".into()]).collect();
    let caches: Vec<_> =
        configured("GOMODCACHE").chain(paths.iter().map(|path| path.join("pkg/mod"))).collect();
    let trees: Vec<_> = search.near("vendor").chain(paths.iter().map(|path| path.join("src"))).collect();

    let library = |(version, (module, _)): (usize, &(&str, &str))| {
        let downloaded = caches.iter().flat_map(|cache| newest_download(&cache.join(module)));
        // A clone lies under the path of version 1, whichever it is.
        let unpacked = trees.iter().flat_map(|tree| [tree.join(module), tree.join(MODULES[0].0)]);
        let folder = downloaded.chain(unpacked).find(|folder| version_in(folder) == Some(version));
        let debian = apt_install("golang-github-emirpasic-gods-dev").filter(|_| version == 0);
        Library::new(["gods", "gods v2"][version], debian.unwrap_or_else(|| download(version)), folder)
    };
    MODULES.iter().enumerate().map(library).collect()
}

fn download(version: usize) -> String {
    format!("go mod download {}@{}", MODULES[version].0, MODULES[version].1)
}

/// The module cache has a folder for each release, named `MODULE@v1.2.3`.
fn newest_download(module: &Path) -> Option<PathBuf> {
    let start = format!("{}@v", module.file_name()?.display());
    let numbered = module.parent()?.read_dir().ok()?.flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let numbers = name.strip_prefix(&start)?.split(['.', '-']).map_while(|part| part.parse::<u32>().ok());
        Some((numbers.collect::<Vec<_>>(), entry.path()))
    });
    numbered.max().map(|(_, folder)| folder)
}

fn version_in(folder: &Path) -> Option<usize> {
    let comparators = fs::read_to_string(folder.join("utils/comparator.go")).ok()?;
    Some(usize::from(comparators.contains("Comparator[")))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    /// Within the module, such as `maps/treemap`.
    path: &'static str,
    /// An index into [`MODULES`].
    version: usize,
}

impl Package {
    fn all(version: usize) -> impl Iterator<Item = Self> {
        PACKAGES.lines().filter_map(move |line| Some(Self { path: line.split(' ').next()?, version }))
    }

    fn name(self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn stand_in(self) -> Option<&'static str> {
        STAND_INS.get_file(format!("v{}/{}.go", self.version + 1, self.name()))?.contents_utf8()
    }

    fn stand_in_lacks(self, name: &str) -> bool {
        let mut lines = PACKAGES.lines().map(|line| line.split(' '));
        lines.any(|mut words| words.next() == Some(self.path) && words.any(|word| word == name))
    }

    /// Version 1's stand-ins are made of those of version 2.
    fn stand_in_has(self, name: &str) -> bool {
        Self { version: 1, ..self }.stand_in().is_some_and(|text| text.contains(&format!(") {name}(")))
    }
}

/// The packages that one build uses, and where each comes from.
pub struct Gods<'a> {
    source: &'a Source,
    libraries: &'a [Library],
    imported: BTreeSet<Package>,
    /// Those that the file uses without an import.
    added: Vec<Package>,
    /// Those whose real release is too old for the file, and whose stand-in is not.
    replaced: BTreeSet<Package>,
}

impl<'a> Gods<'a> {
    pub fn new(source: &'a Source, libraries: &'a [Library]) -> Self {
        Self { source, libraries, imported: BTreeSet::new(), added: Vec::new(), replaced: BTreeSet::new() }
    }

    fn library(&self, package: Package) -> &Library {
        &self.libraries[package.version]
    }

    fn is_real(&self, package: Package) -> bool {
        let is_installed =
            self.library(package).place.as_ref().is_some_and(|real| real.join(package.path).is_dir());
        is_installed && !self.replaced.contains(&package)
    }

    /// Debian has 1.12, from before the queues and a number of methods.
    fn is_outdated(&self, package: Package) -> bool {
        self.library(package).place.as_ref().is_some_and(|real| !real.join("queues").is_dir())
    }

    fn used(&self) -> impl Iterator<Item = Package> {
        self.imported.iter().chain(&self.added).copied()
    }

    fn path(&self, package: Package) -> Result<String, BuildError> {
        if self.is_real(package) {
            Ok(format!("{}/{}", MODULES[package.version].0, package.path))
        } else if package.stand_in().is_some() {
            Ok(format!("solution/gods/v{}/{}", package.version + 1, package.name()))
        } else {
            Err(self.gap(package, &format!("the package `{}`", package.name())))
        }
    }

    fn gap(&self, package: Package, wanted: &str) -> BuildError {
        if self.is_outdated(package) {
            let install = download(package.version);
            return self.source.needs(&format!("{wanted}, from a newer gods. Install one: {install}"));
        }
        self.library(package).gap(self.source, wanted)
    }

    /// What to import in place of `import`, if that is a path in the library.
    pub fn resolve(&mut self, import: &str, line: usize) -> Result<Option<String>, BuildError> {
        let inside =
            |version: usize| Some((version, import.strip_prefix(MODULES[version].0)?.strip_prefix('/')?));
        let Some((version, path)) = inside(1).or(inside(0)) else { return Ok(None) };
        let Some(package) = Package::all(version).find(|package| package.path == path) else {
            return Err(BuildError::Compile(format!(
                "{}:{line}: gods has no package {path}",
                self.source.name
            )));
        };
        self.imported.insert(package);
        self.path(package).map(Some)
    }

    pub fn added_paths(&self) -> Result<Vec<String>, BuildError> {
        self.added.iter().map(|package| self.path(*package)).collect()
    }

    /// Puts the packages in use into the module, and gives the lines that its `go.mod` needs.
    pub fn write(&self, module: &Path) -> io::Result<String> {
        if self.used().any(|package| !self.is_real(package)) {
            for file in STAND_INS.dirs().flat_map(Dir::files) {
                let path = file.path().with_extension("").join("package.go");
                write_files(&module.join("gods"), &[(path, file.contents())])?;
            }
        }
        let mut lines = String::new();
        for (version, (name, release)) in MODULES.iter().enumerate() {
            let is_used = self.used().any(|package| package.version == version && self.is_real(package));
            let Some(real) = is_used.then(|| self.libraries[version].place.as_ref()).flatten() else {
                continue;
            };
            lines += &format!("require {name} {release}\nreplace {name} => ./real{version}\n");
            // Debian's copy is no module, so a folder of links is made one.
            let links = module.join(format!("real{version}"));
            if !links.exists() {
                write_files(&links, &[("go.mod", format!("module {name}\n\ngo 1.21\n"))])?;
                for package in Package::all(version).filter(|package| !package.path.contains('/')) {
                    std::os::unix::fs::symlink(real.join(package.path), links.join(package.path))?;
                }
            }
        }
        Ok(lines)
    }

    /// Learns from a failed build, and says whether another is worth trying. A gap in a stand-in is the error.
    pub fn learn(&mut self, file: &File, errors: &str) -> Result<bool, BuildError> {
        let known = (self.added.clone(), self.replaced.len());
        for error in errors.lines() {
            let undefined = error.rsplit_once("undefined: ").map(|(_, name)| name);
            let is_new = |package: &Package| !self.added.iter().any(|added| added.path == package.path);
            let named = Package::all(0).filter(is_new).find(|package| undefined == Some(package.name()));
            self.added.extend(named.and_then(|package| in_version_used(package, file)));
            // Only the type of a comparator shows which version `NewWith` means.
            for package in &mut self.added {
                let is_refused = error.contains(&format!("in argument to {}.NewWith", package.name()));
                package.version |= usize::from(is_refused);
            }
            self.check_missing_name(error)?;
        }
        Ok(known != (self.added.clone(), self.replaced.len()))
    }

    fn check_missing_name(&mut self, error: &str) -> Result<(), BuildError> {
        let Some((owner, name)) = missing_name(error) else { return Ok(()) };
        // The owner is a package or one of its types, or else a type of the file's own that embeds one.
        let mut suspects: Vec<_> = self.used().filter(|package| owner.contains(package.name())).collect();
        if suspects.is_empty() && (!owner.contains('.') || owner.contains("gods/")) {
            suspects.extend(self.used());
        }
        for package in suspects {
            let (is_real, is_outdated) = (self.is_real(package), self.is_outdated(package));
            if is_real && is_outdated && package.stand_in_has(name) {
                self.replaced.insert(package);
            } else if package.stand_in_lacks(name) && (!is_real || is_outdated) {
                return Err(self.gap(package, &format!("`{name}` of `{}`", package.name())));
            }
        }
        Ok(())
    }
}

/// The type or package, and the name that an error says it does not have.
fn missing_name(error: &str) -> Option<(&str, &str)> {
    if let Some((before, after)) = error.split_once(" has no field or method ") {
        return Some((before.rsplit_once("(type ")?.1, after.split([')', ',']).next()?));
    }
    if let Some((before, owner)) = error.split_once(" in struct literal of type ") {
        return Some((owner, before.rsplit(' ').next()?));
    }
    error.rsplit_once("undefined: ")?.1.split(' ').next()?.split_once('.')
}

/// The package in the version that the file's use of it shows, if the file does use it as a package. Those that
/// hold only interfaces have names such as `lists`, which are likelier a variable that was never declared.
fn in_version_used(package: Package, file: &File) -> Option<Package> {
    let uses = || file.tokens.windows(4).filter(|four| four[0].is(package.name()) && four[1].is("."));
    let is_generic =
        uses().any(|four| four[3].is("[") || (four[2].is("New") && package.stand_in().is_some()));
    let is_package = (package.path.contains('/') || package.path == "utils") && uses().next().is_some();
    is_package.then_some(Package { version: usize::from(is_generic), ..package })
}
