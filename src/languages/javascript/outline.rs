//! Lists the functions and methods of a JavaScript or TypeScript file.

use super::functions::FunctionLiteral;
use super::statements::{self, without_modifiers};
use crate::languages::lexer::{self, Token, bracketed, find_outside};
use crate::languages::outline::within;
use crate::languages::{Function, Outline};

/// Deeper owners are left out, which bounds the recursion.
const MAX_NESTING: usize = 8;

pub fn outline(text: &str) -> Outline {
    let tokens = statements::tokenize(text);
    let mut reader = Reader { text, functions: Vec::new(), depth: 0 };
    reader.block(&tokens, &[]);
    // A plain function is a constructor once something gives its objects methods.
    let functions = reader.functions;
    let constructors = functions.iter().filter(|own| !own.is_constructor).filter_map(|own| {
        let path = within(&own.owners, &own.name);
        let has_methods = functions.iter().any(|other| other.needs_instance && other.owners == path);
        has_methods.then(|| Function { owners: path, is_constructor: true, ..own.clone() })
    });
    let constructors: Vec<_> = constructors.collect();
    let lenient = |function| Function { is_lenient: true, ..function };
    // Codeforces' `readline`, as opposed to Node's module of that name.
    let is_module = |token: &Token| matches!(token.unquoted(), Some("readline" | "node:readline"));
    let reads_lines = statements::mentions(&tokens).contains("readline") && !tokens.iter().any(is_module);
    let reads_stdin = reads_lines
        || lexer::contains_any(&tokens, &["stdin", "readFileSync ( 0", "readSync ( 0"])
        || tokens.iter().any(|token| token.unquoted() == Some("/dev/stdin"));
    Outline { functions: functions.into_iter().chain(constructors).map(lenient).collect(), reads_stdin }
}

/// Where a definition stands.
#[derive(Clone, Copy)]
struct Place<'p> {
    owners: &'p [String],
    needs_instance: bool,
    /// The JSDoc block above it.
    comment: &'p str,
}

struct Reader<'a> {
    text: &'a str,
    functions: Vec<Function>,
    /// How many bodies of functions are being read. A constructor's adds no owner.
    depth: usize,
}

