//! Makes a file into the body of a function, with every line where it was.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::bail;

use super::functions::FunctionLiteral;
use super::libraries;
use super::statements::{self, mentions, without_modifiers};
use crate::languages::lexer::{self, Kind, Token, bracketed, find_outside, span};

/// Code that mentions one of these belongs to the script around a solution.
const SCRIPT_WORDS: [&str; 9] =
    ["stdin", "readFileSync", "readSync", "createInterface", "readline", "prompt", "argv", "env", "exit"];

pub struct Rewritten {
    /// With `import` and `export` turned into their older forms.
    pub plain: String,
    /// The same, where the statements that read input or try examples are dropped or allowed to fail.
    pub guarded: String,
}

type Edit = (Range<usize>, String);

struct Statement<'t, 'a> {
    tokens: &'t [Token<'a>],
    mentions: BTreeSet<&'a str>,
    binds: BTreeSet<&'a str>,
    is_definition: bool,
    is_script: bool,
}

/// `entry` is the function or class that a driver calls, `built_in` lists Node's modules, and `has_site_node`
/// tells that the problem provides `Node`.
pub fn rewrite(
    code: &str,
    entry: Option<&str>,
    built_in: &str,
    has_site_node: bool,
) -> anyhow::Result<Rewritten> {
    let tokens = &statements::tokenize(code);
    let is_given = |name: &str| {
        matches!(name, "ListNode" | "TreeNode") || has_site_node && matches!(name, "Node" | "_Node")
    };
    let mut all: Vec<_> = statements::split(tokens, false).into_iter().map(Statement::new).collect();
    if let Some(entry) = entry {
        mark_script(&mut all, entry);
    }
    let (mut edits, mut guards): (Vec<Edit>, Vec<Edit>) = Default::default();
    for (index, statement) in all.iter().enumerate() {
        if let Some(module) = modules(statement.tokens).find(|module| !is_provided(module, built_in)) {
            let runs =
                |&(at, other): &(usize, &Statement)| at != index && (other.is_definition || !other.is_script);
            let is_used = |name: &&str| {
                all.iter().enumerate().filter(runs).any(|(_, other)| other.mentions.contains(name))
            };
            let mut needed = statement.binds.iter().copied().filter(|name| !is_given(name));
            if statement.is_definition || needed.any(|name| is_used(&name)) {
                bail!(
                    "the file imports `{module}`; the judge has only Node's own modules, lodash and @datastructures-js"
                );
            }
            edits.push((span(statement.tokens), ";".to_owned()));
        } else {
            edits.extend(module_syntax(statement.tokens));
            guards.extend(entry.map(|entry| statement.guard(entry)).unwrap_or_default());
        }
    }
    let metas = tokens.windows(3).filter(|three| lexer::starts_with(three, &["import", ".", "meta"]));
    edits.extend(metas.map(|three| (span(&three[..1]), "module".to_owned())));
    let shebang = tokens.iter().take(1).filter(|token| token.kind == Kind::Directive);
    edits.extend(shebang.map(|token| (token.offset..token.end(), String::new())));
    Ok(Rewritten { plain: apply(code, edits.clone()), guarded: apply(code, [guards, edits].concat()) })
}

/// An edit inside an earlier one is dropped. Line breaks are never lost.
fn apply(code: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty()));
    let (mut text, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            let breaks = code[range.clone()].matches('\n');
            text.extend([&code[done..range.start], &replacement].into_iter().chain(breaks));
            done = range.end;
        }
    }
    text + &code[done..]
}

impl<'t, 'a> Statement<'t, 'a> {
    fn new(tokens: &'t [Token<'a>]) -> Self {
        let core = without_modifiers(tokens).0;
        let is_declaration = core[0].is_any("function class");
        let equals = find_outside(core, "=");
        let bound: Vec<_> = match core {
            _ if is_declaration => core.iter().skip(1).find(|token| token.is_word()).into_iter().collect(),
            [keyword, rest @ ..] if keyword.is("import") => {
                rest.iter().filter(|token| !token.is_any("as from")).collect()
            }
            [keyword, rest @ ..] if keyword.is_any("const let var") => (lexer::split_commas(rest, false)
                .into_iter())
            .flat_map(|own| &own[..find_outside(own, "=").unwrap_or(own.len())])
            .collect(),
            _ => core[..equals.unwrap_or(0)].iter().take(1).collect(),
        };
        let is_function = |value: &[Token]| {
            value.first().is_some_and(|first| first.is("class"))
                || FunctionLiteral::expression(value).is_some_and(|own| own.is_written_out())
        };
        Self {
            tokens,
            mentions: mentions(tokens),
            binds: bound.into_iter().filter(|token| token.is_word()).map(|token| token.text).collect(),
            is_definition: is_declaration || equals.is_some_and(|equals| is_function(&core[equals + 1..])),
            is_script: false,
        }
    }

    fn guard(&self, entry: &str) -> Vec<Edit> {
        let (core, whole) = (without_modifiers(self.tokens).0, span(self.tokens));
        // An example would leave its state behind for the first case.
        let shows_example = self.mentions.contains("console")
            && lexer::contains(core, &[entry, "("])
            && core[0].is_any("for while if try {");
        let is_demo = shows_example
            || core[0].is_any("console assert")
            || [entry, "main"].iter().any(|callee| lexer::starts_with(core, &[callee, "("]));
        let awaits = find_outside(core, "await").is_some()
            || (self.mentions.contains("await") && !self.mentions.contains("async"));
        if self.is_definition || core[0].is_any("import export default") {
            Vec::new()
        } else if awaits || (self.is_script && is_demo) {
            vec![(whole, ";".to_owned())]
        } else if self.is_script || core[0].is("console") {
            // A `var` outlives the block around it.
            let declares = core[0].is_any("const let").then(|| (span(&core[..1]), "var".to_owned()));
            let around = [
                (whole.start..whole.start, "try{".to_owned()),
                (whole.end..whole.end, "}catch{}".to_owned()),
            ];
            around.into_iter().chain(declares).collect()
        } else {
            Vec::new()
        }
    }
}

