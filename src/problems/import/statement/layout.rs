//! What the prose says of the layout of the arguments: their lengths, and the names of a row's fields.

use regex_lite::Captures;

use super::stance::{Stance, described, stance};
use super::words::has_word;
use crate::model::{Input, Interface, Parameter, Type, Value};

/// A constraint that a sentence of the prose gives.
pub struct Derived<'a> {
    pub line: String,
    pub sentence: &'a str,
}

/// What a statement calls the fields of some rows.
pub struct Fields {
    pub table: String,
    /// The first field, where that tells the kind of the row, as in `[2, left, right]`.
    pub tag: Option<String>,
    pub names: Vec<String>,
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
        if matches!(stance(sentence, None), Stance::Description | Stance::Promise) {
            lines.extend(lengths(described(sentence), &function.parameters, stated));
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
    let both =
        pattern!(r"(\w+) and (\w+),? (?:of|with) (?:length|size)s? ([a-z]) and ([a-z])\b").captures(given);
    for found in both.iter().filter(|found| has_length(&found[1], 1) && has_length(&found[2], 1)) {
        equalities.retain(|(_, size)| *size != found[3]);
        equalities.extend([1, 2].map(|at| (format!("{}.length", &found[at]), found[at + 2].to_owned())));
    }
    let counted = pattern!(
        r"(\w+),? (?:of|with|containing|consisting of) (2 ?\*? ?n|n(?: [-+] 1)?) (?:[\w-]+ ){0,2}(?:integers|numbers|elements|strings|values)\b"
    );
    let counted = counted
        .captures_iter(given)
        .filter(|found| parameters.iter().any(|it| it.name == found[1] && it.ty.depth() == 1));
    equalities.extend(counted.map(|found| {
        (format!("{}.length", &found[1]), pattern!(r"^2\W*").replace(&found[2], "2 * ").into_owned())
    }));
    let grids: Vec<_> =
        parameters.iter().filter(|it| it.ty.depth() == 2 && has_word(given, &it.name)).collect();
    let sizes: Vec<_> = pattern!(r"\b([a-z]|rows) ?[x×*] ?([a-z]|cols)\b").captures_iter(given).collect();
    if let ([grid], [size]) = (&grids[..], &sizes[..])
        && size[0].contains([' ', '*'])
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
