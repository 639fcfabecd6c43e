//! The things that a sentence can speak of: the arguments, and the named fields of their rows.

use std::collections::BTreeSet;

use regex_lite::Captures;

use super::layout::definitions;
use super::phrases::Kind;
use crate::model::{Input, Interface, Parameter, Type};

#[derive(Debug, Clone, PartialEq)]
pub struct Subject {
    /// As the statement calls it.
    pub name: String,
    /// As a constraint does.
    pub path: String,
    /// Each of its innermost items.
    pub item: String,
    pub kind: Kind,
    pub holds_numbers: bool,
    /// How many fields its rows have, if it is of [`Kind::Rows`].
    pub width: usize,
    is_argument: bool,
}

pub struct Subjects(Vec<Subject>);

impl Subjects {
    /// `lines` are the constraints, which may name fields.
    pub fn new(interface: &Interface, lines: &[String], inputs: &[Input]) -> Self {
        let (shared, methods) = match interface {
            Interface::Function(function) => (&function.parameters[..], &[][..]),
            Interface::Class(class) => (&class.constructor.parameters[..], &class.methods[..]),
            Interface::Stdio => return Self(Vec::new()),
        };
        let mut all: Vec<_> = shared.iter().map(Subject::of).collect();
        for (at, subject) in all.iter_mut().enumerate().filter(|_| methods.is_empty()) {
            // Where nothing states the width, the examples show it.
            let rows = inputs.iter().flat_map(|input| input[at].as_list().unwrap_or_default());
            let widths: BTreeSet<_> = rows.filter_map(|row| Some(row.as_list()?.len())).collect();
            let is_free = lines.iter().any(|line| line.contains(&format!("{}[i].length", subject.name)));
            if let (Kind::Table, false, [width @ (2 | 3)]) =
                (subject.kind, is_free, &Vec::from_iter(widths)[..])
            {
                (subject.kind, subject.width) = (Kind::Rows, *width);
            }
        }
        for method in methods {
            all.extend(method.parameters.iter().map(|parameter| {
                let own = Subject::of(parameter);
                let kind = if matches!(own.kind, Kind::Number | Kind::Text) { Kind::Calls } else { own.kind };
                let [path, item] = [&own.path, &own.item].map(|path| format!("{}.{path}", method.name));
                Subject { path, item, kind, ..own }
            }));
        }
        for line in lines {
            for found in definitions(line).filter(|found| found.get(2).is_some()) {
                let fields: Vec<_> = found[3].split(',').map(str::trim).collect();
                let Some(table) = set_width(&mut all, &found[1], fields.len()) else { continue };
                all.extend(fields.iter().enumerate().map(|(at, name)| Subject {
                    holds_numbers: table.holds_numbers,
                    ..Subject::named(name, &format!("{}[i][{at}]", table.path), Kind::Column)
                }));
            }
            let width = pattern!(r"== ([2-5])\.?$").captures(line).and_then(|found| found[1].parse().ok());
            for (found, width) in
                pattern!(r"(\w+)\[\w\]\.length ==").captures_iter(line).zip(width.into_iter().cycle())
            {
                set_width(&mut all, &found[1], width);
            }
            let length = pattern!(r"(?:^|== |<= )([a-z]) == \S+\.length|\.length == ([a-z])\b(?:$|\.| [=<])")
                .captures(line);
            if let Some(name) =
                length.and_then(|found| found.get(1).or(found.get(2))).map(|name| name.as_str())
                && all.iter().all(|known| known.name != name)
            {
                all.push(Subject::named(name, name, Kind::Number));
            }
        }
        Self(all)
    }

    pub fn all(&self) -> &[Subject] {
        &self.0
    }

    pub fn arguments(&self) -> Vec<&Subject> {
        self.0.iter().filter(|subject| subject.is_argument).collect()
    }

    /// The arguments that are more than one number.
    pub fn collections(&self) -> Vec<&Subject> {
        self.0.iter().filter(|subject| subject.is_argument && subject.kind != Kind::Number).collect()
    }

