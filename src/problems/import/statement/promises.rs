//! What the prose says of the input: names, lengths, and promises that generated inputs must keep.

use regex_lite::{Captures, Regex};

use super::words::mentions;
use crate::model::value::{Input, Interface, Parameter, Type, Value};

/// A constraint that a sentence of the prose gives.
pub struct Derived<'a> {
    pub line: String,
    pub sentence: &'a str,
}

/// A kind of promise: the words that make it, and those of a constraint that keeps it.
struct Kind {
    made_by: &'static Regex,
    kept_by: &'static Regex,
}

fn kinds() -> [Kind; 9] {
    let kind = |made_by, kept_by| Kind { made_by, kept_by };
    [
        kind(
            pattern!(r"(?i)\b(distinct|unique|no duplicates?|without duplicates)\b"),
            pattern!(
                r"(?i)distinct|unique|duplicate|permutation|strictly|increasing\(|decreasing\(|bst|search tree"
            ),
        ),
        kind(
            pattern!(r"(?i)\bsorted\b|(creasing|scending) (order|array|integer)"),
            pattern!(r"(?i)sorted|creasing|scending|\[i ?[-+] ?1\]"),
        ),
        kind(pattern!(r"(?i)\bpermutation\b"), pattern!(r"(?i)permutation|distinct|unique")),
        kind(pattern!(r"(?i)binary search tree|\bbsts?\b"), pattern!(r"(?i)bst|search tree")),
        kind(
            pattern!(r"(?i)\b(connected|acyclic|dag)\b"),
            pattern!(r"(?i)connected|acyclic|valid tree|tree\("),
        ),
        kind(
            pattern!(r"(?i)\b(same|equal) (length|size)"),
            pattern!(r"length ==|== [\w\[\]]+\.length|(same|equal) length"),
        ),
        kind(
            pattern!(r"(?i)\bbinary (array|string|matrix|grid)"),
            pattern!(r"(?i)binary|\b0\b.*\b1\b|\b1\b.*\b0\b"),
        ),
        kind(
            pattern!(
                r"(?i)\b(undirected|rooted|weighted|family) tree|\btree (\(i\.e|rooted|with|consisting|of)|\btree\b.*\bedges"
            ),
            pattern!(r"(?i)valid tree|tree\(|parents\(|nodes"),
        ),
        kind(
            pattern!(r"(?i)\b(even|odd)[ -](length|size|integer|number of)"),
            pattern!(r"even|odd|% ?2|2 ?\*|\* ?2"),
        ),
    ]
}

/// The part of a sentence that describes the input, if any does.
fn about_input(sentence: &str) -> Option<&str> {
    let task = pattern!(
        r"(?i)(?:^|, |\band )(?:return|find|check|sort|build|convert|split|implement|determine|compute|count|your task|you (?:need|want|have) to|write)\b"
    );
    let given = &sentence[..task.find(sentence).map_or(sentence.len(), |found| found.start())];
    let introduces = pattern!(r"(?i)^given\b|\b(are|re|is) (also )?given\b|\bthe given \w+ (is|are|has)|^(there (is|are|exists?)|you have|we have)\b").is_match(given);
    let asserts = pattern!(
        r"(?i)\b(is|are|has|have|contains?|with) (\w+ ){0,2}(sorted|unique|distinct|connected|a permutation)"
    )
    .is_match(given);
    let defines = pattern!(
        r"(?i)\b(if|called|defined|must|should|such that|can|want|after|once|whenever)\b|^an? .* is an? "
    )
    .is_match(given);
    let illustrates = pattern!(r"(?i)\b(for|above|this) (example|instance)").is_match(given);
    (!illustrates && (introduces || (asserts && !defines))).then_some(given)
}

/// Whether a sentence promises something that `constraints` do not say.
pub fn is_unkept(sentence: &str, constraints: &[String], parameters: &[&str]) -> bool {
    let named = |text: &str| parameters.iter().filter(|name| mentions(text, name)).collect::<Vec<_>>();
    let subjects = named(sentence);
    let is_about_another = |line: &str| {
        let own = named(line);
        !own.is_empty() && !subjects.is_empty() && !own.iter().any(|name| subjects.contains(name))
    };
    let is_kept =
        |kind: &Kind| constraints.iter().any(|line| kind.kept_by.is_match(line) && !is_about_another(line));
    let is_beyond_constraints = pattern!(
        r"(?i)\b(rotated|non-?overlapping|disjoint|(complete|perfect|full) binary tree|valid|well-formed|single space|leading zero\w*|format|exactly (one|once|twice)|except (for )?one|mountain array|(rows?|columns?)\b.* sorted|sorted .*(rows?|columns?|row-wise))\b"
    );
    about_input(sentence).is_some_and(|given| {
        is_beyond_constraints.is_match(given)
            || kinds().iter().any(|kind| kind.made_by.is_match(given) && !is_kept(kind))
    })
}

