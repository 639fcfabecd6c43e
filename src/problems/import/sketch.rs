//! A signature as far as a starter file or a statement tells it. Some types may be missing or vague.

use anyhow::{Result, anyhow, bail};

use crate::languages::{Declared, Function, Language, Outline};
use crate::model::value::{Class, Interface, Part, Relation, Signature, Type, same_name};

/// The classes that a site's starter defines beside the one to implement.
const SCAFFOLDS: [&str; 6] = ["Solution", "Result", "Main", "ListNode", "TreeNode", "Node"];

#[derive(Debug, Clone)]
pub struct Sketch {
    /// The function, or the constructor and then the methods.
    pub(super) members: Vec<Member>,
}

#[derive(Debug, Clone)]
pub(super) struct Member {
    pub name: String,
    pub parameters: Vec<Slot>,
    pub result: Slot,
    pub access: Access,
}

/// Whether a solution's method is one that the problem asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Public,
    /// Not marked as private, but the file itself calls it.
    Shared,
    Private,
}

/// A parameter or a result.
#[derive(Debug, Clone, Default)]
pub(super) struct Slot {
    pub name: String,
    pub ty: Option<Type>,
    /// Whether its source tells `long` from `int` and `char` from `string`.
    pub is_exact: bool,
    /// The type as its source wrote it.
    pub written: String,
    pub relation: Option<(Relation, String)>,
}

impl Sketch {
    /// Reads the judge's own notation.
    pub fn parse(signature: &str, methods: &[String]) -> Result<Self> {
        let read = |text: &str| match Signature::parse(text) {
            Ok(signature) => Ok(Member::from(signature)),
            Err(error) => bail!("cannot read the signature `{text}`: {error}"),
        };
        let texts = std::iter::once(signature).chain(methods.iter().map(String::as_str));
        Ok(Self { members: texts.map(read).collect::<Result<_>>()? })
    }

