//! The macros and pragmas with which a file sets up the library before it includes it. The prelude comes
//! before the file, so they are repeated before the prelude.

use super::edits::SOLUTION;
use super::files::Files;
use crate::languages::lexer::Token;

/// How the names begin or end that the libraries' headers look at. Any other macro, such as `ll`, is better
/// kept from them.
const PREFIXES: [&str; 7] = ["_GLIBCXX", "_LIBCPP_", "_PSTL_", "PB_DS_", "__STDC_", "__USE_", "__NO_"];
const SUFFIXES: [&str; 3] = ["_SOURCE", "_FILE_OFFSET_BITS", "_TIME_BITS"];

const PRAGMAS: [&str; 5] = ["target", "optimize", "push_options", "pop_options", "reset_options"];

#[derive(Default, Clone)]
pub struct Preamble {
    /// Whole directives, in their order.
    lines: Vec<String>,
}

/// Whether a directive, given as its words after the `#`, changes what the library's headers become.
fn is_setting(words: &[&str], with_pragmas: bool) -> bool {
    match *words {
        // The prelude is built with this one.
        ["define", "_GNU_SOURCE", ..] => false,
        ["define" | "undef", name, ..] => {
            name == "NDEBUG"
                || PREFIXES.iter().any(|start| name.starts_with(start))
                || name.starts_with('_') && SUFFIXES.iter().any(|end| name.ends_with(end))
        }
        ["pragma", "GCC", name, ..] => with_pragmas && PRAGMAS.contains(&name),
        _ => false,
    }
}

fn words(directive: &str) -> Vec<&str> {
    directive.split(['#', ' ', '(']).filter(|word| !word.is_empty()).collect()
}

impl Preamble {
    /// Whether any branch of the user's files has a setting. Only then is the preprocessor worth asking.
    pub fn is_possible(files: &Files, with_pragmas: bool) -> bool {
        let is_one = |directive: &Vec<Token>| {
            is_setting(&directive.iter().map(|token| token.text).collect::<Vec<_>>(), with_pragmas)
        };
        files.all().any(|file| file.code.directives.iter().any(is_one))
    }

    /// Reads the output of `-E -dD -dI`. A setting counts up to the first header of the C++ library, which
    /// settles them all. Where there are only C's headers, it counts up to the last.
    pub fn read(preprocessed: &str, with_pragmas: bool) -> Self {
        let (mut lines, mut before_include, mut is_users) = (Vec::new(), 0, false);
        for line in preprocessed.lines().filter(|line| line.starts_with('#')) {
            if let Some((path, flags)) = line.strip_prefix("# ").and_then(|marker| marker.rsplit_once('"')) {
                is_users = !flags.contains('3') && !path.ends_with('>');
            } else if is_users && is_setting(&words(line), with_pragmas) {
                lines.push(line.to_owned());
            } else if let (true, ["include", header, ..]) = (is_users, &words(line)[..]) {
                let is_everything = header.contains("bits/");
                if header.starts_with('<') || is_everything {
                    before_include = lines.len();
                    if is_everything || !header.ends_with(".h>") {
                        break;
                    }
                }
            }
        }
        lines.truncate(before_include);
        Self { lines }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn without_pragmas(&self) -> Self {
        Self { lines: self.lines.iter().filter(|line| !line.starts_with("#pragma")).cloned().collect() }
    }

    /// `unit`, after the settings and `prelude`. The macros are withdrawn again where the user's text begins,
    /// so that its own conditions see each one only from its own line on.
    pub fn before(&self, prelude: Option<&str>, unit: &str) -> String {
        let start = format!("#line 1 \"{SOLUTION}\"");
        let withdraw = |line: &String| match words(line)[..] {
            ["define", name, ..] => format!("#undef {name}\n"),
            _ => String::new(),
        };
        let withdrawn: String = self.lines.iter().map(withdraw).collect();
        let prelude = prelude.map(|name| format!("#include <{name}>\n")).unwrap_or_default();
        // After a declaration, GCC no longer looks for the precompiled header.
        format!(
            "{}\ntypedef int judge_not_precompiled;\n{prelude}{}",
            self.lines.join("\n"),
            unit.replacen(&start, &(withdrawn + &start), 1)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(directives: &str) -> Vec<String> {
        let built_in = "# 0 \"<built-in>\"\n#define __STDC_HOSTED__ 1\n# 1 \"judge-solution\"\n";
        Preamble::read(&format!("{built_in}{directives}"), true).lines
    }

    #[test]
    fn a_file_with_only_its_own_macros_has_no_preamble() {
        let own = "#define ll long long\n#define _USE_MATH_DEFINES\n#define _GNU_SOURCE\n#include <vector>";
        assert!(settings(own).is_empty());
    }

    #[test]
    fn a_setting_counts_only_before_the_library() {
        assert!(settings("#include <bits/stdc++.h>\n#define _GLIBCXX_DEBUG\n#include <set>").is_empty());
        assert!(settings("#define NDEBUG\n").is_empty());
        let late = "#include <stdio.h>\n# 1 \"/usr/include/stdio.h\" 1 3 4\n#define __USE_MISC 1\n\
                    # 2 \"judge-solution\" 2\n#pragma GCC target(\"avx2\")\n#include <set>\n#define NDEBUG";
        assert_eq!(settings(late), ["#pragma GCC target(\"avx2\")"]);
    }
}
