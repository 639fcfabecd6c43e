//! Finds the imports and declarations of a Go file.

use std::collections::BTreeSet;

use crate::languages::lexer::{self, Kind, Syntax, Token, closing, spell, split_commas};
use crate::languages::{Declared, Function, Outline};
use crate::model::value::{Type, same_name};

const SYNTAX: Syntax = Syntax {
    line_comment: "//",
    block_comments: true,
    nested_comments: false,
    special: |rest, _| {
        Some((Kind::Literal, rest.strip_prefix('`')?.find('`').map_or(rest.len(), |at| at + 2)))
    },
};

pub struct Import<'a> {
    pub alias: Option<&'a str>,
    /// Without its quotes.
    pub path: &'a str,
    pub line: usize,
}

#[derive(Default)]
pub struct File<'a> {
    pub tokens: Vec<Token<'a>>,
    pub imports: Vec<Import<'a>>,
    /// The offset after the package clause and the imports.
    pub header_end: usize,
    /// Everything that is declared in the package's scope.
    pub names: BTreeSet<&'a str>,
    pub functions: Vec<Function>,
    /// The functions that have type parameters.
    pub generic: BTreeSet<&'a str>,
    /// The offset of the name of `func main`.
    pub main: Option<usize>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = lexer::tokenize(text, &SYNTAX);
        let mut file = Self::default();
        let mut is_in_header = true;
        for statement in statements(&tokens) {
            is_in_header = is_in_header && file.header(statement);
            match statement[0].text {
                _ if is_in_header => file.header_end = statement[statement.len() - 1].end(),
                "func" => file.function(&statement[1..]),
                "var" | "const" | "type" => file.names.extend(specs(statement).into_iter().flat_map(names)),
                _ => {}
            }
        }
        for function in &mut file.functions {
            mark_constructor(function, &file.names);
        }
        Self { tokens, ..file }
    }

    pub fn outline(self) -> Outline {
        let is_read = |three: &[Token]| {
            three[1].is(".")
                && matches!(
                    (three[0].text, three[2].text),
                    ("fmt", "Scan" | "Scanf" | "Scanln") | (_, "Stdin")
                )
        };
        let has_dot_import = self.imports.iter().any(|import| import.alias == Some("."));
        let reads_stdin = self.tokens.windows(3).any(is_read) || has_dot_import && self.mentions("Scan");
        // Beside a method `Get`, which a site calls, `get` is a helper.
        let has_exported_twin = |own: &&Function| {
            let is_twin = |other: &Function| {
                other.owners == own.owners
                    && other.name.starts_with(char::is_uppercase)
                    && same_name(&other.name, &own.name)
            };
            own.needs_instance
                && own.name.starts_with(char::is_lowercase)
                && self.functions.iter().any(is_twin)
        };
        Outline {
            functions: self.functions.iter().filter(|own| !has_exported_twin(own)).cloned().collect(),
            reads_stdin,
        }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// Takes in a package clause or an import, if the statement is a well-formed one.
    fn header(&mut self, statement: &[Token<'a>]) -> bool {
        let import = |spec: &[Token<'a>]| {
            let (path, alias) =
                spec.split_last().filter(|(path, alias)| path.kind == Kind::Literal && alias.len() < 2)?;
            let (line, path) = (path.line, path.text.strip_prefix(['"', '`'])?.strip_suffix(['"', '`'])?);
            Some(Import { alias: alias.first().map(|token| token.text), path, line })
        };
        match statement[0].text {
            "package" => statement.len() == 2,
            "import" => {
                let imports: Option<Vec<_>> = specs(statement).into_iter().map(import).collect();
                imports.map(|imports| self.imports.extend(imports)).is_some()
            }
            _ => false,
        }
    }

    fn function(&mut self, mut rest: &[Token<'a>]) {
        let receiver = bracketed(&mut rest, "(");
        let Some((name, mut rest)) = rest.split_first().filter(|(name, _)| name.is_word()) else { return };
        let is_generic = bracketed(&mut rest, "[").is_some();
        let Some(list) = bracketed(&mut rest, "(") else { return };
        let owner = receiver.and_then(|tokens| {
            tokens.iter().take_while(|token| !token.is("[")).filter(|token| token.is_word()).last()
        });
        if receiver.is_none() {
            self.names.insert(name.text);
            self.generic.extend(is_generic.then_some(name.text));
            self.main = self.main.or(name.is("main").then_some(name.offset));
        }
        // The body is the last thing in brackets, since a result's type may have braces of its own.
        let starts = std::iter::successors(Some(0), |&index| Some(closing(rest, index) + 1));
        let (result, body) =
            rest.split_at(starts.take_while(|&index| index < rest.len()).last().unwrap_or(0));
        self.functions.push(Function {
            name: name.text.to_owned(),
            symbol: name.text.to_owned(),
            owners: owner.map(|owner| owner.text.to_owned()).into_iter().collect(),
            needs_instance: owner.is_some(),
            parameters: parameters(list),
            result: declared_result(result),
            line: name.line,
            uses: lexer::words(body),
            ..Function::default()
        });
    }
}

/// Splits where Go puts a semicolon, outside all brackets.
fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let (mut found, mut start, mut index) = (Vec::new(), 0, 0);
    while index < tokens.len() {
        index = closing(tokens, index).min(tokens.len() - 1);
        let last = &tokens[index];
        index += 1;
        let may_end = last.kind != Kind::Symbol || matches!(last.text, ")" | "]" | "}");
        if last.is(";") || tokens.get(index).is_none_or(|next| may_end && next.line > last.line) {
            found.push(&tokens[start..index]);
            start = index;
        }
    }
    let trimmed = found.into_iter().map(|statement| {
        statement.split_last().filter(|(last, _)| last.is(";")).map_or(statement, |(_, rest)| rest)
    });
    trimmed.filter(|statement| !statement.is_empty()).collect()
}

/// What follows a keyword: one item, or a group in parentheses.
fn specs<'t, 'a>(statement: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut rest = &statement[1..];
    bracketed(&mut rest, "(").map_or_else(|| vec![rest], statements)
}

/// The `a` and `b` of `a, b int = 1, 2`.
fn names<'a>(spec: &[Token<'a>]) -> Vec<&'a str> {
    let count = 1 + spec.chunks(2).take_while(|pair| pair.get(1).is_some_and(|token| token.is(","))).count();
    spec.iter().step_by(2).take(count).map(|token| token.text).collect()
}

