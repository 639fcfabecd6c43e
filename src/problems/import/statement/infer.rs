//! Fills in the names and types that nothing declares, from the examples, the constraints and the prose.

use super::examples::Written;
use super::phrases::PHRASES;
use super::words::{has_word, words};
use crate::model::value::{Type, Value, same_name};
use crate::problems::import::sketch::{Member, Sketch, Slot};

pub struct Clues<'a> {
    /// In lower case.
    pub prose: &'a str,
    /// The constraints, with any lost exponent put back.
    pub lines: &'a [String],
}

/// The signature that the examples alone imply, with no types yet.
pub fn skeleton(id: &str, examples: &[Written]) -> Option<Sketch> {
    let member = |name: &str, names: Vec<String>| {
        Member::new(name, names.iter().map(|name| Slot::untyped(name)).collect(), Slot::default())
    };
    let numbered = |count: usize| (1..=count).map(|number| format!("arg{number}")).collect();
    let first = examples.first()?;
    if first.calls().is_some() {
        let mut members: Vec<Member> = Vec::new();
        for (name, arguments) in examples.iter().filter_map(Written::calls).flatten() {
            if members.iter().all(|known| known.name != name) {
                members.push(member(name, numbered(arguments.len())));
            }
        }
        return Some(Sketch { members }).filter(Sketch::is_class);
    }
    let names: Option<_> = first.arguments.iter().map(|(name, _)| name.clone()).collect();
    let names = names.unwrap_or_else(|| numbered(first.arguments.len()));
    Some(Sketch { members: vec![member(&function_name(id), names)] })
}

/// `two-sum` gives `twoSum`. A single word might be a keyword.
fn function_name(id: &str) -> String {
    let parts: Vec<_> =
        id.split(['-', '_', '.']).skip_while(|part| part.starts_with(char::is_numeric)).collect();
    match &parts[..] {
        [first, rest @ ..] if !rest.is_empty() && id.is_ascii() && !parts.contains(&"") => {
            rest.iter().fold((*first).to_owned(), |name, part| name + &part[..1].to_uppercase() + &part[1..])
        }
        _ => "solve".to_owned(),
    }
}

/// Where the example has each parameter: by name if the names agree, or else by position.
pub fn places(example: &Written, names: &[&str]) -> Option<Vec<usize>> {
    let named = |wanted: &&str| {
        let called = |agree: fn(&str, &str) -> bool| {
            example
                .arguments
                .iter()
                .position(|(name, _)| name.as_deref().is_some_and(|name| agree(name, wanted)))
        };
        called(|left, right| left == right).or_else(|| called(same_name))
    };
    let by_name: Option<Vec<_>> = names.iter().map(named).collect();
    (example.arguments.len() == names.len()).then(|| by_name.unwrap_or_else(|| (0..names.len()).collect()))
}

/// The example's value for each parameter.
pub fn arranged<'a>(example: &'a Written, names: &[&str]) -> Option<Vec<&'a Value>> {
    Some(places(example, names)?.into_iter().map(|place| &example.arguments[place].1).collect())
}

/// Gives a type to every slot that the evidence allows, and says what it chose.
pub fn complete(sketch: &mut Sketch, examples: &[Written], clues: &Clues) -> Vec<String> {
    let is_class = sketch.is_class();
    let mut chosen = Vec::new();
    for member in &mut sketch.members {
        let calls = calls_of(member, is_class, examples);
        let mut settle = |slot: &mut Slot, ty: Option<Type>| {
            if let Some(ty) = ty.filter(|ty| Some(ty) != slot.ty.as_ref()) {
                let owner = if is_class { format!("{}.", member.name) } else { String::new() };
                chosen.push(format!(
                    "{owner}{}: {ty}",
                    if slot.name.is_empty() { "result" } else { &slot.name }
                ));
                slot.ty = Some(ty);
            }
        };
        for (index, slot) in member.parameters.iter_mut().enumerate() {
            let values: Vec<_> = calls.iter().map(|(arguments, _)| arguments[index]).collect();
            settle(slot, parameter_type(slot, &values, clues));
        }
        let answers: Vec<_> = calls.iter().filter_map(|(_, answer)| *answer).collect();
        let ty = result_type(&member.result, &member.parameters, &answers, is_class, clues);
        settle(&mut member.result, ty);
    }
    chosen
}

/// The arguments and the answer of each call that the examples make to `member`.
fn calls_of<'a>(
    member: &Member,
    is_class: bool,
    examples: &'a [Written],
) -> Vec<(Vec<&'a Value>, Option<&'a Value>)> {
    let names: Vec<_> = member.parameters.iter().map(|slot| slot.name.as_str()).collect();
    if !is_class {
        return examples.iter().filter_map(|it| Some((arranged(it, &names)?, it.answer.as_ref()))).collect();
    }
    let all =
        examples.iter().filter_map(|it| Some(it.calls()?.into_iter().zip(it.answer.as_ref()?.as_list()?)));
    let own = all
        .flatten()
        .filter(|((name, given), _)| same_name(name, &member.name) && given.len() == names.len());
    own.map(|((_, given), answer)| (given.iter().collect(), Some(answer))).collect()
}

