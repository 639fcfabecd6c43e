//! Field names that a constraint cannot define: those of each kind of query, and those that two arrays share.

use regex_lite::Captures;

use super::layout::{Fields, definitions};
use super::phrases::Kind;
use super::reader::Reader;
use super::subjects::Subjects;

/// A comparison of longer lists than this comes to is left unread.
const MAX_CHAINS: usize = 32;

/// The rows of `texts` that start with their kind, and those whose names an earlier array has taken.
pub fn find(texts: &[&str], subjects: &Subjects) -> Vec<Fields> {
    let mut tables = subjects.arguments();
    tables.retain(|it| matches!(it.kind, Kind::Table | Kind::Rows));
    let is_table = |name: &str| tables.iter().any(|it| it.name == name);
    let split = |names: &str| names.split(',').map(|name| name.trim().to_owned()).collect::<Vec<_>>();
    let mut found = Vec::new();
    for row in texts.iter().flat_map(|text| tagged_row().captures_iter(text)) {
        let table = row.get(1).map(|it| it.as_str()).or(tables.last().map(|it| it.name.as_str()));
        let tag = Some(row[3].to_owned());
        found.extend(table.filter(|it| is_table(it)).map(|it| Fields {
            table: it.to_owned(),
            tag,
            names: split(&row[2]),
        }));
    }
    // `[1, n]` alone is a range.
    if !found.iter().any(|it| it.tag.as_deref() == Some("2") && it.table == found[0].table)
        || found.iter().all(|it| it.tag == found[0].tag)
    {
        found.clear();
    }
    let mut owners: Vec<Fields> = Vec::new();
    for row in
        texts.iter().flat_map(|text| definitions(text)).filter(|it| it.get(2).is_some() && is_table(&it[1]))
    {
        let fields = Fields { table: row[1].to_owned(), tag: None, names: split(&row[3]) };
        let shares = |known: &Fields| {
            known.table != fields.table && known.names.iter().any(|it| fields.names.contains(it))
        };
        if owners.iter().any(shares) { &mut found } else { &mut owners }.push(fields);
    }
    found
}

fn tagged_row() -> &'static regex_lite::Regex {
    pattern!(r"(?:(\w+)\[\w\] ==? |^|(?:or|type|form|:) )\[((\d)(?:, ?[A-Za-z][\w']*)+)\]")
}

fn name() -> &'static regex_lite::Regex {
    pattern!(r"\.?[A-Za-z_][\w']*(\[[a-z]\])*")
}

/// `1 <= a, b <= n` as `1 <= a <= n` and `1 <= b <= n`. There are none if the line is no plain comparison.
pub fn chains(line: &str) -> Vec<String> {
    let line = line.trim_end_matches('.');
    let relation = pattern!(r" ?(?:[<>=!]=|[<>≤≥]) ?");
    if !relation.is_match(line) || pattern!(r"[\w\]] [A-Za-z]").is_match(line) {
        return Vec::new();
    }
    let mut chains = vec![String::new()];
    let relations = relation.find_iter(line).map(|it| it.as_str()).chain([""]);
    for (side, relation) in relation.split(line).zip(relations) {
        let terms: Vec<_> =
            if side.contains('(') { vec![side] } else { side.split(',').map(str::trim).collect() };
        if chains.len() * terms.len() > MAX_CHAINS {
            return Vec::new();
        }
        chains = chains
            .iter()
            .flat_map(|start| terms.iter().map(move |term| format!("{start}{term}{relation}")))
            .collect();
    }
    chains
}

impl Fields {
    /// What `chain` says of these rows, if it names any of their fields.
    fn spelled(&self, chain: &str) -> Option<String> {
        let place = |found: &Captures| match self.names.iter().position(|name| *name == found[0]) {
            Some(at) => format!("{}[i][{at}]", self.table),
            None => found[0].to_owned(),
        };
        let line = name().replace_all(chain, place);
        (line != chain).then(|| self.guarded(&line))
    }

    fn guarded(&self, line: &str) -> String {
        match &self.tag {
            Some(tag) => format!("if {}[i][0] == {tag} then {line}", self.table),
            None => line.to_owned(),
        }
    }
}

impl Reader<'_> {
    pub fn has_kinds_of_rows(&self) -> bool {
        self.fields.iter().any(|it| it.tag.is_some())
    }

    /// Adds the lengths and kinds of the rows. If the examples deny them, the names were no fields.
    pub fn adopt(&mut self, found: Vec<Fields>) {
        let mut lines = Vec::new();
        for fields in &found {
            let (table, kinds) = (&fields.table, found.iter().filter(|it| it.table == fields.table));
            if fields.tag.is_some() {
                let mut tags: Vec<_> = kinds.clone().filter_map(|it| it.tag.as_deref()).collect();
                tags.sort_unstable();
                tags.dedup();
                let widths = kinds.map(|it| it.names.len());
                let (least, most) = (widths.clone().min().unwrap_or(0), widths.max().unwrap_or(0));
                lines.push(format!("{table}[i].length in [{least}, {most}]"));
                lines.push(format!("{table}[i][0] in {{{}}}", tags.join(", ")));
            }
            lines.push(fields.guarded(&format!("{table}[i].length == {}", fields.names.len())));
        }
        if self.attempt(|reader| lines.iter().all(|line| reader.line(line))) {
            self.fields = found;
        }
    }

    /// Reads a listed line that names such fields, once for each kind of row that has them.
    pub fn line_on_fields(&mut self, line: &str) -> bool {
        let is_definition = definitions(line)
            .any(|row| self.fields.iter().any(|it| it.table == row[1]) && row[0].len() + 1 >= line.len());
        let rest = tagged_row().replace_all(line, "");
        if is_definition || (self.has_kinds_of_rows() && rest != line && self.unknown_words(&rest).is_empty())
        {
            return true;
        }
        let chains = chains(line);
        !chains.is_empty()
            && chains.iter().all(|chain| {
                let spelled: Vec<_> = self.fields.iter().filter_map(|it| it.spelled(chain)).collect();
                if spelled.is_empty() { self.line(chain) } else { spelled.iter().all(|line| self.line(line)) }
            })
    }

    /// A line on the fields of one array may be meant for those of the same names too, so it is wherever the examples agree.
    pub fn share_with_fields(&mut self, line: &str) {
        for chain in chains(line) {
            for line in Vec::from_iter(self.fields.iter().filter_map(|it| it.spelled(&chain))) {
                self.line(&line);
            }
        }
    }

    /// The terms of a comparison that nothing defines.
    pub fn unknown_terms<'t>(&self, chain: &'t str) -> Vec<&'t str> {
        let is_unknown = |found: &regex_lite::Match| {
            let start = found.as_str().split('[').next().unwrap_or_default();
            !start.starts_with('.')
                && !chain[found.end()..].starts_with('(')
                && !["i", "j", "Node"].contains(&start)
                && self.subjects.named_in(start).is_empty()
                && self.facts.lines().iter().all(|line| !super::words::has_word(line, start))
        };
        name().find_iter(chain).filter(is_unknown).map(|found| found.as_str()).collect()
    }
}