    /// What a source file asks to have filled in, the likeliest first.
    pub fn all_in(language: &Language, source: &str) -> Vec<Self> {
        let outline = language.outline(source);
        let is_exact = !outline.functions.is_empty() && has_exact_types(language);
        let member = |function: &Function| Member {
            access: access(&outline, function, source),
            ..Member::declared(function, is_exact)
        };
        let is_public = |function: &&Function| {
            function.is_constructor || !(function.name == "main" || function.name.starts_with(['_', '#']))
        };
        let public: Vec<_> = outline.functions.iter().filter(is_public).collect();

        let mut owners: Vec<_> = public.iter().filter_map(|function| function.owner()).collect();
        owners.dedup();
        let class = |owner: &str| {
            let own = || public.iter().filter(|function| function.owner() == Some(owner));
            // A plain function of the class's name can serve as its constructor.
            let constructor = own()
                .find(|function| function.is_constructor)
                .or_else(|| public.iter().find(|function| function.name == owner));
            let mut members = vec![Member::new(
                owner,
                constructor.map(|function| member(function).parameters).unwrap_or_default(),
                Slot::exact("", Type::Void),
            )];
            for method in own().filter(|function| !function.is_constructor && !is_destructor(function)) {
                if members.iter().all(|known| known.name != method.name) {
                    members.push(member(method));
                }
            }
            let is_likely = !SCAFFOLDS.contains(&owner) && (constructor.is_some() || members.len() > 2);
            (members.len() > 1).then_some((if is_likely { 2 } else { 5 }, Self { members }))
        };
        let is_callable =
            |function: &&&Function| !function.is_constructor && !owners.contains(&function.name.as_str());
        let functions = public.iter().filter(is_callable).map(|function| {
            let member = member(function);
            let rank = match (member.access != Access::Public, function.owner()) {
                // In JavaScript a node's type is a function.
                _ if SCAFFOLDS.contains(&function.name.as_str()) => 6,
                (true, _) => 4,
                (false, Some("Solution" | "Result")) => 0,
                (false, None) => 1,
                (false, Some(_)) => 3,
            };
            (rank, Self { members: vec![Member { access: Access::Public, ..member }] })
        });
        let mut ranked: Vec<_> = owners.iter().copied().filter_map(class).chain(functions).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, sketch)| sketch).collect()
    }

    pub(super) fn is_class(&self) -> bool {
        self.members.len() > 1
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.asked_for().flat_map(|member| member.parameters.iter().chain([&member.result]))
    }

    fn asked_for(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.access != Access::Private)
    }

    /// Whether a type is declared in a language that cannot say `long` or `char`.
    pub fn is_vague(&self) -> bool {
        self.slots().any(|slot| !slot.is_exact)
    }

    /// Takes the types that `other`, the same signature from another source, knows better.
    pub(super) fn learn_from(&mut self, other: &Self) {
        for member in &mut self.members {
            let is_twin = |twin: &&Member| {
                same_name(&twin.name, &member.name) && twin.parameters.len() == member.parameters.len()
            };
            let Some(twin) = other.members.iter().find(is_twin) else { continue };
            let theirs = twin.parameters.iter().chain([&twin.result]);
            for (own, their) in member.parameters.iter_mut().chain([&mut member.result]).zip(theirs) {
                if their.ty.is_some() && (own.ty.is_none() || (their.is_exact && !own.is_exact)) {
                    (own.ty, own.is_exact) = (their.ty.clone(), their.is_exact);
                }
            }
        }
    }

    /// The interface, if every type is known.
    pub fn interface(&self) -> Result<Interface> {
        let signatures = self.asked_for().map(|member| member.signature(|| self.as_flags()));
        let mut signatures = signatures.collect::<Result<Vec<_>>>()?;
        let first = signatures.remove(0);
        Ok(match signatures.is_empty() {
            true => Interface::Function(first),
            false => Interface::Class(Class { constructor: first, methods: signatures }),
        })
    }

    /// The flags that would declare it, with `TYPE` for each type that is missing.
    fn as_flags(&self) -> String {
        let ty = |slot: &Slot| slot.ty.as_ref().map_or("TYPE".to_owned(), Type::to_string);
        let flags = self.asked_for().enumerate().map(|(index, member)| {
            let parameters: Vec<_> =
                member.parameters.iter().map(|it| format!("{}: {}", it.name, ty(it))).collect();
            let result = match member.result.ty {
                Some(Type::Void) => String::new(),
                _ => format!(" -> {}", ty(&member.result)),
            };
            let flag = if index == 0 { "signature" } else { "method" };
            format!("--{flag} \"{}({}){result}\"", member.name, parameters.join(", "))
        });
        flags.collect::<Vec<_>>().join(" ")
    }
}

impl Member {
    pub fn new(name: &str, parameters: Vec<Slot>, result: Slot) -> Self {
        Self { name: name.to_owned(), parameters, result, access: Access::Public }
    }

    fn declared(function: &Function, is_exact: bool) -> Self {
        let slot = |declared: &Declared| Slot {
            name: declared.name.clone(),
            ty: declared.ty.clone(),
            is_exact: is_exact && declared.ty.is_some(),
            written: declared.text.clone(),
            relation: None,
        };
        let parameters = function.parameters.iter().map(slot).collect();
        Self::new(&function.name, parameters, slot(&function.result))
    }

