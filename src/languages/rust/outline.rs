//! Finds the items of a Rust file.

use crate::languages::lexer::{self, Kind, Syntax, Token, closing, spell, split_commas};
use crate::languages::{Declared, Function, Outline};
use crate::model::value::Type;

const SYNTAX: Syntax = Syntax { line_comment: "//", block_comments: true, nested_comments: true, special };
const MAX_NESTING: usize = 16;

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
pub struct Outside<'a> {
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
    pub outside: Vec<Outside<'a>>,
    /// The `use` items outside all modules, from the keyword to the semicolon.
    pub imports: Vec<Vec<Token<'a>>>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = lexer::tokenize(text, &SYNTAX);
        let mut file = Self::default();
        file.items(&tokens, &[], None);
        Self { tokens, ..file }
    }

    pub fn outline(self) -> Outline {
        let reads_stdin = self.mentions("stdin") || lexer::contains(&self.tokens, &["input", "!"]);
        Outline {
            functions: self.functions.into_iter().map(|located| located.function).collect(),
            reads_stdin,
        }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// Whether any item, at any depth, has this name.
    pub fn defines(&self, name: &str) -> bool {
        let keywords = ["struct", "enum", "type", "trait", "union", "fn", "mod"];
        self.tokens.windows(2).any(|pair| pair[1].is(name) && keywords.contains(&pair[0].text))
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
            let is_keyword = ["fn", "mod", "impl", "struct", "use"].contains(&tokens[index].text);
            if !is_keyword {
                index = closing(tokens, index) + 1;
                if tokens.get(index - 1).is_some_and(|last| last.is(";") || last.is("}")) {
                    start = index;
                }
                continue;
            }
            let open = end_of_head(tokens, index);
            let close = closing(tokens, open).min(tokens.len());
            let (before, head) = (&tokens[start..index], &tokens[index + 1..open]);
            let body = tokens.get(open + 1..close);
            let is_test =
                lexer::contains(before, &["cfg", "(", "test"]) || lexer::contains(before, &["[", "test"]);
            match (tokens[index].text, head.first(), body) {
                _ if is_test => {}
                ("fn", Some(name), Some(body)) if name.is_word() => self.functions.push(Located {
                    function: function(head, body, modules, owner),
                    modules: modules.to_vec(),
                    offset: name.offset,
                    is_unsafe: before.iter().any(|token| token.is("unsafe")),
                }),
                ("mod", Some(name), Some(body)) if modules.len() < MAX_NESTING => {
                    let end = tokens[close.min(tokens.len() - 1)].offset;
                    self.items(body, &[modules, &[Module { name: name.text, end }]].concat(), None);
                }
                ("mod", Some(name), None) => {
                    let path = before.windows(3).find(|three| lexer::starts_with(three, &["path", "="]));
                    let path = path.map(|three| three[2].text);
                    self.outside.push(Outside { name: name.text, modules: modules.to_vec(), path });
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
        return (end > 1 && !rest[end..].starts_with('\'')).then_some((Kind::Directive, end));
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

/// The index of the `{` or `;` that ends the head of the item at `index`.
fn end_of_head(tokens: &[Token], mut index: usize) -> usize {
    while tokens.get(index).is_some_and(|token| !token.is("{") && !token.is(";")) {
        index = closing(tokens, index) + 1;
    }
    index.min(tokens.len())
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
    let close = closing(head, open);
    let mut parameters = split_commas(head.get(open + 1..close).unwrap_or_default(), true);
    let needs_instance = parameters.first().is_some_and(|first| first.iter().any(|token| token.is("self")));
    parameters.drain(..usize::from(needs_instance));
    let parameter = |tokens: &[Token]| {
        let colon = tokens.iter().position(|token| token.is(":")).unwrap_or(tokens.len());
        let name = tokens[..colon]
            .iter()
            .rfind(|token| token.is_word())
            .map_or("", |token| token.text.trim_start_matches("r#"));
        declared(name, tokens.get(colon + 1..).unwrap_or_default())
    };
    let result = head.get(close + 3..).filter(|_| head[close + 1].is("-")).unwrap_or_default();
    let symbol = head[0].text;
    let constructed = owner.filter(|_| symbol == "new" && !needs_instance);
    Function {
        name: constructed.unwrap_or(symbol.trim_start_matches("r#")).to_owned(),
        symbol: symbol.to_owned(),
        owners: modules.iter().map(|module| module.name).chain(owner).map(str::to_owned).collect(),
        is_constructor: constructed.is_some(),
        needs_instance,
        parameters: parameters.into_iter().map(parameter).collect(),
        result: declared("", result.split(|token| token.is("where")).next().unwrap_or_default()),
        line: head[0].line,
        uses: lexer::words(body),
        ..Function::default()
    }
}

fn declared(name: &str, tokens: &[Token]) -> Declared {
    Declared { name: name.to_owned(), text: spell(tokens), ty: nearest_type(tokens) }
}

/// `u8` has none, since it stands for a character as often as for a number.
fn nearest_type(tokens: &[Token]) -> Option<Type> {
    const WRAPPERS: [&str; 9] = ["mut", "Option", "Box", "Rc", "RefCell", "std", "rc", "cell", "collections"];
    let mut depth = 0;
    for token in tokens.iter().take(64) {
        let base = match token.text {
            "Vec" | "VecDeque" | "[" | "(" => {
                depth += 1;
                continue;
            }
            ")" => return (tokens.len() == 2).then_some(Type::Void),
            "i16" | "i32" | "u16" | "u32" | "usize" => Type::Int,
            "i64" | "i128" | "isize" | "u64" | "u128" => Type::Long,
            "f32" | "f64" => Type::Double,
            "bool" => Type::Bool,
            "char" => Type::Char,
            "String" | "str" => Type::String,
            "ListNode" => Type::ListNode,
            "TreeNode" => Type::TreeNode,
            text if !token.is_word() || WRAPPERS.contains(&text) => continue,
            _ => return None,
        };
        return Some((0..depth).fold(base, |item, _| Type::array(item)));
    }
    tokens.is_empty().then_some(Type::Void)
}