impl<'a> Reader<'a> {
    fn place<'p>(&self, statement: &[Token], owners: &'p [String], needs_instance: bool) -> Place<'p>
    where
        'a: 'p,
    {
        let before = self.text[..statement[0].offset].trim_end().strip_suffix("*/");
        let comment = before.and_then(|before| before.rsplit_once("/*")).map_or("", |(_, comment)| comment);
        Place { owners, needs_instance, comment }
    }

    fn block(&mut self, tokens: &[Token], owners: &[String]) {
        for statement in statements::split(tokens, false) {
            let place = self.place(statement, owners, false);
            match without_modifiers(statement).0 {
                [keyword, name, rest @ ..] if keyword.is("class") && name.is_word() => {
                    self.class(name, rest, owners)
                }
                [keyword, name, rest @ ..] if keyword.is("namespace") && owners.len() < MAX_NESTING => {
                    self.block(bracketed(rest, 0).0, &within(owners, name.text));
                }
                [keyword, declarators @ ..] if keyword.is_any("const let var") => {
                    // A `<` with a space after it compares, and opens no list of types.
                    let compares = find_outside(declarators, "<")
                        .is_some_and(|at| self.text[declarators[at].end()..].starts_with(' '));
                    for declarator in lexer::split_commas(declarators, !compares) {
                        if let Some(equals) =
                            find_outside(declarator, "=").filter(|_| declarator[0].is_word())
                        {
                            self.value(&declarator[0], &declarator[equals + 1..], place);
                        }
                    }
                }
                whole @ ([keyword, name, ..] | [keyword, _, name, ..])
                    if keyword.is("function") && name.is_word() && !whole[1].is("(") =>
                {
                    self.value(name, whole, place);
                }
                _ if lexer::starts_with(statement, &["export", "default"]) => {
                    // Another name for something that is listed already would only compete with it.
                    if statement.len() > 4 {
                        let owners = ["module".to_owned(), "exports".to_owned()];
                        self.value(&statement[1], &statement[2..], Place { owners: &owners, ..place });
                    }
                }
                _ => self.assignment(statement, place),
            }
        }
    }

    /// `a.b.c = value`, where `a.prototype` stands for the objects that `a` makes.
    fn assignment(&mut self, statement: &[Token], place: Place) {
        let length = statement.iter().take_while(|token| token.is_word() || token.is(".")).count();
        let [equals, value @ ..] = &statement[length..] else { return };
        let names: Vec<_> = statement[..length].iter().filter(|token| token.is_word()).collect();
        let Some((name, path)) = names.split_last().filter(|_| equals.is("=")) else { return };
        let is_export = names[0].is_any("module exports");
        let path_names =
            path.iter().filter(|token| !token.is_any("prototype this")).map(|token| token.text.to_owned());
        let owners: Vec<_> = place.owners.iter().cloned().chain(path_names).collect();
        let needs_instance = place.needs_instance || names.iter().any(|token| token.is("prototype"));
        let place = Place { owners: &owners, needs_instance, ..place };
        if name.is("prototype") {
            self.object(value, place);
        } else if !is_export || value.len() > 2 {
            self.value(name, value, place);
        }
    }

    fn value(&mut self, name: &Token, value: &[Token], place: Place) {
        if place.owners.len() >= MAX_NESTING {
            return;
        }
        match value {
            [keyword, rest @ ..] if keyword.is("class") => self.class(name, rest, place.owners),
            [open, ..] if open.is("{") => {
                self.object(value, Place { owners: &within(place.owners, name.text), ..place })
            }
            [other] | [other, Token { text: ";", .. }] => {
                let original =
                    self.functions.iter().rfind(|own| own.owners.is_empty() && other.is(&own.name));
                let (owners, needs_instance) = (place.owners.to_vec(), place.needs_instance);
                let alias = original.map(|own| Function { owners, needs_instance, ..own.alias(name.text) });
                self.functions.extend(alias);
            }
            _ => self.function(name, FunctionLiteral::expression(value), place),
        }
    }

    fn function(&mut self, name: &Token, literal: Option<FunctionLiteral>, place: Place) {
        let Some(literal) = literal else { return };
        let mut function = literal.describe(name, place.owners, place.comment);
        function.is_constructor = name.is("constructor") && place.needs_instance && !place.owners.is_empty();
        function.needs_instance = place.needs_instance && !function.is_constructor;
        let made =
            if function.is_constructor { place.owners.to_vec() } else { within(place.owners, name.text) };
        function.name.clone_from(&made[made.len() - 1]);
        let may_make_objects = function.is_constructor || name.text.starts_with(char::is_uppercase);
        self.functions.push(function);
        if !may_make_objects || place.owners.len() > 1 || self.depth >= MAX_NESTING {
            return;
        }
        self.depth += 1;
        for statement in statements::split(literal.body, false) {
            let place = self.place(statement, &made, true);
            match statement {
                [keyword, value @ ..] if keyword.is("return") => self.object(value, place),
                [keyword, _, name, ..] if keyword.is("this") && !name.is("constructor") => {
                    self.assignment(statement, place)
                }
                _ => {}
            }
        }
        self.depth -= 1;
    }

    /// The functions among the fields of `{ ... }`.
    fn object(&mut self, value: &[Token], place: Place) {
        if lexer::is_at(value, 0, "{") {
            for field in lexer::split_commas(bracketed(value, 0).0, false) {
                self.member(field, ":", self.place(field, place.owners, place.needs_instance));
            }
        }
    }

    /// A method, or a field whose value follows `separator`.
    fn member(&mut self, member: &[Token], separator: &str, place: Place) {
        match without_modifiers(member).0 {
            [name, rest @ ..] | [Token { text: "*", .. }, name, rest @ ..]
                if name.is_word() && !rest.is_empty() =>
            {
                if rest[0].is_any("( <") {
                    self.function(name, FunctionLiteral::after_name(rest), place);
                } else if let Some(at) = find_outside(rest, separator).filter(|_| !rest[0].is_word()) {
                    self.value(name, &rest[at + 1..], place);
                }
            }
            _ => {}
        }
    }

    fn class(&mut self, name: &Token, rest: &[Token], owners: &[String]) {
        let Some(open) = find_outside(rest, "{") else { return };
        let (path, first) = (within(owners, name.text), self.functions.len());
        for member in statements::split(bracketed(rest, open).0, true) {
            let is_static = lexer::has(without_modifiers(member).1, "static");
            self.member(member, "=", self.place(member, &path, !is_static));
        }
        let Some(base) = rest[..open].windows(2).find(|pair| pair[0].is("extends")).map(|pair| pair[1].text)
        else {
            return;
        };
        for index in 0..first {
            let old = &self.functions[index];
            let name = if old.is_constructor { name.text } else { &old.name };
            if old.owners == [base] && !self.functions[first..].iter().any(|own| own.name == name) {
                self.functions.push(Function { name: name.to_owned(), owners: path.clone(), ..old.clone() });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::javascript::JAVASCRIPT;
    use crate::languages::javascript::rewrite::rewrite;
    use crate::languages::testing::assert_outline;
    use crate::model::testing::assert_survives;

    const FILE: &str = r#"
import fs, { a as b } from "fs"
const pattern = /function inPattern(a) {/, text = `function inText() { ${"}"}`
/**
 * @param {character[][]} board
 * @return {boolean}
 */
var documented = function (board) { function local(x) {} return local(stdinLike) };
export const one = x => x, two = ([r, c], memo = new Map()) => r + c
export default function typed<T>(a: Array<ListNode | null>, m?: Map<string, T>): bigint[] { return [] }
function overloaded(a: string): void;
function Stack(size) { this.items = []; this.peek = () => 1 }
Stack.prototype.push = function (x) {}
class Base { inherited() {} }
class Solution extends Base {
  field: Array<number>
  #hidden() {}
  constructor(private readonly n: number) { super() }
  static make(...rest) {}
  get size() { return 1 }
  arrow = (s: string): number => 1
}
module.exports = { method(a) {}, typed }
"#;

    #[test]
    fn only_what_a_driver_can_call_is_listed() {
        let expected = [
            "documented(board: char[][]) -> bool",
            "one(x)",
            "two(argument1, memo)",
            "typed(a: ListNode[], m) -> long[]",
            "Stack(size)",
            "Stack#peek()",
            "Stack#push(x)",
            "Base#inherited()",
            "Solution.Solution(n: int)",
            "Solution.make()",
            "Solution#arrow(s: string) -> int",
            "Solution#inherited()",
            "module.exports.method(a)",
            "Stack.Stack(size)",
        ];
        let outline = assert_outline(&JAVASCRIPT, FILE, &expected);
        assert!(outline.functions[2].takes(1) && outline.functions[9].takes(3));
    }

    #[test]
    fn a_constructor_of_nothing_is_a_plain_method() {
        let outline = outline("prototype.constructor = function () {}");
        assert!(matches!(&outline.functions[..], [only] if !only.is_constructor));
    }

    #[test]
    fn constructors_inside_constructors_are_followed_only_so_far() {
        let text = format!("class A {{ {} {} }}", "constructor() { return { ".repeat(100), "} }".repeat(100));
        assert_eq!(outline(&text).functions.len(), MAX_NESTING + 1);
    }

    #[test]
    fn broken_source_is_survived() {
        let read = |text: &str| rewrite(text, Some("one"), "fs", false).is_ok();
        assert_survives(read, FILE);
    }
}