    /// Those that `text` names, in its order.
    pub fn named_in(&self, text: &str) -> Vec<&Subject> {
        let mut named = Vec::new();
        for found in token().captures_iter(text).filter(|found| self.is_name(found, text)) {
            let new: Vec<_> =
                self.0.iter().filter(|it| it.is_called(&found[1]) && !named.contains(it)).collect();
            named.extend(new);
        }
        named
    }

    /// `text` with `@` for each name and its indexes.
    pub fn masked(&self, text: &str) -> String {
        let mask =
            |found: &Captures| if self.is_name(found, text) { "@".to_owned() } else { found[0].to_owned() };
        token().replace_all(text, mask).into_owned()
    }

    fn is_name(&self, found: &Captures, text: &str) -> bool {
        let Some(word) = found.get(1) else { return false };
        let follows_as_name = pattern!(
            r"^($|[^ ]| +[^\w ]| (and|or|is|are|has|have|of|in|to|with|that|which|where|whose|\w+ing|contains|consists|sorted in|will)\b)"
        );
        let is_article = word.as_str().eq_ignore_ascii_case("a")
            && (!follows_as_name.is_match(&text[word.end()..]) || text[word.end()..].starts_with(" string"));
        let is_suffix = text[..word.start()].ends_with(['\'', '’', '-']);
        // In "n towns" the towns are the subject.
        let next = pattern!(r"^ ([a-z]+s)\b").captures(&text[word.end()..]);
        let counts = next.is_some_and(|next| !pattern!(r"^(is|has|was|does|as|always|equals|divides|lies|occurs|appears|exists|belongs|represents|denotes|indicates)$").is_match(&next[1]));
        let is_subject =
            |subject: &Subject| subject.is_called(word.as_str()) && !(counts && subject.kind == Kind::Number);
        !is_article && !is_suffix && self.0.iter().any(is_subject)
    }
}

/// Notes that the table `name` has rows of so many fields, and gives it.
fn set_width(all: &mut [Subject], name: &str, width: usize) -> Option<Subject> {
    let table = all.iter_mut().find(|it| it.name == name && matches!(it.kind, Kind::Table | Kind::Rows))?;
    (table.kind, table.width) = (Kind::Rows, width);
    Some(table.clone())
}

fn token() -> &'static regex_lite::Regex {
    pattern!(r#""[^"]*"|'.'|([A-Za-z_]\w*)(?:\[[^\]]*\])*"#)
}

impl Subject {
    /// A sentence may start with its name, and a capital.
    fn is_called(&self, word: &str) -> bool {
        word == self.name
            || (word.len() > 3
                && word.eq_ignore_ascii_case(&self.name)
                && word.get(1..) == self.name.get(1..))
    }

    /// Something that is no argument, but that a constraint has named.
    fn named(name: &str, path: &str, kind: Kind) -> Self {
        let [name, path, item] = [name, path, path].map(str::to_owned);
        Self { name, path, item, kind, holds_numbers: true, width: 0, is_argument: false }
    }

    fn of(parameter: &Parameter) -> Self {
        let (name, ty) = (&parameter.name, &parameter.ty);
        let kind = match (ty.innermost(), ty.depth()) {
            (Type::ListNode, 0) => Kind::List,
            (Type::ListNode, _) => Kind::Lists,
            (Type::TreeNode, _) => Kind::Tree,
            (Type::String, 0) | (Type::Char, 1) => Kind::Text,
            (Type::String, 1) => Kind::Texts,
            (_, 0) => Kind::Number,
            (_, 1) => Kind::Numbers,
            _ => Kind::Table,
        };
        let has_nodes = matches!(ty.innermost(), Type::ListNode | Type::TreeNode);
        let indexes: String = ["[i]", "[j]", "[k]"].into_iter().take(ty.depth()).collect();
        Self {
            name: name.clone(),
            path: name.clone(),
            item: format!("{name}{indexes}{}", if has_nodes { ".val" } else { "" }),
            kind,
            holds_numbers: has_nodes || matches!(ty.innermost(), Type::Int | Type::Long | Type::Double),
            width: 0,
            is_argument: true,
        }
    }
}
