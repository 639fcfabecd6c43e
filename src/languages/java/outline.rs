//! Finds the imports, classes and methods of a Java file.

use std::ops::Range;

use crate::languages::lexer::{self, Kind, Syntax, Token, closing, spell, split_commas};
use crate::languages::{Declared, Function, Outline};
use crate::model::value::Type;

const SYNTAX: Syntax = Syntax {
    line_comment: "//",
    block_comments: true,
    nested_comments: false,
    special: |rest, _| {
        rest.starts_with("\"\"\"").then(|| (Kind::Literal, lexer::quoted_length(rest, "\"\"\"", true)))
    },
};
const MAX_NESTING: usize = 16;
const MODIFIERS: [&str; 10] = [
    "public",
    "protected",
    "private",
    "static",
    "final",
    "abstract",
    "default",
    "synchronized",
    "strictfp",
    "native",
];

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

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = lexer::tokenize(text, &SYNTAX);
        let mut file = Self::default();
        let mut header = 0;
        for statement in tokens.split_inclusive(|token| token.is(";")) {
            let parts = statement[1..].iter().filter(|token| !matches!(token.text, "static" | "." | ";"));
            let path: Vec<_> = parts.map(|token| token.text).collect();
            let span = statement[0].offset..statement[statement.len() - 1].end();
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

    pub fn outline(self) -> Outline {
        let inputs = [["System", ".", "in"], ["FileDescriptor", ".", "in"], ["IO", ".", "readln"]];
        let reads_stdin = inputs.iter().any(|input| lexer::contains(&self.tokens, input));
        Outline { functions: self.functions, reads_stdin }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// Whether a type of this name is declared outside all others.
    pub fn declares_outermost(&self, name: &str) -> bool {
        let indices = std::iter::successors(Some(0), |&index| Some(closing(&self.tokens, index) + 1));
        let mut outermost = indices.map_while(|index| self.tokens.get(index..index + 2));
        outermost.any(|pair| declared_type(pair) == Some(name))
    }

    /// Whether methods stand outside any class.
    pub fn has_free_methods(&self) -> bool {
        self.functions.iter().any(|function| function.owners.is_empty())
    }

    fn members(&mut self, tokens: &[Token], owners: &[String]) {
        let mut index = 0;
        while index < tokens.len() {
            let (head, end) = head(tokens, index);
            if tokens.get(end).is_none_or(|token| !token.is("{")) {
                index = end_of_statement(tokens, end) + 1;
                continue;
            }
            let close = closing(tokens, end);
            let body = &tokens[end + 1..close];
            match head.windows(2).find_map(declared_type) {
                Some(name) if owners.len() < MAX_NESTING => {
                    self.members(body, &[owners, &[name.to_owned()]].concat())
                }
                Some(_) => {}
                None => self.functions.extend(method(&head, body, owners)),
            }
            index = close + 1;
        }
    }
}

fn declared_type<'a>(pair: &[Token<'a>]) -> Option<&'a str> {
    let is_declaration =
        ["class", "interface", "enum", "record"].contains(&pair[0].text) && pair[1].is_word();
    is_declaration.then_some(pair[1].text)
}

/// A member's tokens up to its `{`, `=` or `;`, without annotations, and the index of that token.
fn head<'a>(tokens: &[Token<'a>], mut index: usize) -> (Vec<Token<'a>>, usize) {
    let mut head = Vec::new();
    let is_at = |index: usize, text: &str| tokens.get(index).is_some_and(|token| token.is(text));
    while let Some(token) = tokens.get(index).filter(|token| !matches!(token.text, "{" | "=" | ";")) {
        if token.is("@") && !is_at(index + 1, "interface") {
            index += 2;
            while is_at(index, ".") {
                index += 2;
            }
            if is_at(index, "(") {
                index = closing(tokens, index) + 1;
            }
        } else {
            head.push(*token);
            index += 1;
        }
    }
    (head, index)
}

fn end_of_statement(tokens: &[Token], mut index: usize) -> usize {
    while tokens.get(index).is_some_and(|token| !token.is(";")) {
        index = closing(tokens, index) + 1;
    }
    index
}

fn method(head: &[Token], body: &[Token], owners: &[String]) -> Option<Function> {
    let open = head.iter().position(|token| token.is("("))?;
    let (name, before) = head[..open].split_last().filter(|(name, _)| name.is_word())?;
    let result = without_type_parameters(without_modifiers(before));
    let is_constructor = result.is_empty();
    if is_constructor && owners.last().is_none_or(|owner| owner != name.text) {
        return None;
    }
    Some(Function {
        name: name.text.to_owned(),
        symbol: name.text.to_owned(),
        owners: owners.to_vec(),
        is_constructor,
        needs_instance: !is_constructor && !before.iter().any(|token| token.is("static")),
        parameters: split_commas(&head[open + 1..closing(head, open)], true)
            .into_iter()
            .map(parameter)
            .collect(),
        result: Declared { name: String::new(), text: spell(result), ty: nearest_type(result) },
        line: name.line,
        uses: lexer::words(body),
        ..Function::default()
    })
}

fn without_modifiers<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &tokens[tokens.iter().take_while(|token| MODIFIERS.contains(&token.text)).count()..]
}

fn without_type_parameters<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut depth = 0;
    let is_inside = |token: &&Token| {
        let was_inside = depth > 0;
        depth += i32::from(token.is("<")) - i32::from(token.is(">"));
        was_inside || depth > 0
    };
    &tokens[tokens.iter().take_while(is_inside).count()..]
}

/// Brackets may follow the name, as in `int nums[]`.
fn parameter(tokens: &[Token]) -> Declared {
    let tokens = without_modifiers(tokens);
    let Some(at) = tokens.iter().rposition(Token::is_word) else { return Declared::default() };
    let text = (spell(&tokens[..at]) + &spell(&tokens[at + 1..])).replace("...", "[]");
    Declared { name: tokens[at].text.to_owned(), ty: nearest_type(&lexer::tokenize(&text, &SYNTAX)), text }
}

fn nearest_type(tokens: &[Token]) -> Option<Type> {
    const SEQUENCES: [&str; 9] =
        ["List", "ArrayList", "LinkedList", "Collection", "Iterable", "Deque", "Queue", "Vector", "Set"];
    let (mut base, mut depth) = (None, 0);
    for token in tokens.iter().take(64) {
        base = Some(match token.text {
            text if text == "[" || SEQUENCES.contains(&text) => {
                depth += 1;
                continue;
            }
            "int" | "Integer" | "short" | "Short" => Type::Int,
            "long" | "Long" | "BigInteger" => Type::Long,
            "double" | "Double" | "float" | "Float" => Type::Double,
            "boolean" | "Boolean" => Type::Bool,
            "char" | "Character" => Type::Char,
            "String" | "StringBuilder" | "CharSequence" => Type::String,
            "ListNode" => Type::ListNode,
            "TreeNode" => Type::TreeNode,
            "void" => Type::Void,
            text if !token.is_word() || ["java", "util", "lang", "extends"].contains(&text) => continue,
            _ => return None,
        });
    }
    Some((0..depth).fold(base?, |item, _| Type::array(item)))
}