/// What the values have in common.
#[derive(Default)]
struct Shape {
    depth: usize,
    leaf: Option<Type>,
    has_null: bool,
    has_long_string: bool,
}

impl Shape {
    fn of(values: &[&Value]) -> Self {
        let mut shape = Self::default();
        values.iter().for_each(|value| shape.add(value, 0));
        shape
    }

    fn add(&mut self, value: &Value, depth: usize) {
        let leaf = match value {
            Value::List(items) => {
                self.depth = self.depth.max(depth + 1);
                return items.iter().for_each(|item| self.add(item, depth + 1));
            }
            Value::Int(number) if i32::try_from(*number).is_ok() => Type::Int,
            Value::Int(_) => Type::Long,
            Value::Double(_) => Type::Double,
            Value::Bool(_) => Type::Bool,
            Value::Str(text) => {
                self.has_long_string |= text.chars().count() != 1;
                Type::String
            }
            _ => return self.has_null |= depth > 0,
        };
        if matches!((&self.leaf, &leaf), (None | Some(Type::Int), _) | (Some(Type::Long), Type::Double)) {
            self.leaf = Some(leaf);
        }
    }

    /// The slot's declared type, widened as far as the values demand, or else the values' own.
    fn refine(&self, slot: &Slot) -> Option<(Type, usize)> {
        let Some(declared) = &slot.ty else {
            let is_unsupported = pattern!(r"Node|Nested|Iterator|Employee|Reader").is_match(&slot.written);
            let leaf = self.leaf.clone().or((self.depth > 0).then_some(Type::Int));
            return leaf.filter(|_| !is_unsupported).map(|leaf| (leaf, self.depth));
        };
        let leaf = match (declared.innermost(), &self.leaf) {
            (Type::Int | Type::Long, Some(wider @ (Type::Long | Type::Double))) => wider,
            (leaf, _) => leaf,
        };
        Some((leaf.clone(), declared.depth()))
    }

    fn has_only_characters(&self) -> bool {
        self.leaf == Some(Type::String) && !self.has_long_string
    }
}

fn nested(leaf: Type, depth: usize) -> Type {
    (0..depth).fold(leaf, |item, _| Type::array(item))
}

fn parameter_type(slot: &Slot, values: &[&Value], clues: &Clues) -> Option<Type> {
    if slot.is_exact {
        return None;
    }
    let (shape, name) = (Shape::of(values), slot.name.as_str());
    let (leaf, depth) = shape.refine(slot)?;
    let may_be_nodes = slot.ty.is_none() && leaf == Type::Int && depth > 0;
    let is_tree = shape.has_null
        || (pattern!(r"^(root\d?|subRoot|trees?|[pq]|t[12])$").is_match(name)
            && pattern!(r"\b(trees?|bsts?)\b").is_match(clues.prose));
    let is_list = pattern!(r"^(head[AB12]?|l[12]|list[12]|lists)$").is_match(name)
        && pattern!(r"linked[ -]list|\bnodes?\b").is_match(clues.prose);
    Some(match leaf {
        _ if may_be_nodes && is_tree => nested(Type::TreeNode, depth - 1),
        _ if may_be_nodes && is_list => nested(Type::ListNode, depth - 1),
        Type::Int if needs_long(name, clues.lines) => nested(Type::Long, depth),
        Type::String if shape.has_only_characters() && is_character(name, depth, clues) => {
            nested(Type::Char, depth)
        }
        leaf => nested(leaf, depth),
    })
}

