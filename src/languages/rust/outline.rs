//! Finds the items of a Rust file.

use crate::languages::lexer::{self, C_LIKE, Kind, Syntax, Token, closing, split_at, split_commas};
use crate::languages::outline::MAX_NESTING;
use crate::languages::types::TypeTable;
use crate::languages::{Function, Outline};
use crate::model::Type;

const SYNTAX: Syntax = Syntax { nested_comments: true, special, ..C_LIKE };

/// `u8` is left out, since it stands for a character as often as for a number.
pub const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "i32", "i16 i32 u16 u32 usize"),
        (Type::Long, "i64", "i64 i128 isize u64 u128"),
        (Type::Double, "f64", "f32 f64"),
        (Type::Bool, "bool", "bool"),
        (Type::Char, "char", "char"),
        (Type::String, "String", "String str"),
        (Type::ListNode, "Option<Box<ListNode>>", "ListNode"),
        (Type::TreeNode, "Option<Rc<RefCell<TreeNode>>>", "TreeNode"),
        (Type::Void, "()", ""),
    ],
    array: "Vec<{}>",
    sequences: "Vec VecDeque [ (",
    ignored: "mut Option Box Rc RefCell std rc cell collections",
};

/// An inline module.
#[derive(Clone)]
pub struct Module<'a> {
    pub name: &'a str,
    /// The offset of its closing brace.
    pub end: usize,
}

pub struct Located<'a> {
    pub function: Function,
    pub modules: Vec<Module<'a>>,
    /// The offset of its name.
    pub offset: usize,
    pub is_unsafe: bool,
}

pub struct Struct<'a> {
    pub name: &'a str,
    pub fields: Vec<&'a str>,
}

/// A `mod name;`.
pub struct FileModule<'a> {
    pub name: &'a str,
    pub modules: Vec<Module<'a>>,
    /// The literal of its `#[path]`.
    pub path: Option<&'a str>,
}

#[derive(Default)]
pub struct File<'a> {
    pub tokens: Vec<Token<'a>>,
    pub functions: Vec<Located<'a>>,
    pub structs: Vec<Struct<'a>>,
    pub file_modules: Vec<FileModule<'a>>,
    /// The `use` items outside all modules, from the keyword to the semicolon.
    pub imports: Vec<Vec<Token<'a>>>,
}

pub fn outline(text: &str) -> Outline {
    let File { tokens, functions, .. } = File::read(text);
    let functions = functions.into_iter().map(|located| located.function).collect();
    Outline {
        functions,
        reads_stdin: lexer::contains_any(&tokens, &["stdin", "input !", "proconio", "text_io", "whiteread"]),
    }
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = lexer::tokenize(text, &SYNTAX);
        let mut file = Self::default();
        file.items(&tokens, &[], None);
        Self { tokens, ..file }
    }

    /// Whether any item, at any depth, has this name.
    pub fn defines(&self, name: &str) -> bool {
        self.tokens
            .windows(2)
            .any(|pair| pair[1].is(name) && pair[0].is_any("struct enum type trait union fn mod"))
    }

    pub fn locate(&self, wanted: &Function) -> Option<&Located<'a>> {
        self.functions.iter().find(|Located { function, .. }| {
            (function.line, &function.symbol, &function.owners)
                == (wanted.line, &wanted.symbol, &wanted.owners)
        })
    }

    /// The names of the functions beside this one, itself among them, that are called in the same way.
    pub fn siblings(&self, wanted: &Function) -> Vec<&str> {
        fn types(function: &Function) -> impl Iterator<Item = &String> {
            function.parameters.iter().chain([&function.result]).map(|declared| &declared.text)
        }
        let safe =
            self.functions.iter().filter(|located| !located.is_unsafe).map(|located| &located.function);
        let alike = safe
            .filter(|own| own.owners == wanted.owners && !own.needs_instance && types(own).eq(types(wanted)));
        alike.map(|function| function.symbol.as_str()).collect()
    }

    fn items(&mut self, tokens: &[Token<'a>], modules: &[Module<'a>], owner: Option<&str>) {
        let (mut index, mut start) = (0, 0);
        while index < tokens.len() {
            if !tokens[index].is_any("fn mod impl struct use") {
                index = closing(tokens, index) + 1;
                if tokens.get(index - 1).is_some_and(|last| last.is(";") || last.is("}")) {
                    start = index;
                }
                continue;
            }
            let open = lexer::skip_to(tokens, index, "{ ;");
            let close = closing(tokens, open).min(tokens.len());
            let (before, head) = (&tokens[start..index], &tokens[index + 1..open]);
            let body = tokens.get(open + 1..close);
            match (tokens[index].text, head.first(), body) {
                _ if lexer::contains_any(before, &["cfg ( test", "[ test"]) => {}
                ("fn", Some(name), Some(body)) if name.is_word() => self.functions.push(Located {
                    function: function(head, body, modules, owner),
                    modules: modules.to_vec(),
                    offset: name.offset,
                    is_unsafe: lexer::has(before, "unsafe"),
                }),
                ("mod", Some(name), Some(body)) if modules.len() < MAX_NESTING => {
                    let end = tokens[close.min(tokens.len() - 1)].offset;
                    self.items(body, &[modules, &[Module { name: name.text, end }]].concat(), None);
                }
                ("mod", Some(name), None) => {
                    let path = before.windows(3).find(|three| lexer::starts_with(three, &["path", "="]));
                    let path = path.map(|three| three[2].text);
                    self.file_modules.push(FileModule { name: name.text, modules: modules.to_vec(), path });
                }
                ("impl", _, Some(body)) if owner.is_none() => {
                    self.items(body, modules, Some(implemented(head)))
                }
                ("struct", Some(name), body) => {
                    let fields = split_commas(body.unwrap_or_default(), true).into_iter();
                    let named = fields.filter_map(|field| field.windows(2).find(|pair| pair[1].is(":")));
                    self.structs
                        .push(Struct { name: name.text, fields: named.map(|pair| pair[0].text).collect() });
                }
                ("use", ..) if modules.is_empty() => {
                    let item = tokens[index..].split_inclusive(|token| token.is(";")).next();
                    self.imports.extend(item.map(<[_]>::to_vec));
                }
                _ => {}
            }
            index = close + 1;
            start = index;
        }
    }
}

