//! Chooses what to call in a solution file.

use super::{Function, Outline};
use crate::model::units;
use crate::model::value::{Class, Interface, Signature, Type, did_you_mean, same_name};

#[derive(Debug, Clone)]
pub enum Entry {
    Function(Function),
    Class {
        /// The class with those around it, outermost first.
        path: Vec<String>,
        /// None where the class has only the language's default one.
        constructor: Option<Function>,
        /// One for each of the spec's methods, in its order.
        methods: Vec<Function>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum EntryError {
    /// The file lacks what the problem asks for.
    #[error("{0}")]
    Missing(String),
    /// Only the user can say which function is meant.
    #[error("{0}")]
    Unclear(String),
}

impl Entry {
    pub fn is_class(&self) -> bool {
        matches!(self, Self::Class { .. })
    }

    /// The classes and namespaces around what is called, outermost first.
    pub fn owners(&self) -> &[String] {
        match self {
            Self::Function(function) => &function.owners,
            Self::Class { path, .. } => path,
        }
    }

    /// The name of what was chosen, as the file spells it.
    pub fn name(&self) -> &str {
        match self {
            Self::Function(function) => &function.name,
            Self::Class { path, .. } => path.last().map_or("", String::as_str),
        }
    }
}

/// What to call, or `None` if the file is a stdin/stdout program. `wanted` is the user's own choice.
pub fn find_entry(
    outline: &Outline,
    interface: &Interface,
    aliases: &[String],
    wanted: Option<&str>,
) -> Result<Option<Entry>, EntryError> {
    match (interface, wanted) {
        (Interface::Stdio, _) => Ok(None),
        (Interface::Class(class), _) => find_class(outline, class, aliases, wanted).map(Some),
        (Interface::Function(signature), Some(name)) => match outline.named(name, signature) {
            Some(function) => Ok(Some(Entry::Function(function.clone()))),
            None => Err(EntryError::Unclear(no_such_function(outline, name, signature))),
        },
        (Interface::Function(signature), None) => {
            Ok(find_function(outline, signature, aliases)?.cloned().map(Entry::Function))
        }
    }
}

impl Outline {
    /// Whether the file defines the interface's function or class by name, or by one of `aliases`.
    pub fn defines(&self, interface: &Interface, aliases: &[String]) -> bool {
        let mut names = interface.name().into_iter().chain(aliases.iter().map(String::as_str));
        match interface {
            Interface::Function(signature) => {
                names.any(|name| self.named(name, &signature.called()).is_some())
            }
            _ => names
                .any(|name| self.functions.iter().filter_map(Function::owner).any(|o| same_name(o, name))),
        }
    }

    /// Whether it defines that, and not only to help some other function.
    pub fn leads_with(&self, interface: &Interface, aliases: &[String]) -> bool {
        interface.name().into_iter().chain(aliases.iter().map(String::as_str)).any(|name| match interface {
            Interface::Function(signature) => {
                self.named(name, &signature.called()).is_some_and(|function| !self.only_helps(function))
            }
            _ => {
                let is_member = |function: &Function| function.owners.iter().any(|own| same_name(own, name));
                let is_user = |function: &Function| {
                    function.uses.contains(name)
                        && !(is_member(function) || is_demo(function) || self.is_helper(function))
                };
                self.functions.iter().any(is_member) && !self.functions.iter().any(is_user)
            }
        })
    }

    /// Whether it leads with that, with every method and with no declared type against it.
    pub fn solves(&self, interface: &Interface, aliases: &[String]) -> bool {
        let has = |member: &Signature| {
            let (called, mut names) = (member.called(), std::iter::once(&member.name).chain(aliases));
            names.any(|name| self.named(name, &called).is_some_and(|function| suits(function, &called)))
        };
        let constructors = usize::from(matches!(interface, Interface::Class(_)));
        self.leads_with(interface, aliases) && interface.signatures().into_iter().skip(constructors).all(has)
    }

    /// Whether a function that it does not call in turn calls it.
    fn only_helps(&self, function: &Function) -> bool {
        self.callers(function).any(|caller| !function.uses.contains(&caller.name))
    }

    fn fitting(&self, signature: &Signature) -> impl Iterator<Item = &Function> {
        let arguments = signature.parameters.len();
        self.functions.iter().filter(move |function| !function.is_constructor && function.takes(arguments))
    }

    fn named(&self, name: &str, signature: &Signature) -> Option<&Function> {
        let is_named = |function: &&Function| match name.rsplit_once(['.', ':']) {
            Some((owner, name)) => {
                function.owner() == Some(owner.trim_end_matches(':')) && same_name(&function.name, name)
            }
            None => same_name(&function.name, name) || function.symbol == name,
        };
        best(self.fitting(signature).filter(is_named), name, signature)
    }

    /// The functions that call it, but for itself and a demo.
    fn callers(&self, function: &Function) -> impl Iterator<Item = &Function> {
        let others = self.functions.iter().filter(|other| other.name != function.name && !is_demo(other));
        others.filter(|other| other.uses.contains(&function.name))
    }

    fn is_helper(&self, function: &Function) -> bool {
        self.callers(function).next().is_some()
    }
}

/// The likeliest of several functions of one name. Among equals the last wins, as it does in the
/// languages that allow redefinition.
fn best<'a>(
    candidates: impl Iterator<Item = &'a Function>,
    name: &str,
    signature: &Signature,
) -> Option<&'a Function> {
    candidates.max_by_key(|function| {
        let declared = || function.parameters.iter().zip(&signature.parameters);
        (
            same_name(&function.name, name),
            suits(function, signature),
            function.owner() == Some("Solution"),
            std::cmp::Reverse(function.owners.len()),
            !function.name.starts_with('_'),
            function.name == name,
            function.parameters.len() == signature.parameters.len(),
            declared().filter(|(own, wanted)| own.ty.as_ref() == Some(&wanted.ty)).count(),
        )
    })
}