/// Whether a sentence says in so many words that it is a promise.
pub fn is_outright(sentence: &str) -> bool {
    let promise = pattern!(
        r"(?i)guarantee|(may|can|should|safely) assume|^assume (that )?(all|each|every|there|no)\b|(generated|given|chosen|designed) (such|so|in a way|in such)|(always|will) (exists?|be (valid|possible|unique))|there (is|will|would) always|(exactly|only) one (valid )?(solution|answer)|(answer|solution) (is unique|always)|(^|, )(every|each) \w+ appears|\bwill (always|never)\b"
    );
    let is_harmless = pattern!(r"(?i)infinite|unlimited|it can be (shown|prove[nd])");
    promise.is_match(sentence) && !is_harmless.is_match(sentence)
}

/// The constraints that the prose states in a form that leaves no doubt.
pub fn derive<'a>(
    sentences: &[&'a str],
    interface: &Interface,
    inputs: &[Input],
    stated: &[String],
) -> Vec<Derived<'a>> {
    let Interface::Function(function) = interface else { return Vec::new() };
    let mut derived: Vec<Derived> = Vec::new();
    for &sentence in sentences {
        let mut lines = fields(sentence, &function.parameters);
        lines.extend(declared_lengths(sentence, &function.parameters));
        if let Some(given) = about_input(sentence) {
            lines.extend(lengths(given, &function.parameters, stated));
            lines.extend(order_and_distinctness(given, &function.parameters, stated));
        }
        for (index, parameter) in function.parameters.iter().enumerate() {
            lines.extend(rectangle(sentence, parameter, inputs.iter().map(|input| &input[index]), stated));
        }
        for line in lines {
            let squeezed = |line: &str| line.replace("==", "=").replace(' ', "");
            let mut known = stated.iter().chain(derived.iter().map(|known| &known.line));
            if !known.any(|known| squeezed(known) == squeezed(&line)) {
                derived.push(Derived { line, sentence });
            }
        }
    }
    derived
}

/// Each `edges[i] = [u, v]`, which names the fields of a row.
pub fn definitions(sentence: &str) -> impl Iterator<Item = Captures<'_>> {
    pattern!(r"\b(\w+)(\[[a-z]\])? ==? [\[(]([A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)+) ?[\])]")
        .captures_iter(sentence)
}

fn fields(sentence: &str, parameters: &[Parameter]) -> Vec<String> {
    let fits = |found: &Captures| {
        let depth = 1 + usize::from(found.get(2).is_some());
        parameters.iter().any(|parameter| parameter.name == found[1] && parameter.ty.depth() == depth)
    };
    definitions(sentence).filter(fits).map(|found| found[0].replace('(', "[").replace(')', "]")).collect()
}

/// `int grid[n][m]: the heights`, in a list of parameters.
fn declared_lengths(sentence: &str, parameters: &[Parameter]) -> Vec<String> {
    let found = pattern!(r"\b(?:int|long|string|char|double|float|bool) (\w+)\[(\w+)\](?:\[(\w+)\])?:")
        .captures(sentence);
    let Some(found) = found.filter(|found| parameters.iter().any(|it| it.name == found[1])) else {
        return Vec::new();
    };
    let sizes = [("", found.get(2)), ("[i]", found.get(3))].into_iter();
    sizes.filter_map(|(row, size)| Some(format!("{}{row}.length == {}", &found[1], size?.as_str()))).collect()
}