fn special(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    let word_end = |from: usize| {
        rest[from..]
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .map_or(rest.len(), |length| from + length)
    };
    if rest.starts_with('"') {
        return Some((Kind::Literal, lexer::quoted_length(rest, "\"", true)));
    }
    if rest.starts_with('\'') {
        let end = word_end(1);
        return (end > 1 && !rest[end..].starts_with('\'')).then_some((Kind::Lifetime, end));
    }
    let raw = ["r", "br", "cr"].iter().find_map(|prefix| rest.strip_prefix(prefix))?;
    let hashes = &raw[..raw.len() - raw.trim_start_matches('#').len()];
    match raw[hashes.len()..].strip_prefix('"') {
        Some(inside) => {
            let close = format!("\"{hashes}");
            let length = inside.find(&close).map_or(inside.len(), |at| at + close.len());
            Some((Kind::Literal, rest.len() - inside.len() + length))
        }
        None => rest.starts_with("r#").then(|| (Kind::Word, word_end(2))),
    }
}

/// The tokens outside all `<>`, with their indices.
fn outside_angles<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = (usize, &'t Token<'a>)> {
    let mut depth = 0_usize;
    tokens.iter().enumerate().filter(move |(index, token)| {
        match token.text {
            "<" => depth += 1,
            ">" if *index == 0 || !tokens[index - 1].is("-") => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
}

/// The type that an `impl` is for.
fn implemented<'a>(head: &[Token<'a>]) -> &'a str {
    let words = outside_angles(head).map(|(_, token)| token).take_while(|token| !token.is("where"));
    words.filter(|token| token.is_word()).last().map_or("", |token| token.text)
}

fn function(head: &[Token], body: &[Token], modules: &[Module], owner: Option<&str>) -> Function {
    let open = outside_angles(head).find(|(_, token)| token.is("(")).map_or(head.len(), |(index, _)| index);
    let (list, tail) = lexer::bracketed(head, open);
    let mut parameters = split_commas(list, true);
    let needs_instance = parameters.first().is_some_and(|first| lexer::has(first, "self"));
    parameters.drain(..usize::from(needs_instance));
    let parameter = |tokens: &[Token]| {
        let (pattern, ty) = split_at(tokens, ":");
        let name = pattern.iter().rfind(|token| token.is_word()).map_or("", |token| token.text);
        TYPES.declared(name.trim_start_matches("r#"), ty)
    };
    let result = tail.get(2..).filter(|_| tail[0].is("-")).unwrap_or_default();
    let constructed = owner.filter(|_| head[0].is("new") && !needs_instance);
    let owners: Vec<_> = modules.iter().map(|module| module.name).chain(owner).map(str::to_owned).collect();
    Function {
        name: constructed.unwrap_or(head[0].text.trim_start_matches("r#")).to_owned(),
        is_constructor: constructed.is_some(),
        needs_instance,
        parameters: parameters.into_iter().map(parameter).collect(),
        result: TYPES.declared("", split_at(result, "where").0),
        ..Function::new(&head[0], &owners, body)
    }
}
