//! Finds the imports, classes and methods of a Java file.

use std::ops::Range;

use crate::languages::lexer::{self, C_LIKE, Kind, Syntax, Token, closing, is_at, spell, split_commas};
use crate::languages::outline::{MAX_NESTING, within};
use crate::languages::types::TypeTable;
use crate::languages::{Declared, Function, Outline};
use crate::model::Type;

const SYNTAX: Syntax = Syntax { special: text_block, ..C_LIKE };
const MODIFIERS: &str = "public protected private static final abstract default synchronized strictfp native";

pub const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "int", "int Integer short Short"),
        (Type::Long, "long", "long Long BigInteger"),
        (Type::Double, "double", "double Double float Float"),
        (Type::Bool, "boolean", "boolean Boolean"),
        (Type::Char, "char", "char Character"),
        (Type::String, "String", "String StringBuilder CharSequence"),
        (Type::ListNode, "ListNode", "ListNode"),
        (Type::TreeNode, "TreeNode", "TreeNode"),
        (Type::Void, "void", "void"),
    ],
    array: "{}[]",
    sequences: "[ List ArrayList LinkedList Collection Iterable Deque Queue Vector Set",
    ignored: "java util lang extends",
};

pub struct Import<'a> {
    /// The parts between the dots, of which the last may be `*`.
    pub path: Vec<&'a str>,
    pub span: Range<usize>,
}

#[derive(Default)]
pub struct File<'a> {
    pub tokens: Vec<Token<'a>>,
    pub package: Vec<&'a str>,
    pub imports: Vec<Import<'a>>,
    /// The offset after the package and the imports.
    pub header_end: usize,
    pub functions: Vec<Function>,
}

pub fn outline(text: &str) -> Outline {
    let File { tokens, functions, .. } = File::read(text);
    let reads_stdin = lexer::contains_any(&tokens, &["System . in", "FileDescriptor . in", "IO . readln"]);
    Outline { functions, reads_stdin }
}

fn text_block(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    rest.starts_with("\"\"\"").then(|| (Kind::Literal, lexer::quoted_length(rest, "\"\"\"", true)))
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = lexer::tokenize(text, &SYNTAX);
        let mut file = Self::default();
        let mut header = 0;
        for statement in tokens.split_inclusive(|token| token.is(";")) {
            let parts = statement[1..].iter().filter(|token| !matches!(token.text, "static" | "." | ";"));
            let path: Vec<_> = parts.map(|token| token.text).collect();
            let span = lexer::span(statement);
            // Without its semicolon, an import runs on into the class, and is left for javac to report.
            let dots = statement.iter().filter(|token| token.is(".")).count();
            match statement[0].text {
                ";" => {}
                "package" if path.len() == dots + 1 => file.package = path,
                "import" if path.len() == dots + 1 => file.imports.push(Import { path, span: span.clone() }),
                _ => break,
            }
            file.header_end = span.end;
            header += statement.len();
        }
        file.members(&tokens[header..], &[]);
        Self { tokens, ..file }
    }

    /// Whether a type of this name is declared outside all others.
    pub fn declares_outermost(&self, name: &str) -> bool {
        let mut outermost =
            lexer::outside(&self.tokens, 0).map_while(|index| self.tokens.get(index..index + 2));
        outermost.any(|pair| declared_type(pair) == Some(name))
    }

    /// The name of `class` with the file's package before it.
    pub fn qualified(&self, class: &str) -> String {
        [&self.package[..], &[class]].concat().join(".")
    }

    /// Whether methods stand outside any class.
    pub fn has_free_methods(&self) -> bool {
        self.functions.iter().any(|function| function.owners.is_empty())
    }

    fn members(&mut self, tokens: &[Token], owners: &[String]) {
        let mut index = 0;
        while index < tokens.len() {
            let (head, end) = head(tokens, index);
            if !is_at(tokens, end, "{") {
                index = lexer::skip_to(tokens, end, ";") + 1;
                continue;
            }
            let close = closing(tokens, end);
            let body = &tokens[end + 1..close];
            match head.windows(2).find_map(declared_type) {
                Some(name) if owners.len() < MAX_NESTING => self.members(body, &within(owners, name)),
                Some(_) => {}
                None => self.functions.extend(method(&head, body, owners)),
            }
            index = close + 1;
        }
    }
}

fn declared_type<'a>(pair: &[Token<'a>]) -> Option<&'a str> {
    (pair[0].is_any("class interface enum record") && pair[1].is_word()).then_some(pair[1].text)
}

/// A member's tokens up to its `{`, `=` or `;`, without annotations, and the index of that token.
fn head<'a>(tokens: &[Token<'a>], mut index: usize) -> (Vec<Token<'a>>, usize) {
    let mut head = Vec::new();
    while let Some(token) = tokens.get(index).filter(|token| !matches!(token.text, "{" | "=" | ";")) {
        if token.is("@") && !is_at(tokens, index + 1, "interface") {
            index += 2;
            while is_at(tokens, index, ".") {
                index += 2;
            }
            if is_at(tokens, index, "(") {
                index = closing(tokens, index) + 1;
            }
        } else {
            head.push(*token);
            index += 1;
        }
    }
    (head, index)
}

fn method(head: &[Token], body: &[Token], owners: &[String]) -> Option<Function> {
    let open = head.iter().position(|token| token.is("("))?;
    let (name, before) = head[..open].split_last().filter(|(name, _)| name.is_word())?;
    let mut result = without_modifiers(before);
    if is_at(result, 0, "<") {
        result = result.get(lexer::closing_angle(result, 0) + 1..).unwrap_or_default();
    }
    let is_constructor = result.is_empty();
    if is_constructor && owners.last().is_none_or(|owner| owner != name.text) {
        return None;
    }
    Some(Function {
        is_constructor,
        needs_instance: !is_constructor && !lexer::has(before, "static"),
        parameters: split_commas(lexer::bracketed(head, open).0, true).into_iter().map(parameter).collect(),
        result: if is_constructor { Declared::default() } else { TYPES.declared("", result) },
        ..Function::new(name, owners, body)
    })
}

fn without_modifiers<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &tokens[tokens.iter().take_while(|token| token.is_any(MODIFIERS)).count()..]
}

/// Brackets may follow the name, as in `int nums[]`.
fn parameter(tokens: &[Token]) -> Declared {
    let tokens = without_modifiers(tokens);
    let Some(at) = tokens.iter().rposition(Token::is_word) else { return Declared::default() };
    let text = (spell(&tokens[..at]) + &spell(&tokens[at + 1..])).replace("...", "[]");
    let ty = TYPES.declared("", &lexer::tokenize(&text, &SYNTAX)).ty.filter(|_| !text.is_empty());
    Declared { name: tokens[at].text.to_owned(), ty, text }
}