/// Any other failure stays fatal: a table that is half built is the solution's own fault.
fn mark_script(all: &mut [Statement], entry: &str) {
    let mut names: BTreeSet<&str> = SCRIPT_WORDS.into_iter().chain([entry]).collect();
    loop {
        let known = names.len();
        for statement in all.iter_mut().filter(|statement| !statement.is_script) {
            statement.is_script = !statement.mentions.is_disjoint(&names);
            if statement.is_script {
                names.extend(&statement.binds);
            }
        }
        if names.len() == known {
            return;
        }
    }
}

/// The names of the modules that a statement imports or requires.
fn modules<'a>(statement: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let imported =
        statement.iter().find(|token| token.kind == Kind::Literal).filter(|_| is_import(statement));
    let required = statement.windows(3).filter(|three| lexer::starts_with(three, &["require", "("]));
    imported.into_iter().chain(required.map(|three| &three[2])).filter_map(Token::unquoted)
}

fn is_import(statement: &[Token]) -> bool {
    matches!(statement, [keyword, next, ..] if keyword.is("import") && !next.is_any("( ."))
}

fn is_provided(module: &str, built_in: &str) -> bool {
    module.starts_with("node:") || libraries::is_offered(module) || lexer::is_among(module, built_in)
}

fn module_syntax(statement: &[Token]) -> Option<Edit> {
    let (length, replacement) = match statement {
        _ if is_import(statement) => (statement.len(), requires(statement)?),
        [keyword, rest @ ..] if keyword.is("export") => match (rest, without_modifiers(rest).0) {
            ([next, ..], _) if next.is_any("{ *") => (statement.len(), ";".to_owned()),
            ([next, ..], [kind, name, more, ..])
                if next.is("default")
                    && kind.is_any("function class")
                    && (name.is_word() || (name.is("*") && more.is_word())) =>
            {
                (2, String::new())
            }
            ([next, ..], _) if next.is("default") => (2, "module.exports.default =".to_owned()),
            // Spaces keep the columns of the line.
            _ => (1, " ".repeat(keyword.text.len())),
        },
        _ => return None,
    };
    Some((span(&statement[..length]), replacement))
}

/// The declarations that stand for an `import`.
fn requires(statement: &[Token]) -> Option<String> {
    let at = statement.iter().position(|token| token.kind == Kind::Literal)?;
    let require = format!("require({})", statement[at].text);
    let declare = |clause: &[Token]| {
        let pattern = if clause[0].is("{") {
            let names =
                bracketed(clause, 0).0.iter().map(|token| if token.is("as") { ":" } else { token.text });
            format!("{{{}}}", names.collect::<String>())
        } else {
            clause[clause.len() - 1].text.to_owned()
        };
        format!("const {pattern} = {require};")
    };
    let clauses = lexer::split_commas(statement.get(1..at - 1).unwrap_or_default(), false);
    Some(clauses.into_iter().map(declare).collect::<String>() + ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guarded(code: &str) -> anyhow::Result<String> {
        Ok(rewrite(code, Some("f"), "fs", false)?.guarded)
    }

    #[test]
    fn only_the_script_may_fail_and_lines_stay_put() {
        let code = "import fs, {\n a as b } from 'fs'\nconst text = fs.readFileSync(0)\nconst table = build()\n\
            export default function f() {}\nconsole.log(\nf())";
        let expected = "const fs = require('fs');const {a:b} = require('fs');;\n\n\
            try{var text = fs.readFileSync(0)}catch{}\nconst table = build()\n function f() {}\n;\n";
        assert_eq!(guarded(code).unwrap(), expected);
    }

    #[test]
    fn a_missing_module_matters_only_if_it_is_used() {
        assert!(
            guarded("import { ListNode, show } from './nodes'\nconst f = () => new ListNode()\nshow(f())")
                .is_ok()
        );
        let error = guarded("const big = require('big')\nconst f = () => big(1)").unwrap_err();
        assert!(error.to_string().contains("imports `big`"));
    }
}
