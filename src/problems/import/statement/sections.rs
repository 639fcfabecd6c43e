//! Splits a statement at its headings and labels.

use super::code;
use super::line::Line;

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
    pub blocks: Vec<Block>,
}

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
        let (mut in_examples, mut has_body) = (false, false);
        for line in lines {
            // Solutions are kept as they are.
            let pieces = if open.part == Part::End { vec![line] } else { split_at_labels(line) };
            for line in pieces {
                let Some((part, length)) = sections.opened_by(&line, &open, has_body) else {
                    open.lines.push(line);
                    continue;
                };
                let (heading, rest) = line.text.split_at(length);
                let is_labelled = pattern!(r"(?i)^(sample|example)|\d|copy").is_match(heading);
                in_examples |= part == Part::Example;
                has_body |= !matches!(part, Part::Prose | Part::Note);
                let is_sample = matches!(part, Part::Input | Part::Output) && (in_examples || is_labelled);
                let rest = match part {
                    Part::End => Some(line.clone()),
                    _ => Some(rest.trim()).filter(|rest| !rest.is_empty()).map(|rest| piece(&line, rest)),
                };
                let next = Block {
                    part,
                    heading: heading.trim().to_owned(),
                    is_sample,
                    is_inline: rest.is_some(),
                    lines: rest.into_iter().collect(),
                };
                sections.blocks.push(std::mem::replace(&mut open, next));
            }
        }
        sections.blocks.push(open);
        sections
    }

    pub fn of(&self, part: Part) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.part == part)
    }

    /// The block at this index, if it is of that part.
    pub fn at(&self, index: usize, part: Part) -> Option<&Block> {
        self.blocks.get(index).filter(|block| block.part == part)
    }

    /// Those that describe the task, or the form of its input and output.
    pub fn descriptions(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| block.is_prose() || block.is_format())
    }

    /// The part that `line` opens after the block `open`, and the length of its heading.
    fn opened_by(&self, line: &Line, open: &Block, has_body: bool) -> Option<(Part, usize)> {
        let found = heading(&line.text);
        if open.part == Part::End {
            // Some sites put a hint or a starter before the constraints.
            let is_first = self.of(Part::Constraints).next().is_none();
            return found.filter(|(part, _)| *part == Part::Constraints && is_first);
        }
        let has_data = open.lines.iter().any(|line| !line.text.is_empty());
        let follows_gap = open.lines.last().is_some_and(|last| last.text.is_empty());
        let is_data = open.is_sample && (open.part == Part::Input || !has_data);
        let may_end = has_body && !is_data;
        let starts_solutions = || {
            let has_example = open.part == Part::Output || self.of(Part::Output).next().is_some();
            let is_apart = !open.is_sample || (follows_gap && !line.is_verbatim);
            may_end && has_example && is_apart && code::starts_listing(line)
        };
        match found {
            Some((Part::End, _)) if !may_end => None,
            None => starts_solutions().then_some((Part::End, 0)),
            found => found,
        }
    }
}

fn piece(line: &Line, text: &str) -> Line {
    Line { text: text.trim().to_owned(), raw: text.trim().to_owned(), ..*line }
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
pub fn heading(text: &str) -> Option<(Part, usize)> {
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
                r"(?i)^(?:solutions?|editorial|hints?|topics|similar questions|starter code|code|approach(?:es)?|intuition|discussions?|comments|related (?:topics|problems|articles)|company tags|topic tags) *\(?\d*\)?:?$|^(?:solution|approach|method) #?\d+ *[:.-]|^(?:\[?(?:naive|expected|better|optimal|brute force) (?:approach|solution))"
            ),
        ),
        (Part::End, pattern!(r"^Seen this question in a real interview|^(?:©|Copyright )")),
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
