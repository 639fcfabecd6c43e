//! Finds the imports, classes and functions of a Kotlin file.

use crate::languages::java::outline::{File, Import};
use crate::languages::java::runtime;
use crate::languages::lexer::{self, C_LIKE, Kind, Syntax, Token, bracketed, is_at, outside, skip_to};
use crate::languages::outline::{MAX_NESTING, within};
use crate::languages::types::TypeTable;
use crate::languages::{Declared, Function, Outline};
use crate::model::Type;

pub const SYNTAX: Syntax = Syntax { nested_comments: true, special: quoted, ..C_LIKE };

/// Those that have an array type of their own, such as `IntArray`.
const PRIMITIVES: [&str; 8] = ["Int", "Long", "Short", "Byte", "Double", "Float", "Boolean", "Char"];

const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "Int", "Int Short Byte"),
        (Type::Long, "Long", "Long BigInteger"),
        (Type::Double, "Double", "Double Float"),
        (Type::Bool, "Boolean", "Boolean"),
        (Type::Char, "Char", "Char"),
        (Type::String, "String", "String StringBuilder CharSequence"),
        (Type::ListNode, "ListNode?", "ListNode"),
        (Type::TreeNode, "TreeNode?", "TreeNode"),
        (Type::Void, "Unit", "Unit"),
    ],
    array: "Array<{}>",
    sequences: "Array List MutableList ArrayList LinkedList Collection Iterable ArrayDeque Deque Queue Set MutableSet",
    ignored: "kotlin collections java util out",
};

pub fn spell_type(ty: &Type) -> String {
    let shorten =
        |text: String, name: &&str| text.replace(&format!("Array<{name}>"), &format!("{name}Array"));
    PRIMITIVES.iter().fold(TYPES.spell(ty), shorten)
}

/// A declared type as the JVM calls it, which tells overloads apart.
pub fn erased(declared: &str) -> String {
    let boxed = |name: &str| match name.trim_end_matches('?') {
        "Int" => "Integer".to_owned(),
        "Char" => "Character".to_owned(),
        "Any" => "Object".to_owned(),
        name if PRIMITIVES.contains(&name) => name.to_owned(),
        name => erased(name),
    };
    let plain = declared.trim_end_matches('?');
    if let Some(item) = plain.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')) {
        // Each level would take a frame of the stack.
        return if item.len() > 200 { String::new() } else { boxed(item.trim_start_matches("out ")) + "[]" };
    }
    match plain.strip_suffix("Array").or(plain.strip_suffix("...")) {
        Some(item) if PRIMITIVES.contains(&item) => item.to_lowercase() + "[]",
        _ if PRIMITIVES.contains(&declared) => declared.to_lowercase(),
        _ if PRIMITIVES.contains(&plain) || plain == "Any" => boxed(plain),
        _ => runtime::erased(plain).replace("Mutable", "").replace("...", "[]").replace([',', '='], ""),
    }
}

pub fn outline(text: &str) -> Outline {
    let File { tokens, functions, .. } = read(text);
    // A `readLine` after a dot is some reader's.
    let reads_line =
        |pair: &[Token]| !pair[0].is_any(". fun") && pair[1].is_any("readLine readln readlnOrNull");
    let reads_stdin = tokens.windows(2).any(reads_line)
        || lexer::contains_any(&tokens, &["System . `in`", "FileDescriptor . `in`"]);
    Outline { functions, reads_stdin }
}

/// A name in backticks, or a string, whose templates may hold more strings.
fn quoted(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    if rest.starts_with('`') {
        return Some((Kind::Word, lexer::quoted_length(rest, "`", false)));
    }
    let (bytes, mut index) = (rest.starts_with('"').then_some(rest.as_bytes())?, 0);
    // What will close each string and brace that is open.
    let mut open: Vec<&str> = Vec::new();
    while index < bytes.len() && (index == 0 || !open.is_empty()) {
        let (length, opened) = match (open.last().copied(), &bytes[index..]) {
            (Some("\"\"\""), [b'"', b'"', b'"', b'"', ..]) => (1, None),
            (Some(closer), ahead) if ahead.starts_with(closer.as_bytes()) => (open.pop()?.len(), None),
            (None | Some("}"), [b'"', b'"', b'"', ..]) => (3, Some("\"\"\"")),
            (None | Some("}"), [b'"', ..]) => (1, Some("\"")),
            (Some("}"), [b'\'', ..]) => (lexer::quoted_length(&rest[index..], "'", false), None),
            (Some("}"), [b'{', ..]) => (1, Some("}")),
            (_, [b'$', b'{', ..]) => (2, Some("}")),
            (Some("\""), [b'\\', ..]) => (2, None),
            (Some("\""), [b'\n', ..]) => break,
            _ => (1, None),
        };
        open.extend(opened);
        index += length;
    }
    Some((Kind::Literal, index.min(rest.len())))
}

