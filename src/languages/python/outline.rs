//! Lists the functions and methods of a Python file.

use super::lines::{self, Line};
use super::types;
use crate::languages::lexer::{self, Token, split_at};
use crate::languages::outline::{MAX_NESTING, within};
use crate::languages::{Function, Outline};

pub fn outline(text: &str) -> Outline {
    let tokens = lines::tokenize(text);
    let mut functions = Vec::new();
    collect(&lines::lines(text, &tokens), &[], &mut functions);
    Outline { functions, reads_stdin: reads_stdin(&tokens) }
}

fn reads_stdin(tokens: &[Token]) -> bool {
    let forms = ["input (", "raw_input", "stdin", "fileinput", "open ( 0", "read ( 0", "FileIO ( 0"];
    let is_aliased = |pair: &[Token]| pair[0].is("=") && pair[1].is("input") && pair[2].line > pair[1].line;
    lexer::contains_any(tokens, &forms)
        || tokens.windows(3).any(is_aliased)
        || tokens.iter().any(|token| token.unquoted() == Some("/dev/stdin"))
}

/// Adds what these lines of a module or a class define.
fn collect(lines: &[Line], owners: &[String], functions: &mut Vec<Function>) {
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let (before, after) = (&lines[..index], &lines[index + 1..]);
        let body = || &after[..after.iter().take_while(|inner| inner.indent > line.indent).count()];
        let mut inside: &[Line] = &[];
        match line.tokens {
            [keyword, name, header @ ..] if keyword.is("class") => {
                inside = body();
                class(name.text, header, inside, owners, functions);
            }
            [keyword, name, header @ ..] if keyword.is("def") => {
                inside = body();
                let decorators = before.iter().rev().take_while(|line| line.tokens[0].is("@"));
                let is_static = decorators.flat_map(|line| line.tokens).any(|token| token.is("staticmethod"));
                add(definition(name, header, inside, owners), is_static, functions);
            }
            [keyword, ..] if keyword.is("async") => inside = body(),
            [keyword, test @ ..] if keyword.is("if") && lexer::starts_with(test, &["__name__", "=", "="]) => {
                inside = body();
            }
            [name, equals, value @ ..] if name.is_word() && equals.is("=") => {
                assignment(name, value, owners, functions)
            }
            _ => {}
        }
        index += 1 + inside.len();
    }
}

fn class(name: &str, header: &[Token], body: &[Line], owners: &[String], functions: &mut Vec<Function>) {
    let path = within(owners, name);
    let bases = lexer::words(split_at(header, ":").0);
    let is_inherited = |own: &&Function| own.owners.len() == 1 && bases.contains(&own.owners[0]);
    let mut inherited: Vec<Function> = functions.iter().filter(is_inherited).cloned().collect();
    // A class that is defined again replaces the first one whole.
    functions.retain(|own| !own.owners.starts_with(&path));
    let mut members = Vec::new();
    if path.len() <= MAX_NESTING {
        collect(body, &path, &mut members);
    }
    let mut seen = std::collections::BTreeSet::new();
    inherited.retain(|old| {
        let is_replaced = |own: &Function| own.name == old.name || (own.is_constructor && old.is_constructor);
        !members.iter().any(is_replaced) && seen.insert((old.name.clone(), old.needs_instance))
    });
    functions.extend(inherited.into_iter().map(|old| Function {
        name: if old.is_constructor { name.to_owned() } else { old.name.clone() },
        owners: path.clone(),
        ..old
    }));
    functions.append(&mut members);
}

fn definition(name: &Token, header: &[Token], body: &[Line], owners: &[String]) -> Function {
    let open = if lexer::is_at(header, 0, "[") { lexer::closing(header, 0) + 1 } else { 0 };
    let (parameters, tail) = lexer::bracketed(header, open);
    let mut function = callable(name, parameters, owners);
    if let [_, _, result @ ..] = split_at(tail, ":").0 {
        function.result = types::declared("", &lexer::spell(result));
    }
    if let Some(Line { tokens: [docstring], .. }) = body.first() {
        read_docstring(docstring.text, &mut function);
    }
    function.uses = body.iter().map(|line| line.tokens).chain([tail]).flat_map(lexer::words).collect();
    function
}