    fn signature(&self, flags: impl Fn() -> String) -> Result<Signature> {
        let known = |slot: &Slot| {
            let what =
                if slot.name.is_empty() { "the result".to_owned() } else { format!("`{}`", slot.name) };
            match (&slot.ty, slot.written.trim()) {
                (Some(ty), _) => Ok(ty.clone()),
                (None, "") => bail!(
                    "nothing tells the type of {what} of `{}`; pass {}, with a type such as int, long, \
                     string or int[] for each TYPE",
                    self.name,
                    flags()
                ),
                (None, written) => bail!(
                    "{what} of `{}` has the type `{written}`, which is not supported; pass {}, with one of \
                     {} or an array of one for each TYPE",
                    self.name,
                    flags(),
                    Type::names().join(", ")
                ),
            }
        };
        let part = |slot: &Slot| {
            Ok(Part { name: slot.name.clone(), ty: known(slot)?, relation: slot.relation.clone() })
        };
        let parameters = self.parameters.iter().map(part).collect::<Result<_>>()?;
        Signature::of_parts(&self.name, parameters, Part { name: String::new(), ..part(&self.result)? })
            .map_err(|(_, message)| anyhow!("`{}` cannot be judged: {message}", self.name))
    }
}

impl From<Signature> for Member {
    fn from(signature: Signature) -> Self {
        let slot = |Part { name, ty, relation }| Slot { relation, ..Slot::exact(&name, ty) };
        let (parameters, result) = signature.parts();
        Self::new(&signature.name, parameters.into_iter().map(slot).collect(), slot(result))
    }
}

impl Slot {
    pub fn exact(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty: Some(ty), is_exact: true, ..Self::default() }
    }

    pub fn untyped(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

/// `pileFree`, where a class is a family of plain functions.
fn is_destructor(function: &Function) -> bool {
    function.name == "free" && function.parameters.is_empty() && function.symbol.len() > function.name.len()
}

fn access(outline: &Outline, function: &Function, source: &str) -> Access {
    let before_name = |function: &Function| {
        let line = source.lines().nth(function.line.saturating_sub(1)).unwrap_or_default();
        line.split(&format!("{}(", function.name)).next().unwrap_or_default()
    };
    let is_marked_public = |function: &Function| {
        let is_exported =
            before_name(function).starts_with("func ") && function.name.starts_with(char::is_uppercase);
        is_exported || pattern!(r"\bpub(lic)?\b[^:]").is_match(before_name(function))
    };
    let mut siblings = outline
        .functions
        .iter()
        .filter(|it| it.owners == function.owners && !it.is_constructor && it.name != "main");
    // In C++ a label holds for what follows it, and a class starts as private.
    let above = source.lines().take(function.line).collect::<Vec<_>>().join("\n");
    let label = pattern!(r"\b(public|private|protected) *:").find_iter(&above).last();
    let is_under_private = match label {
        Some(label) if !above[label.end()..].contains("\n};") => !label.as_str().starts_with("public"),
        _ => {
            source
                .lines()
                .skip(function.line)
                .take_while(|line| !line.starts_with("};"))
                .any(|line| line.trim().starts_with("public:"))
                && pattern!(r"(?m)^(class|struct)\b")
                    .find_iter(&above)
                    .last()
                    .is_some_and(|it| it.as_str() == "class")
        }
    };
    let is_private = is_under_private
        || pattern!(r"\b(private|protected)\b[^:]").is_match(before_name(function))
        || (!is_marked_public(function) && siblings.any(is_marked_public));
    match function.owner() {
        Some(_) if is_private && !function.is_constructor => Access::Private,
        _ if is_helper(outline, function) => Access::Shared,
        _ => Access::Public,
    }
}

fn is_helper(outline: &Outline, function: &Function) -> bool {
    let calls_it = |other: &Function| {
        other.name != function.name && other.name != "main" && other.uses.contains(&function.name)
    };
    outline.functions.iter().any(calls_it)
}

/// Whether `long` and `char` survive the way through the language's own starter.
fn has_exact_types(language: &Language) -> bool {
    let probe = Signature::parse("probe(wide: long, letter: char) -> int").expect("a constant");
    let outline = language.outline(&language.starter(&Interface::Function(probe)).unwrap_or_default());
    outline.functions.iter().any(|function| {
        function
            .parameters
            .iter()
            .map(|declared| declared.ty.clone())
            .eq([Some(Type::Long), Some(Type::Char)])
    })
}