pub fn unticked<'a>(token: &Token<'a>) -> Token<'a> {
    Token { text: token.text.trim_matches('`'), ..*token }
}

/// The statements before the first declaration: a `#!` line, the file's annotations, its package and its imports.
pub fn header<'t, 'a>(mut tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut statements = Vec::new();
    while let Some(first) = tokens.first() {
        let after_path =
            |start: usize| (start..).step_by(2).find(|&at| !is_at(tokens, at + 1, ".")).unwrap_or(0) + 1;
        let mut end = match first.text {
            "#" => tokens.partition_point(|token| token.line == first.line),
            "@" if lexer::starts_with(tokens, &["@", "file", ":", "["]) => lexer::closing(tokens, 3) + 1,
            "@" if is_at(tokens, 1, "file") => match after_path(3) {
                open if is_at(tokens, open, "(") => lexer::closing(tokens, open) + 1,
                end => end,
            },
            "package" | "import" => after_path(1) + if is_at(tokens, after_path(1), "as") { 2 } else { 0 },
            _ => break,
        };
        end += usize::from(is_at(tokens, end, ";"));
        // An unfinished one is left for the compiler to report.
        let Some((statement, rest)) = tokens.split_at_checked(end) else { break };
        if !first.is("@") && statement[end - 1].line != first.line {
            break;
        }
        statements.push(statement);
        tokens = rest;
    }
    statements
}

pub fn read(text: &str) -> File<'_> {
    let tokens = lexer::tokenize(text, &SYNTAX);
    let (mut file, mut start) = (File::default(), 0);
    for statement in header(&tokens) {
        let parts = statement[1..].iter().take_while(|token| !token.is_any("as ;")).step_by(2);
        let (path, span) = (parts.map(|token| unticked(token).text).collect(), lexer::span(statement));
        file.header_end = span.end;
        start += statement.len();
        match statement[0].text {
            "package" => file.package = path,
            "import" => file.imports.push(Import { path, span }),
            _ => {}
        }
    }
    members(&tokens[start..], &[], &mut file.functions);
    File { tokens, ..file }
}

/// Whether something of this name is declared outside all classes.
pub fn declares(file: &File, name: &str) -> bool {
    let mut pairs = outside(&file.tokens, 0).filter_map(|index| file.tokens.get(index..index + 2));
    pairs.any(|pair| pair[0].is_any("class interface object typealias fun val var") && pair[1].is(name))
}

/// Each declaration from its keyword to the next one's, since nothing marks where it ends.
fn declarations<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut starts: Vec<usize> = Vec::new();
    for index in outside(tokens, 0) {
        let follows = |text: &str| is_at(tokens, index.wrapping_sub(1), text);
        let is_start = match tokens[index].text {
            "fun" => !is_at(tokens, index + 1, "("),
            "class" => !follows(":"),
            "object" => follows("companion") || tokens.get(index + 1).is_some_and(Token::is_word),
            "init" => is_at(tokens, index + 1, "{"),
            // A primary constructor is part of its class.
            "constructor" => starts.last().is_none_or(|&last| {
                !tokens[last].is("class") || skip_to(&tokens[..index], last, "( { ;") < index
            }),
            _ => tokens[index].is_any("val var interface typealias"),
        };
        starts.extend(is_start.then_some(index));
    }
    let ends = starts.iter().skip(1).copied().chain([tokens.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &tokens[start..end]).collect()
}

