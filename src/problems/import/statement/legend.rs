//! What the values of a grid or an array stand for, such as "1 is a thief", and the sentences that lean on that.

use super::facts::Fit;
use super::phrases::{Kind, PHRASES};
use super::reader::Reader;
use super::words::words;

impl Reader<'_> {
    /// Reads "there is at least one thief".
    pub fn count(&mut self, text: &str) -> bool {
        let text = &*pattern!(
            r"(?i)^the number of (.+?)(?: in (?:the )?\w+)? (?:is|will be) (at most|at least|exactly) (\d+)"
        )
        .replace(text, "$2 $3 $1");
        let Some(found) = PHRASES.clause.count.captures(text) else { return false };
        let relation = match found["bound"].to_lowercase().as_str() {
            "at least" => ">=",
            "at most" | "no more than" => "<=",
            _ => "==",
        };
        let times = match &found["times"] {
            "a" | "an" | "one" => "1",
            "two" => "2",
            "three" => "3",
            digits => digits,
        };
        let (things, places) = (&found["things"], self.places(text));
        let phrases = &PHRASES.clause;
        // "Each column has at least one" counts within a part.
        let is_of_part = found.name("owner").is_some_and(|it| {
            !phrases.of_input.is_match(&self.subjects.masked(it.as_str()))
                || phrases.scope.is_match(it.as_str())
        });
        if is_of_part
            || [&phrases.derived, &phrases.logic, &phrases.scope].iter().any(|phrase| phrase.is_match(things))
        {
            return false;
        }
        let counts = |test: &str| {
            Vec::from_iter(places.iter().map(|it| format!("count({it} {test}) {relation} {times}")))
        };
        if let Some(test) = self.test_for(things) {
            return counts(&test).iter().any(|line| self.line(line));
        }
        // Whichever of two values it is, the examples have it.
        let is_binary = places.iter().any(|it| {
            self.facts.knows(&format!("0 <= {it} <= 1")) || self.facts.knows(&format!("{it} in {{0, 1}}"))
        });
        let kept = ["== 0", "== 1"].into_iter().filter(|_| is_binary && relation == ">=" && times == "1");
        kept.filter(|test| counts(test).iter().any(|line| self.line(line))).count() > 0
    }

    /// Reads "grid[0][0] is not a wall", "the top-left cell is empty" and "no two thieves are adjacent".
    pub fn legend(&mut self, text: &str) -> bool {
        let text = text.trim_end_matches('.');
        let corners = pattern!(
            r"(?i)^(?:both )?the (top-left|bottom-right|top-left (?:\w+ )?and (?:the )?bottom-right) (?:cell|corner|square)s?(?: of (?:the )?\w+)? (?:is|are) (.*)"
        );
        if let Some(found) = corners.captures(text) {
            let Some(grid) =
                self.places(text).first().and_then(|it| it.strip_suffix("[i][j]").map(str::to_owned))
            else {
                return false;
            };
            let cells = [
                ("top-left", format!("{grid}[0][0]")),
                ("bottom-right", format!("{grid}[{grid}.length - 1][{grid}[0].length - 1]")),
            ];
            let mut claims = cells
                .iter()
                .filter(|(corner, _)| found[1].contains(corner))
                .map(|(_, cell)| format!("{cell} is {}", &found[2]));
            return self.attempt(|reader| claims.all(|claim| reader.legend(&claim) || reader.line(&claim)));
        }
        if let Some(found) =
            pattern!(r"^(\w+\[.+\]) (?:is|will be)(?: always)? (not |never )?(?:an? )?(\w+(?: cell)?)$")
                .captures(text)
        {
            let denial = if found.get(2).is_some() { "not " } else { "" };
            return self
                .value_for(&found[3])
                .is_some_and(|value| self.line(&format!("{denial}{} == {value}", &found[1])));
        }
        let found = pattern!(
            r"(?i)^(?:there are no two adjacent (\w+)|no two (\w+) are adjacent)(?: in (?:the )?\w+)?$"
        )
        .captures(text);
        let noun = found.and_then(|found| found.get(1).or(found.get(2)));
        let Some(value) = noun.and_then(|noun| self.value_for(noun.as_str())) else { return false };
        let mut rows =
            self.places(text).into_iter().filter_map(|it| it.strip_suffix("[i]").map(str::to_owned));
        rows.any(|row| self.line(&format!("{row}[i] != {value} or {row}[i + 1] != {value}")))
    }

    /// The spellings of each item of the array that `text` names, or of the only one.
    fn places(&self, text: &str) -> Vec<String> {
        let mut choices = [self.subjects.named_in(text), self.subjects.arguments()];
        choices.iter_mut().for_each(|choice| choice.retain(|it| it.kind != Kind::Number));
        match choices.iter().find(|choice| !choice.is_empty()).map(Vec::as_slice) {
            Some([only]) if only.kind == Kind::Text && only.item == only.path => {
                vec![format!("{}[i]", only.item)]
            }
            Some([only]) if only.kind == Kind::Texts => vec![format!("{}[j]", only.item), only.item.clone()],
            Some([only]) => vec![only.item.clone()],
            _ => Vec::new(),
        }
    }

    /// What an item must be to count as one of `things`.
    fn test_for(&self, things: &str) -> Option<String> {
        let test = match &self.unknown_words(&things.replace("non-", "non"))[..] {
            [word] if word == "negative" => "< 0",
            [word] if word == "positive" => "> 0",
            [word] if word == "nonnegative" => ">= 0",
            [word] if word == "odd" => "is odd",
            [word] if word == "even" => "is even",
            _ => return self.value_for(things).map(|value| format!("== {value}")),
        };
        Some(test.to_owned())
    }

    /// The one value that `things` spell, or that the prose ties to their words.
    fn value_for(&self, things: &str) -> Option<String> {
        let is_telling = |word: &&str| *word == "empty" || !self.unknown_words(word).is_empty();
        let clauses =
            || self.prose.iter().flat_map(|sentence| pattern!(r", |; | and | while | or ").split(sentence));
        // "If cell[i][j] == 1, the cell is water" has them in different clauses.
        let conditions = || self.prose.iter().copied().filter(|sentence| sentence.starts_with("If "));
        let meant = words(things).filter(is_telling).filter_map(|noun| {
            let about = |text: &&str| {
                words(text)
                    .any(|word| word.trim_end_matches('s').eq_ignore_ascii_case(noun.trim_end_matches('s')))
            };
            let quoted = format!("\"{noun}\"");
            let is_listed = self.facts.lines().iter().any(|line| line.contains(&quoted));
            is_listed
                .then_some(quoted)
                .or_else(|| only(clauses().filter(about).flat_map(literals)))
                .or_else(|| only(conditions().filter(about).flat_map(literals)))
        });
        let value = only(literals(things)).or_else(|| only(meant))?;
        let is_one = |place: &String| self.facts.fit(&format!("{place} != {value}")) != Fit::Unparsed;
        self.places(things)
            .iter()
            .chain(self.subjects.arguments().iter().map(|it| &it.item))
            .any(is_one)
            .then_some(value)
    }
}

fn literals(text: &str) -> impl Iterator<Item = String> {
    let found = pattern!(r"'.'|\B-\d\b|\b\d(?:s\b|\b(?:[^-]|$))").find_iter(text);
    found.map(|it| {
        it.as_str()
            .trim_end_matches(|c: char| !c.is_ascii_digit() && (c != '\'' || !it.as_str().starts_with('\'')))
            .to_owned()
    })
}

fn only(mut values: impl Iterator<Item = String>) -> Option<String> {
    values.next().filter(|first| values.all(|other| other == *first))
}
