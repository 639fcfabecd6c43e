//! What C and C++ share: reading source, choosing and running a compiler, and one runtime.

pub mod arguments;
pub mod compiler;
pub mod crash;
pub mod declarations;
pub mod diagnostics;
pub mod edits;
pub mod files;
pub mod nodes;
pub mod outline;
pub mod probe;
pub mod tokens;
pub mod types;

/// What `#line` calls the user's file, so that no name of theirs needs quoting. `crash.c` knows it too.
const SOLUTION: &str = "judge-solution";

/// What `#line` calls generated code.
const DRIVER: &str = "judge-driver";

/// Put before a name of the user's to keep it apart from the library's. Messages leave it out.
const OWN_PREFIX: &str = "judge_own_";
