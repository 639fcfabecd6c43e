//! Finds the functions, classes and global names of a C or C++ file, without parsing their bodies.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::languages::lexer::{self, Token, closing, closing_angle};

/// Deeper scopes are passed over, so that no file exhausts the stack.
const MAX_SCOPES: usize = 32;
/// All that comes before a pair of braces is read again, so only so many pairs in one declaration are looked at.
const MAX_BLOCKS: usize = 200;

/// Words whose brackets hold no parameters.
const ANNOTATIONS: &str = "__attribute__ __declspec alignas _Alignas decltype noexcept requires throw";

const SPECIFIERS: &str =
    "static inline __inline __inline__ virtual explicit constexpr extern friend register";

#[derive(Debug, Clone)]
pub struct Scope<'a> {
    pub name: &'a str,
    /// The offset after the opening brace, if it is a class.
    pub class_start: Option<usize>,
    pub is_template: bool,
}

#[derive(Debug, Clone)]
pub struct Definition<'a> {
    pub name: Token<'a>,
    /// Those that it is written in, outermost first.
    pub scopes: Vec<Scope<'a>>,
    /// The `A` of `A::f`.
    pub qualifiers: Vec<&'a str>,
    /// The offset of its first token.
    pub start: usize,
    pub is_static: bool,
    pub template_parameters: Vec<&'a str>,
    pub result: Vec<Token<'a>>,
    pub parameters: Vec<Parameter<'a>>,
    /// The indices of the tokens between its braces. A method that is only declared has none.
    pub body: Option<Range<usize>>,
}

#[derive(Debug, Clone)]
pub struct Parameter<'a> {
    pub name: &'a str,
    /// The type as written, but for an array, which is the pointer that it decays to.
    pub ty: Vec<Token<'a>>,
    pub has_default: bool,
}

#[derive(Default)]
pub struct Declarations<'a> {
    pub functions: Vec<Definition<'a>>,
    /// The variables, type aliases and enumerators defined at file scope.
    pub globals: BTreeSet<&'a str>,
    pub classes: BTreeSet<&'a str>,
}

impl<'a> Definition<'a> {
    pub fn owners(&self) -> Vec<&'a str> {
        self.scopes.iter().map(|scope| scope.name).chain(self.qualifiers.iter().copied()).collect()
    }

    pub fn is_main(&self) -> bool {
        self.name.is("main") && self.owners().is_empty()
    }
}