fn members(tokens: &[Token], owners: &[String], functions: &mut Vec<Function>) {
    for declaration in declarations(tokens) {
        let (keyword, open) = (declaration[0], skip_to(declaration, 0, "( { :"));
        match (keyword.text, owners.last()) {
            ("fun", _) => functions.extend(function(declaration, owners)),
            ("constructor", Some(class)) => {
                functions.push(constructor(&Token { text: class, ..keyword }, owners, declaration, open));
            }
            ("class" | "object", _) if owners.len() < MAX_NESTING => {
                let name = declaration.get(1).filter(|name| name.is_word() && name.line == keyword.line);
                let name = name.map_or(Token { text: "Companion", ..keyword }, unticked);
                let owners = within(owners, name.text);
                let start = if is_at(declaration, 2, "<") { lexer::closing_angle(declaration, 2) } else { 0 };
                let open = skip_to(declaration, start, "( { :");
                if is_at(declaration, open, "(") {
                    functions.push(constructor(
                        &name,
                        &owners,
                        &declaration[..skip_to(declaration, open, "{")],
                        open,
                    ));
                }
                members(bracketed(declaration, skip_to(declaration, 0, "{")).0, &owners, functions);
            }
            _ => {}
        }
    }
}

fn constructor(name: &Token, owners: &[String], tokens: &[Token], open: usize) -> Function {
    Function { is_constructor: true, ..with_parameters(name, owners, tokens, open) }
}

/// None for an extension, which needs a receiver, and for one without a body.
fn function(tokens: &[Token], owners: &[String]) -> Option<Function> {
    let at = if is_at(tokens, 1, "<") { lexer::closing_angle(tokens, 1) + 1 } else { 1 };
    let name = tokens.get(at).filter(|name| name.is_word() && is_at(tokens, at + 1, "("))?;
    let after = bracketed(tokens, at + 1).1;
    let result = match &after[..skip_to(after, 0, "{ = where")] {
        whole if whole.len() == after.len() => return None,
        [] if after[0].is("=") => Declared::default(),
        result => declared("", result.get(1..).unwrap_or_default(), false),
    };
    let function = with_parameters(&unticked(name), owners, tokens, at + 1);
    Some(Function { needs_instance: !owners.is_empty(), result, ..function })
}

fn with_parameters(name: &Token, owners: &[String], tokens: &[Token], open: usize) -> Function {
    let (inside, body) = bracketed(tokens, open);
    // Colons count the parameters, since `<` in a default value hides which commas part them.
    let is_colon = |at: &usize| {
        *at > 0 && inside[*at].is(":") && !inside[at - 1].is_any(": ? object") && !is_at(inside, at + 1, ":")
    };
    let colons: Vec<_> = outside(inside, 0).filter(is_colon).collect();
    let mut function = Function::new(name, owners, body);
    for (index, &colon) in colons.iter().enumerate() {
        let rest = &inside[colon + 1..colons.get(index + 1).copied().unwrap_or(inside.len())];
        let (ty, default) = lexer::split_at(rest, "=");
        let ty = lexer::split_commas(ty, true).first().copied().unwrap_or_default();
        let is_variadic = inside[colon.saturating_sub(3)..colon].iter().any(|token| token.is("vararg"));
        function.parameters.push(declared(unticked(&inside[colon - 1]).text, ty, is_variadic));
        function.optional = if default.is_empty() { 0 } else { function.optional + 1 };
    }
    function
}

fn declared(name: &str, tokens: &[Token], is_variadic: bool) -> Declared {
    let lengthen =
        |text: String, name: &&str| text.replace(&format!("{name}Array"), &format!("Array<{name}>"));
    let text = lexer::spell(tokens);
    let long =
        PRIMITIVES.iter().fold(if is_variadic { format!("Array<{text}>") } else { text.clone() }, lengthen);
    let ty = TYPES.declared("", &lexer::tokenize(&long, &SYNTAX)).ty.filter(|_| !text.contains("->"));
    // No collection that is passed is null.
    let text = text.strip_suffix(">?").map_or(text.clone(), |rest| format!("{rest}>"));
    Declared { name: name.to_owned(), text: text + if is_variadic { "..." } else { "" }, ty }
}
