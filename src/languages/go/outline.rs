//! Finds the imports and declarations of a Go file.

use std::collections::BTreeSet;

use crate::languages::lexer::{self, C_LIKE, Kind, Syntax, Token, closing, split_commas};
use crate::languages::types::TypeTable;
use crate::languages::{Declared, Function, Outline};
use crate::model::value::{Type, same_name};

const SYNTAX: Syntax = Syntax { special: raw_string, ..C_LIKE };

pub const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "int", "int int16 int32 uint uint16 uint32"),
        (Type::Long, "int64", "int64 uint64"),
        (Type::Double, "float64", "float32 float64"),
        (Type::Bool, "bool", "bool"),
        (Type::Char, "byte", "byte rune"),
        (Type::String, "string", "string"),
        (Type::ListNode, "*ListNode", "ListNode"),
        (Type::TreeNode, "*TreeNode", "TreeNode"),
    ],
    array: "[]{}",
    sequences: "[",
    ignored: "",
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

pub fn outline(text: &str) -> Outline {
    let File { tokens, imports, functions, .. } = File::read(text);
    let has_dot_import = imports.iter().any(|import| import.alias == Some("."));
    let reads_stdin = lexer::contains_any(&tokens, &["fmt . Scan", "fmt . Scanf", "fmt . Scanln", ". Stdin"])
        || has_dot_import && lexer::has(&tokens, "Scan");
    // Beside a method `Get`, which a site calls, `get` is a helper.
    let has_exported_twin = |own: &Function| {
        let is_twin = |other: &Function| other.owners == own.owners && same_name(&other.name, &own.name);
        let mut exported = functions.iter().filter(|other| other.name.starts_with(char::is_uppercase));
        own.needs_instance && own.name.starts_with(char::is_lowercase) && exported.any(is_twin)
    };
    Outline {
        functions: functions.iter().filter(|own| !has_exported_twin(own)).cloned().collect(),
        reads_stdin,
    }
}

fn raw_string(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    Some((Kind::Literal, rest.strip_prefix('`')?.find('`').map_or(rest.len(), |at| at + 2)))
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
        let receiver = take_brackets(&mut rest, "(");
        let Some((name, mut rest)) = rest.split_first().filter(|(name, _)| name.is_word()) else { return };
        let is_generic = take_brackets(&mut rest, "[").is_some();
        let Some(list) = take_brackets(&mut rest, "(") else { return };
        let owner =
            receiver.and_then(|tokens| lexer::split_at(tokens, "[").0.iter().rfind(|token| token.is_word()));
        if receiver.is_none() {
            self.names.insert(name.text);
            self.generic.extend(is_generic.then_some(name.text));
            self.main = self.main.or(name.is("main").then_some(name.offset));
        }
        // The body is the last thing in brackets, since a result's type may have braces of its own.
        let (result, body) = rest.split_at(lexer::outside(rest, 0).last().unwrap_or(0));
        self.functions.push(Function {
            needs_instance: owner.is_some(),
            parameters: parameters(list),
            result: declared_result(result),
            ..Function::new(name, owner.map(|owner| owner.text.to_owned()).as_slice(), body)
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
    take_brackets(&mut rest, "(").map_or_else(|| vec![rest], statements)
}

/// The `a` and `b` of `a, b int = 1, 2`.
fn names<'a>(spec: &[Token<'a>]) -> Vec<&'a str> {
    let count = 1 + spec.chunks(2).take_while(|pair| pair.get(1).is_some_and(|token| token.is(","))).count();
    spec.iter().step_by(2).take(count).map(|token| token.text).collect()
}

/// Takes the brackets at the start off `rest`, and gives what is inside them.
fn take_brackets<'t, 'a>(rest: &mut &'t [Token<'a>], open: &str) -> Option<&'t [Token<'a>]> {
    let (inside, after) = lexer::is_at(rest, 0, open).then(|| lexer::bracketed(rest, 0))?;
    *rest = after;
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
    match take_brackets(&mut tokens, "(").map(parameters).as_deref() {
        Some([only]) => only.clone(),
        Some(_) => Declared { ty: None, ..whole },
        None => whole,
    }
}

/// A name with type arguments, such as `ListNode[T]`, is the file's own.
fn declared(name: &str, tokens: &[Token]) -> Declared {
    let declared = TYPES.declared(name, tokens);
    Declared { ty: declared.ty.filter(|_| !tokens.iter().rev().skip(1).any(Token::is_word)), ..declared }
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