impl<'a> Declarations<'a> {
    pub fn find(tokens: &[Token<'a>]) -> Self {
        let mut found = Self::default();
        found.scan(tokens, 0, &[], 0);
        found
    }

    /// Reads declarations from `start` to the end of `tokens`.
    fn scan(&mut self, tokens: &[Token<'a>], mut start: usize, scopes: &[Scope<'a>], depth: usize) {
        let (mut index, mut blocks) = (start, 0);
        while depth < MAX_SCOPES && index < tokens.len() {
            let head = &tokens[start..index];
            let mut is_finished = true;
            match tokens[index].text {
                ":" if matches!(head, [word] if word.is_any("public private protected")) => {}
                "}" => {}
                ";" => self.statement(head, scopes),
                "{" => {
                    let close = closing(tokens, index);
                    blocks += 1;
                    is_finished =
                        blocks <= MAX_BLOCKS && self.block(&tokens[..close], start..index, scopes, depth);
                    index = close;
                }
                "(" | "[" => (index, is_finished) = (closing(tokens, index), false),
                _ => is_finished = false,
            }
            index += 1;
            if is_finished {
                (start, blocks) = (index, 0);
            }
        }
    }

    /// Takes in the braces that follow `head` and close with `tokens`. Says whether they end the declaration.
    fn block(
        &mut self,
        tokens: &[Token<'a>],
        head: Range<usize>,
        scopes: &[Scope<'a>],
        depth: usize,
    ) -> bool {
        let (inside, opening) = (head.end + 1, tokens[head.end]);
        let head = &tokens[head];
        let has = |word: &str| lexer::has(head, word);
        if has("namespace") || matches!(head, [word, _] if word.is("extern")) {
            let names = lexer::split_at(head, "namespace").1.iter().filter(|name| name.is_word());
            let inner = names.map(|name| Scope { name: name.text, class_start: None, is_template: false });
            self.scan(tokens, inside, &scopes.iter().cloned().chain(inner).collect::<Vec<_>>(), depth + 1);
            return true;
        }
        if let Some(name) = class_name(head) {
            self.classes.insert(name);
            let class = Scope { name, class_start: Some(opening.end()), is_template: has("template") };
            self.scan(tokens, inside, &[scopes, &[class]].concat(), depth + 1);
            return false;
        }
        if let Some((function, tail)) = function(head, scopes) {
            let initialises_member =
                is_initialiser_list(tail) && !tail.last().is_some_and(|t| t.is_any(") }"));
            if !initialises_member {
                self.functions.push(Definition { body: Some(inside..tokens.len()), ..function });
            }
            return !initialises_member;
        }
        if has("enum") && scopes.is_empty() {
            let enumerators = lexer::split_commas(&tokens[inside..], false);
            self.globals.extend(enumerators.iter().filter(|item| item[0].is_word()).map(|item| item[0].text));
        }
        has("operator")
    }

    fn statement(&mut self, tokens: &[Token<'a>], scopes: &[Scope<'a>]) {
        let Some(first) = tokens.first() else { return };
        if scopes.last().is_some_and(|scope| scope.class_start.is_some()) {
            let is_method = !tokens.iter().any(|t| t.is_any("friend typedef using delete {"));
            self.functions.extend(function(tokens, scopes).filter(|_| is_method).map(|(method, _)| method));
        } else if scopes.is_empty() && !first.is("extern") && tokens.len() > 1 {
            self.globals.extend(lexer::split_commas(tokens, true).into_iter().filter_map(declared_name));
        }
    }
}

/// The tokens outside all brackets, with their indices. A bracket stands for all that it holds.
fn outermost<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = (usize, &'t Token<'a>)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (index, token) = (next, tokens.get(next)?);
        next = 1 + match token.text {
            "(" | "[" | "{" => closing(tokens, index),
            "<" => closing_angle(tokens, index),
            _ => index,
        };
        Some((index, token))
    })
}

/// Whether the token at `index` is a colon that is no half of `::`.
fn is_lone_colon(tokens: &[Token], index: usize) -> bool {
    let is_colon = |index: usize| lexer::is_at(tokens, index, ":");
    is_colon(index) && !is_colon(index + 1) && !is_colon(index.wrapping_sub(1))
}

fn is_initialiser_list(tail: &[Token]) -> bool {
    (0..tail.len()).any(|index| is_lone_colon(tail, index))
}

fn declared_name<'a>(declarator: &[Token<'a>]) -> Option<&'a str> {
    let end = outermost(declarator).find(|(_, token)| token.is_any("[ = ("));
    let before = &declarator[..end.map_or(declarator.len(), |(index, _)| index)];
    let is_tag = matches!(before, [.., kind, _] if kind.is_any("struct union enum class :"));
    let is_function = end.is_some_and(|(_, token)| token.is("("));
    before.last().filter(|name| name.is_word() && !is_tag && !is_function).map(|name| name.text)
}

fn class_name<'a>(head: &[Token<'a>]) -> Option<&'a str> {
    let (keyword, _) = outermost(head).find(|(_, token)| token.is_any("class struct union"))?;
    let rest = &head[keyword + 1..];
    let mut name = None;
    for (index, token) in outermost(rest).take_while(|(index, _)| !is_lone_colon(rest, *index)) {
        match token.text {
            "(" if index > 0 && rest[index - 1].is_any(ANNOTATIONS) => {}
            "(" | "=" | "{" => return None,
            "final" => {}
            word if token.is_word() => name = Some(word),
            _ => {}
        }
    }
    name.filter(|_| !head[0].is("enum"))
}

