//! Gives the user's file the package clause and the imports that it needs, as sites do.

use minijinja::context;

use super::gods::Gods;
use super::outline::{File, Import};
use crate::languages::lexer::{self, Token, has};
use crate::languages::{BuildError, Source, render};

/// The generated file. `serve.go` knows it by this name too.
pub const MAIN_FILE: &str = "judge-main.go";

/// The packages that need no import, each with a name that it exports. A local variable may hide a
/// package, so a use of that name keeps the import from being an unused one.
const PACKAGES: [(&str, &str); 40] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("crypto/md5", "Sum"),
    ("crypto/sha256", "New"),
    ("encoding/binary", "Size"),
    ("encoding/hex", "Dump"),
    ("encoding/json", "Valid"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("hash/fnv", "New32"),
    ("index/suffixarray", "New"),
    ("io", "EOF"),
    ("iter", "Pull[int]"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/cmplx", "Abs"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("path", "Clean"),
    ("path/filepath", "Clean"),
    ("reflect", "TypeOf"),
    ("regexp", "Compile"),
    ("runtime", "GC"),
    ("runtime/debug", "Stack"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("sync/atomic", "AddInt32"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
    ("unicode/utf8", "Valid"),
    ("unsafe", "Pointer(nil)"),
];

/// The imports that the file uses, whether it has them or not, as a template reads them.
pub fn imports(source: &Source, file: &File, gods: &mut Gods) -> Result<Vec<minijinja::Value>, BuildError> {
    let body = lexer::from_offset(&file.tokens, file.header_end);
    let is_used = |import: &&Import| matches!(import.alias, Some(".")) || selects_from(body, import.name());
    let mut imports = Vec::new();
    for import in file.imports.iter().filter(is_used) {
        let in_gods = gods.resolve(import.path, import.line)?;
        if in_gods.is_none() && import.path.split('/').next().is_some_and(|host| host.contains('.')) {
            return Err(source
                .needs(&format!("the package `{}`, and only Go's standard library is here", import.path)));
        }
        imports.push(describe(&Import { path: in_gods.as_deref().unwrap_or(import.path), ..*import }));
    }
    let is_wanted = |name: &str| {
        selects_from(body, name)
            && !file.names.contains(name)
            && file.imports.iter().all(|own| own.name() != name)
    };
    for (path, _) in PACKAGES {
        let is_second_rand =
            path == "math/rand" && (has(&file.tokens, "IntN") || has(&file.tokens, "Int64N"));
        let import =
            Import { alias: None, path: if is_second_rand { "math/rand/v2" } else { path }, line: 1 };
        imports.extend(is_wanted(import.name()).then(|| describe(&import)));
    }
    for path in gods.added_paths()? {
        imports.push(describe(&Import { alias: None, path: &path, line: 1 }));
    }
    Ok(imports)
}

/// The text to compile. With `hides_main`, the file's own `main` is still checked, but has no name.
pub fn unit(source: &Source, file: &File, hides_main: bool, gods: &mut Gods) -> Result<String, BuildError> {
    let imports = imports(source, file, gods)?;
    let mut text = source.text.clone();
    if let Some(main) = file.main.filter(|_| hides_main) {
        text.replace_range(main..main + "main".len(), "_   ");
    }
    let (header, rest) = text.split_at(file.header_end);
    let context = context! {
        imports,
        name => directive_name(source),
        line => header.matches('\n').count() + 1,
        column => header.len() - header.rfind('\n').map_or(0, |at| at + 1) + 1,
    };
    let rest = rest.trim_start_matches(';').replace("//go:build", "// go build");
    Ok(render(include_str!("header.go.j2"), context)? + &rest)
}

/// What messages from the compiler and the runtime call the user's file.
pub fn directive_name(source: &Source) -> String {
    source.name.replace(['\n', '\r'], " ")
}

impl Import<'_> {
    fn name(&self) -> &str {
        let is_version =
            |part: &&str| part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
        self.alias.or(self.path.rsplit('/').find(|part| !is_version(part))).unwrap_or_default()
    }
}

fn describe(import: &Import) -> minijinja::Value {
    let exported = PACKAGES.iter().find(|(path, _)| *path == import.path.trim_end_matches("/v2"));
    let qualifier = if import.alias == Some(".") { String::new() } else { format!("{}.", import.name()) };
    context! {
        alias => import.alias.unwrap_or_default(),
        name => import.name(),
        path => import.path,
        line => import.line,
        anchor => exported.map(|(_, name)| qualifier + name),
    }
}

/// Whether the code has `name.Exported`, and not as the tail of a longer chain.
fn selects_from(tokens: &[Token], name: &str) -> bool {
    tokens.windows(5).any(|five| {
        let is_tail = five[1].is(".") && !five[0].is(".");
        !is_tail && five[2].is(name) && five[3].is(".") && five[4].text.starts_with(char::is_uppercase)
    })
}