/// Whether no declared type rules the function out.
fn suits(function: &Function, signature: &Signature) -> bool {
    let holds =
        |declared: &Option<Type>, wanted: &Type| declared.as_ref().is_none_or(|own| convertible(own, wanted));
    function.parameters.iter().zip(&signature.parameters).all(|(own, wanted)| holds(&own.ty, &wanted.ty))
        && (signature.returns == Type::Void || holds(&function.result.ty, &signature.returns))
}

fn convertible(own: &Type, wanted: &Type) -> bool {
    use Type::{Array, Bool, Char, Double, Int, Long, String};
    match (own, wanted) {
        (Array(own), Array(wanted)) => convertible(own, wanted),
        (Int | Long | Double, Int | Long | Double) | (Int | String, Char) | (Int, Bool) => true,
        (String, Array(item)) | (Array(item), String) => **item == Char,
        _ => own == wanted,
    }
}

fn is_demo(function: &Function) -> bool {
    let name = function.name.to_ascii_lowercase();
    ["main", "demo", "runtests", "run_tests"].contains(&name.as_str()) || name.starts_with("test")
}

fn find_function<'a>(
    outline: &'a Outline,
    signature: &Signature,
    aliases: &[String],
) -> Result<Option<&'a Function>, EntryError> {
    let mut names = std::iter::once(&signature.name).chain(aliases);
    if let Some(function) = names.find_map(|name| outline.named(name, signature)) {
        return Ok(Some(function));
    }
    // The extra parameters of a recursive function, which it fills in for itself.
    let has_spare =
        |function: &&Function| function.is_lenient && function.parameters.len() > signature.parameters.len();
    if let Some(function) = outline.functions.iter().filter(has_spare).rfind(|own| own.name == signature.name)
    {
        return Ok(Some(function));
    }
    if outline.reads_stdin {
        return Ok(None);
    }
    let mut fits: Vec<_> = outline
        .fitting(signature)
        .filter(|function| !is_demo(function) && suits(function, signature) && !outline.is_helper(function))
        .collect();
    let is_outermost = |function: &&Function| matches!(function.owner(), None | Some("Solution"));
    if fits.iter().any(is_outermost) {
        fits.retain(is_outermost);
    }
    match fits[..] {
        [] => Err(EntryError::Missing(no_such_function(outline, &signature.name, signature))),
        [first, ..] if fits.iter().all(|other| other.name == first.name && other.owners == first.owners) => {
            Ok(best(fits.iter().copied(), &first.name, signature))
        }
        _ => Err(EntryError::Unclear(format!(
            "no function is named `{}`, and several could be it: {}. Choose one with --function NAME",
            signature.name,
            listed(fits.into_iter())
        ))),
    }
}

