//! The signature that a statement declares: on a line of its own, in code, or in words.

use super::code::Listing;
use super::examples::Written;
use super::sections::Sections;
use crate::model::value::{Signature, Type, same_name};
use crate::problems::import::sketch::{Member, Sketch, Slot};

/// Every signature that the statement may mean, the likeliest first.
pub fn sketches(code: &[Listing], sections: &Sections, trusts_code: bool) -> Vec<Sketch> {
    let prose: Vec<_> =
        sections.blocks.iter().filter(|block| block.is_prose()).flat_map(|it| &it.lines).collect();
    let prose: Vec<_> = prose.iter().map(|line| line.text.as_str()).collect();
    let mut found: Vec<_> = prose.iter().filter_map(|line| in_own_notation(line)).collect();
    found.extend(class_in_words(&prose));
    if trusts_code {
        found.extend(code.iter().flat_map(|listing| listing.sketches.clone()));
    }
    found.extend(function_in_words(&prose));
    found
}

/// The one of `sketches` that fits the example best, with what the others add to it.
pub fn choose(sketches: &[Sketch], example: Option<&Written>) -> Option<Sketch> {
    let calls = example.and_then(Written::calls);
    let fit = |sketch: &Sketch| {
        let first = &sketch.members[0];
        match (example, &calls) {
            (None, _) => 1,
            (_, Some(calls)) if sketch.is_class() && first.name == calls[0].0 => {
                let has = |name: &str, given: usize| {
                    sketch.members.iter().any(|it| same_name(&it.name, name) && it.parameters.len() == given)
                };
                1 + usize::from(calls.iter().all(|(name, given)| has(name, given.len())))
            }
            (_, Some(_)) => 0,
            (Some(_), None) if sketch.is_class() => 0,
            (Some(example), None) => {
                let is_given = |slot: &Slot| example.gives(&slot.name);
                usize::from(first.parameters.len() == example.arguments.len())
                    + usize::from(!first.parameters.is_empty() && first.parameters.iter().all(is_given))
            }
        }
    };
    let mut best =
        sketches.iter().rev().filter(|sketch| fit(sketch) > 0).max_by_key(|sketch| fit(sketch))?.clone();
    sketches.iter().for_each(|other| best.learn_from(other));
    Some(best)
}

fn in_own_notation(line: &str) -> Option<Sketch> {
    let signature = Signature::parse(line).ok().filter(|_| line.contains("->") || line.contains('→'))?;
    Some(Sketch { members: vec![signature.into()] })
}

/// "MinStack() initializes the stack", then "void push(int val) pushes" and so on.
fn class_in_words(prose: &[&str]) -> Option<Sketch> {
    let prototype =
        pattern!(r"^(?:public )?(?:([A-Za-z][\w<>\[\], ]*?[\w>\]]) )?([A-Za-z_]\w*) ?\(([^()]*)\)");
    let member = |line: &&str| {
        let found = prototype.captures(line)?;
        let result = match found.get(1) {
            Some(written) => typed("", written.as_str())?,
            None if found[2].starts_with(char::is_uppercase) => Slot::exact("", Type::Void),
            None => Slot::default(),
        };
        let parameters = found[3].split(',').filter(|entry| !entry.trim().is_empty()).map(parameter);
        Some(Member::new(&found[2], parameters.collect::<Option<_>>()?, result))
    };
    let mut members: Vec<Member> = Vec::new();
    for member in prose.iter().filter_map(member) {
        if members.iter().all(|known| known.name != member.name) {
            members.push(member);
        }
    }
    let constructor = members.iter().position(|member| member.name.starts_with(char::is_uppercase))?;
    members[..=constructor].rotate_right(1);
    Some(Sketch { members }).filter(Sketch::is_class)
}

/// "Complete the countPairs function", then "int arr[n]: the numbers", and "long: the count".
fn function_in_words(prose: &[&str]) -> Option<Sketch> {
    let opening = pattern!(r"(?i)complete the (?:function (\w+)|(\w+) function)");
    let (at, found) = prose.iter().enumerate().find_map(|(at, line)| Some((at, opening.captures(line)?)))?;
    let mut member = Member::new(found.get(1).or(found.get(2))?.as_str(), Vec::new(), Slot::default());
    let entries = prose[at + 1..]
        .iter()
        .flat_map(|line| line.rsplit_once(':').map_or("", |(heads, _)| heads).split(':'));
    for head in entries.map(|head| head.trim().trim_start_matches("Returns ")) {
        if let Some(result) = typed("", head) {
            member.result = result;
            break;
        }
        member.parameters.extend(parameter(head).filter(|slot| slot.ty.is_some()));
    }
    (member.result.ty.is_some() && !member.parameters.is_empty()).then(|| Sketch { members: vec![member] })
}

/// `int[] nums`, `int arr[n]`, or a bare name.
fn parameter(text: &str) -> Option<Slot> {
    let found = pattern!(r"^(?:(.*[\s>\]&*]))?([A-Za-z_]\w*)((?:\[[^\]]*\])*)$").captures(text.trim())?;
    match found.get(1) {
        Some(written) => typed(&found[2], &format!("{}{}", written.as_str(), &found[3])),
        None => Some(Slot::untyped(&found[2])),
    }
}

/// Reads a type as Java, C++ or a site's pseudocode writes it.
fn typed(name: &str, written: &str) -> Option<Slot> {
    let base = pattern!(r"\[[^\]]*\]|(?:List|ArrayList|vector)<|[>&*]").replace_all(written, "");
    let depth = written.matches(['[', '<']).count();
    let ty =
        format!("{}{}", base.replace("long long", "long").replace("long int", "long"), "[]".repeat(depth));
    Some(Slot::exact(name, ty.parse().ok()?))
}