/// `name = lambda ...`, or another name for a function.
fn assignment(name: &Token, value: &[Token], owners: &[String], functions: &mut Vec<Function>) {
    let is_bare_or_wrapped =
        |&at: &usize| at == 0 || value[0].is_any("cache lru_cache functools staticmethod");
    let lambda = value.iter().take(8).position(|token| token.is("lambda")).filter(is_bare_or_wrapped);
    if let Some(at) = lambda {
        let parameters = split_at(&value[at + 1..], ":").0;
        let function = Function { uses: lexer::words(value), ..callable(name, parameters, owners) };
        add(function, value[0].is("staticmethod"), functions);
    } else if let [other] = value
        && let Some(original) = functions.iter().rfind(|own| own.owners == owners && own.name == other.text)
    {
        functions.push(original.alias(name.text));
    }
}

fn callable(name: &Token, parameters: &[Token], owners: &[String]) -> Function {
    let mut function = Function::new(name, owners, &[]);
    for parameter in lexer::split_commas(parameters, false) {
        match parameter {
            [slash] if slash.is("/") => {}
            // Whatever follows a star is passed by name alone.
            [star, rest @ ..] if star.is("*") => {
                function.variadic = rest.first().is_some_and(Token::is_word);
                break;
            }
            _ => {
                let default = parameter.iter().position(|token| token.is("="));
                let annotation = parameter.get(2..default.unwrap_or(parameter.len())).unwrap_or_default();
                function.parameters.push(types::declared(parameter[0].text, &lexer::spell(annotation)));
                function.optional += usize::from(default.is_some());
            }
        }
    }
    function
}

/// Takes types from `:type name: T` and `:rtype: T`, as the sites' Python 2 starters give them.
fn read_docstring(docstring: &str, function: &mut Function) {
    for line in docstring.lines().map(|line| line.trim().trim_matches(['"', '\''])) {
        let Some((field, annotation)) = line.strip_prefix(':').and_then(|line| line.split_once(':')) else {
            continue;
        };
        let described = match field.strip_prefix("type ") {
            Some(name) => function.parameters.iter_mut().find(|own| own.name == name.trim()),
            None => (field == "rtype").then_some(&mut function.result),
        };
        if let Some(own) = described.filter(|own| own.text.is_empty()) {
            let annotation = annotation.split(" Do not").next().unwrap_or_default();
            *own = types::declared(&own.name, annotation.trim());
        }
    }
}

/// Adds a function, without the receiver if it is a method.
fn add(mut function: Function, is_static: bool, functions: &mut Vec<Function>) {
    let Some(owner) = function.owner().filter(|_| !is_static).map(str::to_owned) else {
        return functions.push(function);
    };
    function.is_constructor = function.name == "__init__";
    if function.is_constructor {
        function.name = owner;
    } else if function.parameters.first().is_none_or(|first| first.name != "self" && first.name != "cls") {
        // Either the receiver has an unusual name or there is none. The count of arguments will tell.
        functions.push(function.clone());
    }
    if !function.parameters.is_empty() {
        function.parameters.remove(0);
        function.optional = function.optional.min(function.parameters.len());
    }
    function.needs_instance = !function.is_constructor;
    functions.push(function);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::python::PYTHON;
    use crate::languages::testing::assert_outline;

    const FILE: &str = r#"
"""def in_docstring(a): input()"""
# def in_comment(a):
def free(a, b=(1, 2), *rest, key=None):
    def local(x): return r'\'' + x
    return local(a)
class Base:
    def shared(self, grid: "List[List[int]]",
               head: ListNode | None = None) -> Optional[TreeNode]: ...
class Solution(Base):
    field = 3
    def __init__(self): pass
    @staticmethod
    def plain(words: list[str]) -> None: pass
    def old(self, nums):
        """
        :type nums: List[float]
        :rtype: bool
        """
    short = lambda self, n: free(n)
if __name__ == "__main__":
    def demo(): pass
"#;

    #[test]
    fn only_what_a_driver_can_call_is_listed() {
        let expected = [
            "free(a, b)",
            "Base#shared(grid: int[][], head: ListNode) -> TreeNode",
            "Solution#shared(grid: int[][], head: ListNode) -> TreeNode",
            "Solution.Solution()",
            "Solution.plain(words: string[]) -> void",
            "Solution#old(nums: double[]) -> bool",
            "Solution#short(n)",
        ];
        let outline = assert_outline(&PYTHON, FILE, &expected);
        assert!(outline.functions[0].takes(1) && outline.functions[0].takes(5));
        assert!(outline.functions[6].uses.contains("free"));
    }

    #[test]
    fn each_way_to_read_stdin_is_seen() {
        for text in ["n = int(input())", "from sys import stdin", "open(0).read()", "I = input\nI()"] {
            assert!(outline(text).reads_stdin, "{text}");
        }
        assert!(!outline("def f(input): return len(input)").reads_stdin);
    }
}