fn no_such_function(outline: &Outline, name: &str, signature: &Signature) -> String {
    let count = arguments(signature.parameters.len());
    let defined = match listed(outline.functions.iter()) {
        list if list.is_empty() => "it defines no function".to_owned(),
        list => format!("it defines {list}"),
    };
    format!("the file has no function `{name}` of {count}; {defined}.\nThe problem asks for {signature}")
}

fn arguments(count: usize) -> String {
    units::counted(count as u64, "argument")
}

fn listed<'a>(functions: impl Iterator<Item = &'a Function>) -> String {
    let describe = |function: &Function| {
        let owner = function.owner().map_or_else(String::new, |owner| format!("{owner}."));
        format!(
            "`{owner}{}` ({}, line {})",
            function.name,
            arguments(function.parameters.len()),
            function.line
        )
    };
    functions.take(12).map(describe).collect::<Vec<_>>().join(", ")
}

/// Where a method's name is a keyword, sites lengthen it: Rust's `move` is `make_a_move`.
fn stands_for(own: &str, wanted: &str) -> bool {
    const KEYWORDS: [&str; 6] = ["delete", "match", "move", "register", "type", "union"];
    same_name(own, wanted)
        || KEYWORDS.contains(&wanted) && {
            let own = own.to_ascii_lowercase();
            own.starts_with(wanted) || own.ends_with(&format!("_{wanted}"))
        }
}

fn find_class(
    outline: &Outline,
    class: &Class,
    aliases: &[String],
    wanted: Option<&str>,
) -> Result<Entry, EntryError> {
    let names: Vec<&str> = match wanted {
        Some(name) => vec![name],
        None => std::iter::once(&class.constructor.name).chain(aliases).map(String::as_str).collect(),
    };
    let members = |path: &'_ [String]| -> Vec<&Function> {
        outline.functions.iter().filter(|function| function.owners == path).collect()
    };
    let method = |path: &[String], wanted: &Signature| {
        let is_it = |own: &&Function| {
            !own.is_constructor && own.takes(wanted.parameters.len()) && stands_for(&own.name, &wanted.name)
        };
        best(members(path).into_iter().filter(is_it), &wanted.name, wanted).cloned()
    };
    let mut paths: Vec<&[String]> = outline.functions.iter().map(|function| &function.owners[..]).collect();
    paths.sort_by_key(|path| (path.len(), *path));
    paths.dedup();
    paths.retain(|path| !path.is_empty());

    let by_name = paths.iter().find(|path| names.iter().any(|name| same_name(name, &path[path.len() - 1])));
    let complete: Vec<_> = paths
        .iter()
        .filter(|path| class.methods.iter().all(|wanted| method(path, wanted).is_some()))
        .collect();
    let path = match (by_name, &complete[..]) {
        (Some(path), _) => *path,
        (None, [path]) if wanted.is_none() => **path,
        (None, [_, _, ..]) => {
            let message = format!("no class is named `{}`; choose one with --function NAME", names[0]);
            return Err(EntryError::Unclear(message));
        }
        (None, _) => return Err(EntryError::Missing(format!("the file has no class `{}`", names[0]))),
    };
    let methods = class.methods.iter().map(|wanted| {
        method(path, wanted).ok_or_else(|| {
            let others =
                members(path).into_iter().map(|own| own.name.as_str()).filter(|own| *own != wanted.name);
            let suggestion = did_you_mean(&wanted.name, others);
            EntryError::Missing(format!("class `{}` has no method {wanted}{suggestion}", path.join(".")))
        })
    });
    let arguments = class.constructor.parameters.len();
    let constructors = members(path).into_iter().filter(|own| own.is_constructor && own.takes(arguments));
    Ok(Entry::Class {
        path: path.to_vec(),
        constructor: best(constructors, &class.constructor.name, &class.constructor).cloned(),
        methods: methods.collect::<Result<_, _>>()?,
    })
}

#[cfg(test)]
mod tests {
    use super::stands_for;

    #[test]
    fn only_a_keyword_may_be_lengthened() {
        assert!(stands_for("make_a_move", "move"));
        assert!(!stands_for("remove", "move"));
        assert!(!stands_for("get_min", "get"));
    }
}
