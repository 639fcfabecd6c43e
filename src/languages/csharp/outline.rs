//! Finds the namespaces, types, methods and top-level statements of a C# file.

use std::ops::Range;

use super::tokens::tokenize;
use crate::languages::lexer::{self, Token, closing, is_at, skip_to};
use crate::languages::outline::{MAX_NESTING, within};
use crate::languages::types::TypeTable;
use crate::languages::{Declared, Function, Outline};
use crate::model::Type;

/// The class that is put around methods that have none.
pub const WRAPPER: &str = "File_";

const ACCESS: &str = "public protected private internal";
const MODIFIERS: &str = "static readonly abstract virtual override sealed new async unsafe extern partial";
const STATEMENTS: &str =
    "if while for foreach switch using lock catch fixed when return await throw goto var";

pub const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "int", "int Int32 uint UInt32 short ushort byte sbyte"),
        (Type::Long, "long", "long Int64 ulong UInt64 BigInteger"),
        (Type::Double, "double", "double Double float decimal"),
        (Type::Bool, "bool", "bool Boolean"),
        (Type::Char, "char", "char Char"),
        (Type::String, "string", "string String StringBuilder"),
        (Type::ListNode, "ListNode", "ListNode"),
        (Type::TreeNode, "TreeNode", "TreeNode"),
        (Type::Void, "void", "void"),
    ],
    array: "{}[]",
    // The comma is that of `int[,]`.
    sequences: "[ , List IList IReadOnlyList ICollection IReadOnlyCollection IEnumerable LinkedList Queue HashSet ISet",
    ignored: "System Collections Generic ref",
};

pub struct Using {
    pub namespace: String,
    pub span: Range<usize>,
}

pub struct Method {
    pub function: Function,
    /// Where it starts, after its attributes. It covers the words for its access, if it has any.
    pub access: Range<usize>,
}

#[derive(Default)]
pub struct File<'a> {
    pub tokens: Vec<Token<'a>>,
    /// What a `using` names, be it a namespace or a type.
    pub usings: Vec<Using>,
    pub namespaces: Vec<String>,
    /// The types that are inside no other.
    pub types: Vec<&'a str>,
    pub methods: Vec<Method>,
    /// The first token after the usings.
    pub body: Option<Token<'a>>,
    /// What stands outside any type and is no function, and whether it could be a field.
    pub statements: Vec<(Range<usize>, bool)>,
}

pub fn outline(text: &str) -> Outline {
    const READS: [&str; 6] = [
        "Console . ReadLine",
        "Console . Read",
        "Console . In",
        "OpenStandardInput",
        "In . ReadLine",
        "In . ReadToEnd",
    ];
    let File { tokens, methods, usings, .. } = File::read(text);
    let has_console = usings.iter().any(|using| using.namespace == "System.Console");
    let reads_stdin = lexer::contains_any(&tokens, &READS) || has_console && lexer::has(&tokens, "ReadLine");
    Outline { functions: methods.into_iter().map(|method| method.function).collect(), reads_stdin }
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let (tokens, mut file) = (tokenize(text), Self::default());
        file.members(&tokens, &[], false);
        Self { tokens, ..file }
    }

    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.methods.iter().map(|method| &method.function)
    }

    pub fn has_free_methods(&self) -> bool {
        self.functions().any(|function| function.owners.is_empty())
    }

    /// Whether it is the inside of a class. Beside real statements, free methods are local functions.
    pub fn needs_wrapper(&self) -> bool {
        self.has_free_methods() && self.statements.iter().all(|(_, is_field)| *is_field)
    }

    pub fn has_top_level_statements(&self) -> bool {
        !self.statements.is_empty() && !self.needs_wrapper()
    }

    fn members(&mut self, tokens: &[Token<'a>], owners: &[String], is_in_type: bool) {
        let mut index = 0;
        while index < tokens.len() && owners.len() < MAX_NESTING {
            let first = tokens[index];
            while is_at(tokens, index, "[") {
                index = closing(tokens, index) + 1;
            }
            let (head, body, whole) = declaration(tokens.get(index..).unwrap_or_default());
            index += whole.len().max(1);
            if head.is_empty() {
                continue;
            } else if let Some(namespace) = imported(head, body).filter(|_| !is_in_type) {
                self.usings.push(Using { namespace, span: lexer::span(whole) });
                continue;
            }
            self.body.get_or_insert(first);
            if head[0].is("namespace") {
                let parts = head[1..].iter().filter(|part| part.is_word()).map(|part| part.text.to_owned());
                let path: Vec<_> = owners.iter().cloned().chain(parts).collect();
                self.namespaces.push(path.join("."));
                // One without a name would nest without counting towards the limit.
                if path.len() == owners.len() {
                    continue;
                } else if is_at(whole, head.len(), ";") {
                    return self.members(&tokens[index..], &path, false);
                }
                self.members(body, &path, false);
            } else if let Some(at) = declared_type(head) {
                let path = within(owners, head[at].text);
                self.types.extend((!is_in_type).then_some(head[at].text));
                // A primary constructor.
                if is_at(head, at + 1, "(") {
                    self.methods.extend(
                        method(&head[at..], &[], &path).map(|function| Method { function, access: 0..0 }),
                    );
                }
                self.members(body, &path, true);
            } else if let Some(function) =
                method(head, body, owners).filter(|_| has_code(&whole[head.len()..]))
            {
                let words = &head[..head.iter().take_while(|word| word.is_any(ACCESS)).count()];
                let access = head[0].offset..words.last().map_or(head[0].offset, Token::end);
                self.methods.push(Method { function, access });
            } else if owners.is_empty() && !lexer::has(head, "delegate") {
                let is_field = matches!(head, [.., before, name] if name.is_word() && !before.is("."))
                    && !head.iter().any(|word| word.is_any(STATEMENTS) || word.is("else"));
                self.statements.push((lexer::span(whole), is_field));
            }
        }
    }
}

