//! Writes the module that calls the user's function or class.

use minijinja::{Value, context};

use super::outline::{File, Located, Struct, TYPES};
use crate::languages::members::Member;
use crate::languages::types::{NODES, Node};
use crate::languages::{BuildError, Declared, Entry, lexer, render};
use crate::model::Type;

/// `files` are the user's own, the root first. With `siblings`, the program's argument says which to call.
pub fn driver(
    files: &[&File],
    entry: &Entry,
    members: &[Member],
    siblings: &[&str],
) -> Result<String, BuildError> {
    let is_class = entry.is_class();
    let instance = match entry {
        Entry::Function(function) => function.owner().filter(|_| function.needs_instance),
        Entry::Class { constructor, .. } => constructor.is_none().then(|| entry.name()),
    };
    let reply = members[0].reply;
    let in_place = reply.in_place.and_then(|index| {
        let (own, ty) = members[0].arguments().nth(index)?;
        Some(context! { index, ty => ty.to_string(), is_moved => passing(own, ty, false).0.is_empty() })
    });

    let used = NODES.iter().filter(|(ty, _)| {
        !reply.is_in_table(ty) && members.iter().any(|member| member.signature.involves(ty))
    });
    let describe = |member: &Member| {
        let arguments = member.arguments().map(|(own, given)| {
            let (lend, holder) = passing(own, given, is_class);
            context! { lend, holder, is_in_table => reply.is_in_table(given) }
        });
        let located = member.function.and_then(|function| files[0].locate(function));
        context! {
            callee => located.map(|located| callee(located, &located.function.symbol)),
            siblings => located.map(|located| siblings.iter().map(|name| callee(located, name)).collect::<Vec<_>>()),
            guard => if located.is_some_and(|located| located.is_unsafe) { "unsafe" } else { "" },
            arguments => arguments.collect::<Vec<_>>(),
            returns => member.signature.returns.to_string(),
            returns_node => reply.is_in_table(&member.signature.returns),
        }
    };
    let context = context! {
        is_class,
        in_place,
        with_result => reply.with_result,
        table => reply.table.map(|kind| shared_node(files, kind, &members[0])).transpose()?,
        instance => instance.map(|owner| new_instance(files, owner)),
        nodes => used.filter_map(|(_, usual)| node(files, usual)).collect::<Vec<_>>(),
        members => members.iter().map(describe).collect::<Vec<_>>(),
    };
    Ok(render(include_str!("driver.rs.j2"), context)?)
}

fn callee(Located { function, modules, .. }: &Located, name: &str) -> String {
    match function.owners.get(modules.len()) {
        Some(_) if function.needs_instance => format!("object.{name}"),
        Some(owner) => format!("super::{owner}::{name}"),
        None => format!("super::{name}"),
    }
}

fn find_struct<'f, 'a>(files: &[&'f File<'a>], is_it: impl Fn(&&Struct) -> bool) -> Option<&'f Struct<'a>> {
    files.iter().flat_map(|file| &file.structs).find(is_it)
}

fn has_new(files: &[&File], owner: &str, arguments: usize) -> bool {
    let mut functions = files.iter().flat_map(|file| &file.functions).map(|located| &located.function);
    functions.any(|function| function.is_constructor && function.name == owner && function.takes(arguments))
}

pub fn new_instance(files: &[&File], owner: &str) -> String {
    if has_new(files, owner, 0) {
        format!("super::{owner}::new()")
    } else if find_struct(files, |own| own.name == owner && !own.fields.is_empty()).is_some() {
        format!("<super::{owner} as ::std::default::Default>::default()")
    } else {
        format!("super::{owner} {{}}")
    }
}

/// How an argument is lent, and the type that holds it meanwhile. `_` leaves that to inference.
fn passing(own: &Declared, given: &Type, is_class: bool) -> (&'static str, String) {
    let is_generic = |word: &str| word == "impl" || word.len() == 1 && word.starts_with(char::is_uppercase);
    let is_open = own.text.split(|c: char| !c.is_alphanumeric()).any(is_generic);
    let holder = |inferred: &str| if is_open { TYPES.spell(given) } else { inferred.to_owned() };
    let Some(mut target) = own.text.strip_prefix('&').map(str::trim_start) else { return ("", holder("_")) };
    if let Some((lifetime, rest)) = target.split_once(' ').filter(|_| target.starts_with('\'')) {
        if is_class || lifetime == "'static" {
            return ("", "_".to_owned());
        }
        target = rest;
    }
    let (lend, target) =
        target.strip_prefix("mut").map_or(("&", target), |rest| ("&mut ", rest.trim_start()));
    match target {
        "str" => (lend, "::std::string::String".to_owned()),
        _ if is_slice(target) => (lend, holder("::std::vec::Vec<_>")),
        _ => (lend, holder("_")),
    }
}

/// Whether it is `[T]`, and not `[T; N]`.
pub fn is_slice(text: &str) -> bool {
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.is_some_and(|inside| inside.rfind(';') <= inside.rfind(']'))
}

/// The struct that stands for the table's kind.
fn shared_node(files: &[&File], kind: &Node, member: &Member) -> Result<Value, BuildError> {
    let name = struct_name(files, kind).unwrap_or(kind.name);
    let is_inside =
        |pointer: &str| files.iter().any(|file| lexer::contains(&file.tokens, &[pointer, "<", name]));
    let is_boxed = is_inside("Box") && !is_inside("RefCell");
    node(files, kind).filter(|_| !is_boxed).ok_or_else(|| {
        let fault = if is_boxed { ", which a `Box` cannot be" } else { "" };
        member
            .mismatch(&format!("its nodes are shared{fault}. Declare each as `Option<Rc<RefCell<{name}>>>`"))
    })
}

fn struct_name<'a>(files: &[&File<'a>], &Node { name: usual, links, .. }: &Node) -> Option<&'a str> {
    let is_usual = lexer::has(&files[0].tokens, usual);
    let own = find_struct(files, |own| {
        (own.name == usual || !is_usual) && links.iter().all(|link| own.fields.contains(link))
    });
    own.map(|own| own.name).or(is_usual.then_some(usual))
}

/// The struct that stands for one kind of node.
fn node(files: &[&File], kind: &Node) -> Option<Value> {
    let (name, &Node { tag, links, .. }) = (struct_name(files, kind)?, kind);
    let own =
        find_struct(files, |own| own.name == name && links.iter().all(|link| own.fields.contains(link)));
    let value = own.and_then(|own| own.fields.iter().find(|field| !links.contains(field))).unwrap_or(&"val");
    let has_new = own.is_some_and(|own| own.fields.len() > links.len() + 1) && has_new(files, name, 1);
    Some(context! { tag => tag.to_string(), name, value => *value, has_new, links => links.to_vec() })
}