/// Reads `head` as that of a function, or of a variable that holds a lambda. It also gives what
/// follows the parameters.
fn function<'t, 'a>(
    head: &'t [Token<'a>],
    scopes: &[Scope<'a>],
) -> Option<(Definition<'a>, &'t [Token<'a>])> {
    let (mut from, mut found) = (0, None);
    for (index, token) in outermost(head) {
        let before = index.checked_sub(1).map(|before| head[before]);
        match token.text {
            "operator" | "~" => return None,
            ":" | "-" | "=" | "requires"
                if found.is_some() && (!token.is(":") || is_lone_colon(head, index)) =>
            {
                break;
            }
            "=" => {
                let captures =
                    head.get(index + 1).filter(|next| next.is("[")).map(|_| closing(head, index + 1))?;
                head.get(captures + 1)
                    .filter(|next| next.is("(") && before.is_some_and(|name| name.is_word()))?;
                found = Some((index - 1, captures + 1));
                break;
            }
            "(" if before.is_some_and(|name| name.is_word() && !name.is_any(ANNOTATIONS)) => {
                // An earlier pair of brackets was a macro's.
                from = found.map_or(0, |(_, open)| closing(head, open) + 1);
                found = Some((index - 1, index));
            }
            _ => {}
        }
    }
    let (name, open) = found?;
    let close = closing(head, open);
    let (mut lead, tail) = (head.get(from..name)?, head.get(close + 1..)?);
    let start = head[from].offset;

    let mut qualifiers = Vec::new();
    while let [rest @ .., owner, first, second] = lead
        && (owner.is_word() && first.is(":") && second.is(":"))
    {
        qualifiers.insert(0, owner.text);
        lead = rest;
    }
    let mut template_parameters = Vec::new();
    if lexer::starts_with(lead, &["template", "<"]) {
        let end = closing_angle(lead, 1);
        template_parameters
            .extend(lexer::split_commas(&lead[2..end], true).into_iter().map(|p| parameter(p).name));
        lead = lead.get(end + 1..)?;
    }
    let arrow = (0..tail.len()).find(|&index| lexer::starts_with(&tail[index..], &["-", ">"]));
    let listed = lexer::split_commas(&head[open + 1..close], true);
    let definition = Definition {
        name: head[name],
        scopes: scopes.to_vec(),
        qualifiers,
        start,
        is_static: lexer::has(lead, "static"),
        template_parameters,
        result: undecorated(arrow.filter(|_| !is_initialiser_list(tail)).map_or(lead, |at| &tail[at + 2..])),
        parameters: listed
            .into_iter()
            .filter(|p| !matches!(p, [only] if only.is("void")))
            .map(parameter)
            .collect(),
        body: None,
    };
    Some((definition, tail))
}

/// Leaves out specifiers and attributes.
fn undecorated<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut kept, mut index) = (Vec::new(), 0);
    while let Some(token) = tokens.get(index) {
        if token.is("__attribute__") {
            index = closing(tokens, index + 1);
        } else if lexer::starts_with(&tokens[index..], &["[", "["]) {
            index = closing(tokens, index);
        } else if !token.is_any(SPECIFIERS) {
            kept.push(*token);
        }
        index += 1;
    }
    kept
}

fn parameter<'a>(tokens: &[Token<'a>]) -> Parameter<'a> {
    const NO_NAMES: &str = "int long short char double float bool unsigned const";
    let default = outermost(tokens).find(|(_, token)| token.is("=")).map(|(index, _)| index);
    let mut ty = undecorated(&tokens[..default.unwrap_or(tokens.len())]);
    let bounds = outermost(&ty).find(|(_, token)| token.is("[")).map(|(index, _)| index);
    let end = bounds.unwrap_or(ty.len());
    let is_named = match &ty[..end] {
        [only, _] if only.is("const") || only.is("struct") => false,
        [.., before, last] => last.is_word() && !last.is_any(NO_NAMES) && !before.is(":"),
        _ => false,
    };
    if let Some(open) = bounds
        && closing(&ty, open) + 1 == ty.len()
    {
        ty[open].text = "*";
        ty.truncate(open + 1);
    }
    let name = if is_named { ty.remove(end - 1).text } else { "" };
    Parameter { name, ty, has_default: default.is_some() }
}
