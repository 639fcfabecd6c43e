//! Decides how a file meets the standard library, so that the library gives way to the file's own names.

use crate::languages::c_family::diagnostics::Errors;
use crate::languages::c_family::files::Files;
use crate::languages::lexer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// After the whole library and `using namespace std`, as on the sites.
    Prelude,
    /// With only what it includes itself.
    Bare,
    /// After the prelude, but in a namespace of its own, where a global `y1` or `rank` hides the library's.
    Wrapped,
}

/// Functions of the library that would silently win a call from a user's function of the same name.
const OVERLOADED: &str = "abs apply beta ceil count distance div exp fill find floor gcd get hypot lcm log log2 max \
    merge min move next pow prev remainder reverse round search size sort sqrt swap";

/// Parts of the names that `slow_headers.h.j2` declares.
const SLOW_NAMES: &str = "regex smatch cmatch _match match_results thread future promise async packaged_task \
    condition_variable shared_mutex shared_timed_mutex shared_lock valarray slice filesystem pmr codecvt \
    wstring_convert locale barrier latch semaphore stop_token stop_source coroutine source_location syncstream \
    scoped_allocator flat_map flat_set flat_multi mdspan spanstream println format_to formatter";

/// The modes to try, in order.
pub fn modes(files: &Files) -> Vec<Mode> {
    if files.library_includes().next().is_none() {
        return vec![Mode::Prelude, Mode::Wrapped];
    }
    if includes_everything(files) {
        return vec![Mode::Prelude, Mode::Wrapped, Mode::Bare];
    }
    let mut functions = files.all().flat_map(|file| &file.declarations.functions);
    if functions.any(|own| own.scopes.is_empty() && own.name.is_any(OVERLOADED)) {
        vec![Mode::Bare, Mode::Prelude, Mode::Wrapped]
    } else {
        vec![Mode::Prelude, Mode::Bare, Mode::Wrapped]
    }
}

fn includes_everything(files: &Files) -> bool {
    files.library_includes().any(|path| path.starts_with("bits/"))
}

impl Mode {
    /// Whether it may succeed where the earlier modes failed, and so is worth its time.
    pub fn is_promising(self, files: &Files, earlier: &[Errors]) -> bool {
        const CLASHES: [&str; 6] =
            ["ambig", "redeclar", "redefinition", "conflict", "differ", "does not name a type"];
        match self {
            Self::Prelude => true,
            Self::Bare if !includes_everything(files) => true,
            Self::Bare | Self::Wrapped => earlier.iter().any(|errors| errors.says(&CLASHES)),
        }
    }
}

pub fn needs_slow_headers(files: &Files) -> bool {
    // Users, too, give these names to their own functions and variables.
    let is_borrowed = |uses: &[&str; 2]| {
        let is_own =
            files.all().any(|file| file.declarations.functions.iter().any(|own| own.name.is(uses[0])));
        let mut texts = files.all().flat_map(|file| file.code.definitions.iter().chain([&file.code.tokens]));
        !is_own && texts.any(|tokens| lexer::contains(tokens, uses))
    };
    [["format", "("], ["print", "("], ["expected", "<"], ["generator", "<"]].iter().any(is_borrowed)
        || files
            .mentions(|word| !word.starts_with('"') && SLOW_NAMES.split(' ').any(|part| word.contains(part)))
}