/// Takes the brackets at the start off `rest`, and gives what is inside them.
fn bracketed<'t, 'a>(rest: &mut &'t [Token<'a>], open: &str) -> Option<&'t [Token<'a>]> {
    rest.first().filter(|token| token.is(open))?;
    let close = closing(rest, 0);
    let inside = &rest[1..close];
    *rest = rest.get(close + 1..).unwrap_or_default();
    Some(inside)
}

/// In `a, b int`, a name takes the type of the next one that has a type.
fn parameters(list: &[Token]) -> Vec<Declared> {
    let parts = split_commas(list, false);
    let is_named = |part: &[Token]| part.len() > 1 && part[0].is_word() && !part[0].is("map");
    let mut ty = None;
    let mut found = Vec::new();
    for part in parts.into_iter().rev() {
        ty = is_named(part).then(|| &part[1..]).or(ty);
        found.push(ty.map_or_else(|| declared("", part), |ty| declared(part[0].text, ty)));
    }
    found.reverse();
    found
}

fn declared_result(mut tokens: &[Token]) -> Declared {
    let whole = declared("", tokens);
    match bracketed(&mut tokens, "(").map(parameters).as_deref() {
        Some([only]) => only.clone(),
        Some(_) => Declared { ty: None, ..whole },
        None => whole,
    }
}

fn declared(name: &str, tokens: &[Token]) -> Declared {
    Declared { name: name.to_owned(), text: spell(tokens), ty: nearest_type(tokens) }
}

fn nearest_type(tokens: &[Token]) -> Option<Type> {
    let Some((last, before)) = tokens.split_last() else { return Some(Type::Void) };
    let base = match last.text {
        _ if before.iter().any(Token::is_word) || before.len() > 64 => return None,
        "int" | "int16" | "int32" | "uint" | "uint16" | "uint32" => Type::Int,
        "int64" | "uint64" => Type::Long,
        "float32" | "float64" => Type::Double,
        "bool" => Type::Bool,
        "byte" | "rune" => Type::Char,
        "string" => Type::String,
        "ListNode" => Type::ListNode,
        "TreeNode" => Type::TreeNode,
        _ => return None,
    };
    let count = |text: &str| before.iter().filter(|token| token.is(text)).count();
    Some((0..count("[") + count(".") / 3).fold(base, |item, _| Type::array(item)))
}

/// `Constructor`, `New` or `NewStack` is the constructor of the file's own type that it returns.
fn mark_constructor(function: &mut Function, names: &BTreeSet<&str>) {
    let made = function.result.text.trim_start_matches('*').to_owned();
    let is_named_so = function.name.to_ascii_lowercase().contains("constructor")
        || ["new".to_owned(), format!("new{made}")].iter().any(|name| same_name(name, &function.name));
    if is_named_so && !function.needs_instance && names.contains(made.as_str()) {
        function.is_constructor = true;
        function.owners = vec![made.clone()];
        function.name = made;
    }
}