/// "nums of length n" and "an m x n matrix grid".
fn lengths(given: &str, parameters: &[Parameter], stated: &[String]) -> Vec<String> {
    let has_length = |name: &str, depth: usize| {
        parameters
            .iter()
            .any(|it| it.name == name && it.ty.depth() + usize::from(it.ty == Type::String) >= depth)
    };
    let mut equalities = Vec::new();
    let of_length = pattern!(
        r"(?:(\w+),? and )?(\w+),? (?:(?:both|each|also) )?(?:of|with) (?:the same |equal )?(?:length|size) (\d+ ?\* ?[a-z]|[a-z](?: [-+] 1)?|\d+)(?:[.,]?$|[.,] | (?:and|where|which|that|representing|consisting|containing|with)\b)"
    );
    for found in of_length.captures_iter(given) {
        let names = found.get(1).into_iter().chain(found.get(2)).map(|name| name.as_str());
        let names = names.filter(|name| has_length(name, 1) && has_length(&found[2], 1));
        equalities.extend(names.map(|name| (format!("{name}.length"), found[3].to_owned())));
    }
    let grids: Vec<_> =
        parameters.iter().filter(|it| it.ty.depth() == 2 && mentions(given, &it.name)).collect();
    let sizes: Vec<_> = pattern!(r"\b([a-z]|rows) ?[x×*] ?([a-z]|cols)\b").captures_iter(given).collect();
    if let ([grid], [size]) = (&grids[..], &sizes[..])
        && size[0].contains(' ')
        && is_called_a_grid(given, &grid.name)
    {
        equalities.push((format!("{}.length", grid.name), size[1].to_owned()));
        equalities.push((format!("{}[i].length", grid.name), size[2].to_owned()));
    }
    let is_new = |(length, size): &(String, String)| {
        !stated
            .iter()
            .any(|line| line.contains("==") && line.contains(length) && line.contains(size.as_str()))
    };
    equalities.into_iter().filter(is_new).map(|(length, size)| format!("{length} == {size}")).collect()
}

fn is_called_a_grid(sentence: &str, name: &str) -> bool {
    let is_noun =
        |word: &str| ["matrix", "matrices", "grid", "board", "mat", "image", "maze"].contains(&word);
    let words: Vec<_> = super::words::words(sentence).collect();
    words.windows(2).any(|pair| pair[1] == name && (is_noun(pair[0]) || is_noun(pair[1])))
}

/// A matrix has rows of one length, which constraints often leave unsaid.
fn rectangle<'a>(
    sentence: &str,
    parameter: &Parameter,
    mut values: impl Iterator<Item = &'a Value>,
    stated: &[String],
) -> Option<String> {
    let name = &parameter.name;
    let is_rectangle = |value: &Value| {
        let widths = value.as_list().unwrap_or_default().iter().map(|row| row.as_list().map(<[_]>::len));
        widths.collect::<std::collections::BTreeSet<_>>().len() <= 1
    };
    let is_said =
        stated.iter().any(|line| line.contains("==") && line.contains(&format!("{name}[i].length")));
    (parameter.ty.depth() == 2 && !is_said && is_called_a_grid(sentence, name) && values.all(is_rectangle))
        .then(|| {
            let first = if sentence.contains("square matrix") { "" } else { "[0]" };
            format!("{name}[i].length == {name}{first}.length")
        })
}

/// "a sorted array of distinct integers nums", where no other array could be meant.
fn order_and_distinctness(given: &str, parameters: &[Parameter], stated: &[String]) -> Vec<String> {
    let has_items = |it: &&Parameter| {
        it.ty.depth() > 0 || matches!(it.ty, Type::ListNode | Type::TreeNode | Type::String)
    };
    let [only] = parameters.iter().filter(has_items).collect::<Vec<_>>()[..] else { return Vec::new() };
    let is_hedged =
        pattern!(r"(?i)\b(not|possibly|may|might|rotated|originally|was|except|if|or)\b").is_match(given);
    if is_hedged || only.ty.depth() > 1 || !pattern!(r"(?i)\bgiven\b").is_match(given) {
        return Vec::new();
    }
    let [distinct, sorted, _, search_tree, ..] = kinds();
    let says = |pattern: &Regex| pattern.is_match(given);
    let order =
        match (says(pattern!(r"non-?increasing|descending|[^-n]decreasing")), says(pattern!("strictly"))) {
            (false, false) => "sorted",
            (false, true) => "increasing",
            (true, false) => "descending",
            (true, true) => "decreasing",
        };
    let is_tree = only.ty == Type::TreeNode;
    let forms = [
        (
            distinct,
            "distinct",
            says(pattern!(r"(?i)(distinct|unique) (\w+ )?(integers|numbers|values|strings|elements|words)")),
        ),
        (sorted, order, !is_tree && !says(pattern!(r"\bby\b"))),
        (search_tree, "bst", is_tree && !says(pattern!(r"(?i)duplicates|swapped"))),
    ];
    let is_new = |kind: &Kind| says(kind.made_by) && !stated.iter().any(|line| kind.kept_by.is_match(line));
    let made = forms.iter().filter(|(kind, _, applies)| *applies && is_new(kind));
    made.map(|(_, form, _)| format!("{form}({})", only.name)).collect()
}
