//! Splits a statement at its headings and labels.

use super::markup::Line;
use crate::problems::Difficulty;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Prose,
    Example,
    Input,
    Output,
    Explanation,
    Constraints,
    Note,
    FollowUp,
    /// Solutions, hints and the rest of the page.
    End,
}

pub struct Block {
    pub part: Part,
    /// Empty for the first block.
    pub heading: String,
    /// Whether an input or output is an example's, rather than the description of a format.
    pub is_sample: bool,
    /// Whether its text starts on the heading's own line.
    pub is_inline: bool,
    /// Starting with whatever follows the heading on its line.
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub struct Sections {
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub blocks: Vec<Block>,
}

/// How far down a title or a difficulty may stand.
const HEAD_LINES: usize = 10;

impl Block {
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    /// Whether it tells the form of the input or the output, as a contest's statement does.
    pub fn is_format(&self) -> bool {
        matches!(self.part, Part::Input | Part::Output) && !self.is_sample
    }

    /// Whether it describes the task, rather than shows an example or a solution.
    pub fn is_prose(&self) -> bool {
        matches!(self.part, Part::Prose | Part::Note)
    }
}

impl Sections {
    pub fn split(lines: Vec<Line>) -> Self {
        let mut sections = Self::default();
        let mut open = Block {
            part: Part::Prose,
            heading: String::new(),
            is_sample: false,
            is_inline: false,
            lines: Vec::new(),
        };
        let (mut in_examples, mut has_body, mut seen) = (false, false, 0);
        for line in lines.into_iter().flat_map(split_at_labels) {
            seen += usize::from(!line.text.is_empty());
            let is_in_data = open.is_sample && open.lines.last().is_none_or(|last| !last.text.is_empty());
            let found = heading(&line.text).filter(|_| open.part != Part::End).filter(|(part, _)| {
                *part != Part::End || (has_body && !(is_in_data && open.lines.is_empty()))
            });
            let Some((part, length)) = found else {
                if has_body || seen > HEAD_LINES || !sections.takes_as_head(&line.text, seen) {
                    open.lines.push(line);
                }
                continue;
            };
            let (heading, rest) = line.text.split_at(length);
            let is_labelled = pattern!(r"(?i)^(sample|example)|\d|copy").is_match(heading);
            in_examples |= part == Part::Example;
            has_body |= !matches!(part, Part::Prose | Part::Note);
            let is_sample = matches!(part, Part::Input | Part::Output) && (in_examples || is_labelled);
            let rest = Some(rest.trim()).filter(|rest| !rest.is_empty()).map(|rest| piece(&line, rest));
            let next = Block {
                part,
                heading: heading.trim().to_owned(),
                is_sample,
                is_inline: rest.is_some(),
                lines: rest.into_iter().collect(),
            };
            sections.blocks.push(std::mem::replace(&mut open, next));
        }
        sections.blocks.push(open);
        sections
    }

    pub fn of(&self, part: Part) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.part == part)
    }

    /// Takes the title, the difficulty and the page's buttons. `number` counts the lines with text.
    fn takes_as_head(&mut self, text: &str, number: usize) -> bool {
        if let Some(found) =
            pattern!(r"^(?:Difficulty:? *)?(Easy|Medium|Hard)(?:$|[A-Z]| *[^\w ])").captures(text)
        {
            self.difficulty = difficulty(&found[1]);
            return true;
        }
        let is_title = number == 1
            && (1..100).contains(&text.len())
            && !text.ends_with(['.', ':', ','])
            && !pattern!(r"^(Given|You|Write|Return) .* .* .* |\(.*:").is_match(text);
        if is_title {
            self.title = Some(pattern!(r"^\d+\. +| *🔒$").replace_all(text, "").into_owned());
        }
        is_title
            || pattern!(r"(?i)^(solved|attempted|topics|companies|hints?|premium lock icon|editorial|solutions|submissions|中文文档)$")
                .is_match(text)
    }
}

pub fn difficulty(word: &str) -> Option<Difficulty> {
    clap::ValueEnum::from_str(word, true).ok()
}

fn piece(line: &Line, text: &str) -> Line {
    Line { text: text.trim().to_owned(), raw: text.trim().to_owned(), is_verbatim: line.is_verbatim }
}

/// Puts each label of `Input: n = 1 Output: 2` on a line of its own.
fn split_at_labels(line: Line) -> Vec<Line> {
    let label = pattern!(
        r#""[^"]*"|(?:Sample |Expected |Example )?(?:Input|Output|Explanation|Constraints|Example \d+) ?:"#
    );
    let labels =
        label.find_iter(&line.text).filter(|found| found.start() > 0 && !found.as_str().starts_with('"'));
    let mut cuts: Vec<_> = labels.map(|found| found.start()).collect();
    if cuts.is_empty() {
        return vec![line];
    }
    cuts.insert(0, 0);
    cuts.push(line.text.len());
    cuts.windows(2).map(|cut| piece(&line, &line.text[cut[0]..cut[1]])).collect()
}

/// The part that a line opens, and the length of its heading.
fn heading(text: &str) -> Option<(Part, usize)> {
    let patterns = [
        (Part::Input, pattern!(r"(?i)^sample input \d+\s+sample output \d+$")),
        (
            Part::Input,
            pattern!(r"(?i)^(?:sample |example )?input(?: for custom testing)? *#?\d* *(?:copy)?(?: *:|$)"),
        ),
        (Part::Output, pattern!(r"(?i)^(?:sample |example |expected )?output *#?\d* *(?:copy)?(?: *:|$)")),
        (Part::Input, pattern!(r"^(Input) *(?:\[|\w+ = )")),
        (Part::Output, pattern!(r#"^(Output) *(?:[\["]|-?\d+$|true$|false$)"#)),
        (Part::Example, pattern!(r"(?i)^(?:examples?|samples?|(?:sample|test) case) *#?\d* *(?:[:.]|$)")),
        (Part::Explanation, pattern!(r"(?i)^explanation *#?\d* *(?::|$)")),
        (
            Part::Constraints,
            pattern!(r"(?i)^(?:(?:input |guaranteed )?constraints?|limits|restrictions) *(?::|$)"),
        ),
        (Part::Note, pattern!(r"(?i)^notes? *(?::|$)")),
        (Part::FollowUp, pattern!(r"(?i)^follow[- ]?up\b:?")),
        (
            Part::End,
            pattern!(
                r"(?i)^(?:solutions?|editorial|hints?|topics|similar questions|starter code|code) *\d*:?$"
            ),
        ),
        (Part::End, pattern!(r"^Seen this question in a real interview")),
        (
            Part::Prose,
            pattern!(
                r"(?i)^(?:description|problem(?: statement| description)?|task|function(?: description| signature)?|signature|returns?|(?:in|out)put (?:format.*|specification)|custom judge):?$"
            ),
        ),
    ];
    // Most lines are long sentences, and a heading ends early.
    let start = &text[..text.floor_char_boundary(80)];
    patterns.into_iter().find_map(|(part, pattern)| {
        let found = pattern.captures(start)?;
        Some((part, found.get(1).or(found.get(0))?.end()))
    })
}