fn result_type(
    slot: &Slot,
    parameters: &[Slot],
    answers: &[&Value],
    is_class: bool,
    clues: &Clues,
) -> Option<Type> {
    let shape = Shape::of(answers);
    if slot.is_exact || slot.ty == Some(Type::Void) {
        return None;
    }
    if is_class && slot.ty.is_none() && !answers.is_empty() && answers.iter().all(|it| **it == Value::Null) {
        return Some(Type::Void);
    }
    let (leaf, depth) = shape.refine(slot)?;
    let takes =
        |wanted: Type| parameters.iter().flat_map(|slot| &slot.ty).any(|ty| *ty.innermost() == wanted);
    let is_open = slot.ty.is_none() && depth > 0;
    let may_be_nodes = is_open && leaf == Type::Int;
    let says = |pattern: &regex_lite::Regex| pattern.is_match(clues.prose);
    let returns_array =
        says(pattern!(r"return (an?|the) (\w+ )?(array|matrix|list of)|return the [\w -]*traversal"));
    let returns_tree = says(pattern!(
        r"return (the |its |a )?(\w+ ){0,2}(root|tree|bst)\b[^-]|(construct|convert|flatten|recover)[^.]* (tree|bst)"
    ));
    let is_in_place = says(pattern!(r"in[- ]place|do not return anything"))
        && !says(pattern!(r"(^|[.,] |and |then )return "));
    let is_said_to_be_wide = says(&PHRASES.answer.wide) && !says(pattern!("not (fit in a 64|allow)"));
    let is_wide =
        takes(Type::Long) || is_said_to_be_wide || (depth == 0 && !is_class && sum_needs_long(clues));
    Some(match leaf {
        _ if is_open && is_in_place && !is_class => Type::Void,
        _ if may_be_nodes && (shape.has_null || (depth == 1 && returns_tree && !returns_array)) => {
            nested(Type::TreeNode, depth - 1)
        }
        _ if may_be_nodes && depth == 1 && takes(Type::ListNode) && !returns_array => Type::ListNode,
        Type::Int if is_wide && !says(pattern!("modulo")) => nested(Type::Long, depth),
        Type::String if shape.has_only_characters() && takes(Type::Char) => nested(Type::Char, depth),
        leaf => nested(leaf, depth),
    })
}

/// Whether strings of one character are so by type, rather than by chance.
fn is_character(name: &str, depth: usize, clues: &Clues) -> bool {
    let any_line = |ending: &regex_lite::Regex| {
        clues.lines.iter().any(|line| {
            pattern!(r"(\w+)((?:\[\w+\])*)").captures_iter(line).any(|path| {
                let rest = &line[path.get(0).map_or(0, |whole| whole.end())..];
                &path[1] == name && path[2].matches('[').count() == depth && ending.is_match(rest)
            })
        })
    };
    let is_called_character = ["character", "letter"]
        .iter()
        .any(|noun| clues.prose.contains(&format!("a {noun} {}", name.to_lowercase())));
    !any_line(pattern!(r"^\.length"))
        && (depth > 1
            || any_line(pattern!(r"^(, \S+)* (is |are |<= ')"))
            || (depth == 1 && clues.prose.contains("of characters"))
            || (depth == 0 && is_called_character))
}

/// Whether a bound on the parameter's numbers, or on a field of its rows, is beyond 32 bits.
fn needs_long(name: &str, lines: &[String]) -> bool {
    let definitions =
        lines.iter().filter_map(|line| pattern!(r"^(\w+)(?:\[\w\])? ==? \[(.*)\]$").captures(line));
    let fields: Vec<_> =
        definitions.filter(|found| &found[1] == name).map(|found| found[2].to_owned()).collect();
    let bounds =
        lines.iter().filter(|line| line.contains(['<', '≤']) && !pattern!(r"(?i)sum|product").is_match(line));
    let mut own = bounds.filter(|line| {
        let values = pattern!(r"\w+(\[\w+\])*\.length").replace_all(line, "");
        fields.iter().flat_map(|fields| words(fields)).chain([name]).any(|name| has_word(&values, name))
    });
    own.any(|line| largest_number(line) > f64::from(i32::MAX))
}

/// Whether the task is a sum that the bounds let grow beyond 32 bits.
fn sum_needs_long(clues: &Clues) -> bool {
    let largest = |pattern: &regex_lite::Regex| {
        let bounds = clues.lines.iter().filter(|line| line.contains(['<', '≤']) && pattern.is_match(line));
        bounds.map(|line| largest_number(line)).fold(0.0, f64::max)
    };
    PHRASES.answer.sum.is_match(clues.prose)
        && !clues.lines.iter().map(String::as_str).chain([clues.prose]).any(|text| text.contains("32-bit"))
        && largest(pattern!(r"\.length|\b[nN] *[<≤]")) * largest(pattern!(r"\] *[<≤]")) > f64::from(i32::MAX)
}

/// The greatest size that a bound in `line` allows.
fn largest_number(line: &str) -> f64 {
    let number = pattern!(r"(< *|-)?(?:(\d+) *\* *)?(\d+)(?:\^(\d+)|e(\d+))?( *- *1\b)?");
    let sizes = number.captures_iter(line).map(|found| {
        let part =
            |group, default: f64| found.get(group).and_then(|it| it.as_str().parse().ok()).unwrap_or(default);
        let slack = if found.get(1).or(found.get(6)).is_some() { 1.0 } else { 0.0 };
        part(2, 1.0) * part(3, 0.0).powf(part(4, 1.0)) * 10_f64.powf(part(5, 0.0)) - slack
    });
    sizes.fold(0.0, f64::max)
}