/// Of the declaration or statement that `tokens` begin with: what comes before its `{`, `=` or `;`, what follows, and all.
fn declaration<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>], &'t [Token<'a>]) {
    let mut end = skip_to(tokens, 0, "{ = ;");
    if lexer::has(&tokens[..end], "operator") {
        end = skip_to(tokens, skip_to(tokens, 0, "("), "{ = ;");
    }
    let close = if is_at(tokens, end, "{") { closing(tokens, end) } else { skip_to(tokens, end, ";") };
    (&tokens[..end], tokens.get(end + 1..close).unwrap_or_default(), tokens.get(..=close).unwrap_or(tokens))
}

fn has_code(after_head: &[Token]) -> bool {
    is_at(after_head, 0, "{") || lexer::starts_with(after_head, &["=", ">"])
}

/// What a `using` directive names. It is empty for an alias.
fn imported(head: &[Token], value: &[Token]) -> Option<String> {
    let (using, named) = head[usize::from(head[0].is("global"))..].split_first()?;
    let named = &named[usize::from(is_at(named, 0, "static"))..];
    let is_statement = lexer::has(named, "(") || named.len() > 1 && !value.is_empty();
    let path = named.iter().map(|part| part.text).filter(|_| value.is_empty());
    (using.is("using") && !is_statement).then(|| path.collect::<String>().replace("global::", ""))
}

/// The index of its name.
fn declared_type(head: &[Token]) -> Option<usize> {
    const KINDS: &str = "class struct interface enum record";
    let mut pairs = head.windows(2).take_while(|pair| !pair[0].is("("));
    pairs
        .position(|pair| pair[0].is_any(KINDS) && pair[1].is_word() && !pair[1].is_any(KINDS))
        .map(|at| at + 1)
}

fn method(head: &[Token], body: &[Token], owners: &[String]) -> Option<Function> {
    let modifiers = head.iter().take_while(|word| word.is_any(ACCESS) || word.is_any(MODIFIERS)).count();
    let (is_static, head) = (lexer::has(&head[..modifiers], "static"), &head[modifiers..]);
    // Other brackets are those of a tuple that it returns.
    let follows_name =
        |&at: &usize| at > 0 && head[at].is("(") && (head[at - 1].is_word() || head[at - 1].is(">"));
    let open = lexer::outside(head, 0).find(follows_name)?;
    let at =
        if head[open - 1].is(">") { head[..open].iter().rposition(|token| token.is("<"))? } else { open };
    let (name, result) = head[..at].split_last()?;
    let is_constructor = result.is_empty();
    if is_constructor && (is_static || owners.last().is_none_or(|owner| owner != name.text))
        || name.is_any(STATEMENTS)
        || result.last().is_some_and(|last| last.is_any(". ~ operator"))
    {
        return None;
    }
    let parameters = lexer::split_commas(lexer::bracketed(head, open).0, true);
    let function = Function::new(name, owners, body);
    Some(Function {
        name: if name.is("Main") { "main".to_owned() } else { function.name.clone() },
        is_constructor,
        needs_instance: !is_constructor && !is_static,
        optional: parameters.iter().filter(|parameter| lexer::has(parameter, "=")).count(),
        parameters: parameters.into_iter().map(parameter).collect(),
        result: if is_constructor { Declared::default() } else { declared("", result) },
        ..function
    })
}

fn parameter(tokens: &[Token]) -> Declared {
    let tokens = if is_at(tokens, 0, "[") { lexer::bracketed(tokens, 0).1 } else { tokens };
    let named = lexer::split_at(tokens, "=").0.split_last();
    named.map_or_else(Declared::default, |(name, ty)| declared(name.text, ty))
}

/// Without what makes no difference to a caller, such as the `?` of a reference that may be null.
fn declared(name: &str, tokens: &[Token]) -> Declared {
    let matters = |&at: &usize| match tokens[at].text {
        "?" => at > 0 && tokens[at - 1].is_any("int long double bool char"),
        word => !matches!(word, "this" | "params" | "in" | "scoped" | "@"),
    };
    let tokens: Vec<_> = (0..tokens.len()).filter(matters).map(|at| tokens[at]).collect();
    let Declared { name, text, ty } = TYPES.declared(name, &tokens);
    Declared {
        name,
        text: text.replace(" [", "[").replace(" >", ">"),
        ty: ty.filter(|_| !text.contains('(')),
    }
}
