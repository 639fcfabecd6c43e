//! The signature that a statement declares: on a line of its own, in code, or in words.

use super::examples::Written;
use super::sections::Sections;
use crate::languages::BUILT_IN;
use crate::model::value::{Signature, Type, same_name};
use crate::problems::import::sketch::{Member, Sketch, Slot};

/// Solutions repeat the signature, so the first few say all there is.
const MAX_CODE_BLOCKS: usize = 12;

/// Every signature that the statement may mean, the likeliest first.
pub fn sketches(code: &[(String, String)], sections: &Sections, trusts_code: bool) -> Vec<Sketch> {
    let prose: Vec<_> =
        sections.blocks.iter().filter(|block| block.is_prose()).flat_map(|it| &it.lines).collect();
    let prose: Vec<_> = prose.iter().map(|line| line.text.as_str()).collect();
    let mut found: Vec<_> = prose.iter().filter_map(|line| in_own_notation(line)).collect();
    found.extend(class_in_words(&prose));
    if trusts_code {
        found.extend(in_code(code, sections));
    }
    found.extend(function_in_words(&prose));
    found
}

fn in_code(code: &[(String, String)], sections: &Sections) -> Vec<Sketch> {
    let mut found = Vec::new();
    for (label, source) in code.iter().take(MAX_CODE_BLOCKS) {
        let label = label.trim_end_matches('3').replace("c++", "cpp").replace("golang", "go");
        let language = BUILT_IN.iter().find(|language| language.is_called(&label));
        found.extend(language.into_iter().flat_map(|language| Sketch::all_in(*language, source)));
    }
    for source in unlabelled_code(sections).iter().take(MAX_CODE_BLOCKS) {
        // The right language is the one that makes out the most.
        let readings = BUILT_IN.iter().map(|language| Sketch::all_in(*language, source));
        let known = |sketches: &Vec<Sketch>| {
            sketches.first().map(|first| first.slots().filter(|slot| slot.ty.is_some()).count())
        };
        found.extend(readings.max_by_key(known).unwrap_or_default());
    }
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
                let is_given = |slot: &Slot| {
                    example
                        .arguments
                        .iter()
                        .flat_map(|(name, _)| name)
                        .any(|name| same_name(name, &slot.name))
                };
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

/// Code that was pasted as text, from each line that starts some up to the next.
fn unlabelled_code(sections: &Sections) -> Vec<String> {
    let start = pattern!(
        r"^(?:(?:public )?class \w+.*[:{]|impl \w+ \{|(?:def|func|function|fn) \w+\(.*|var \w+ = function.*|[\w<>*\[\] ]+ \*?\w+\(.*\) *\{)$"
    );
    let mut sources = Vec::new();
    for block in &sections.blocks {
        let mut source: Option<String> = None;
        for line in &block.lines {
            let bulleted = line.raw.trim_start().strip_prefix('•').map(str::trim_start);
            let raw = bulleted.unwrap_or(&line.raw);
            if bulleted.is_some() || raw.starts_with("class Solution") {
                sources.extend(source.take());
            }
            if source.is_some() || start.is_match(raw) {
                source.get_or_insert_default().extend([raw, "\n"]);
            }
        }
        sources.extend(source);
    }
    sources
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
        Some(Member { name: found[2].to_owned(), parameters: parameters.collect::<Option<_>>()?, result })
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
    let name = found.get(1).or(found.get(2))?.as_str().to_owned();
    let mut member = Member { name, parameters: Vec::new(), result: Slot::default() };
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
