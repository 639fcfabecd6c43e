//! Lays a table out as lines, so that no two cells run together.

use super::line::Line;

/// Its cells, each of some lines.
pub type Row = Vec<Vec<Line>>;

/// Stands between the cells of a row, as it does when a browser copies a table.
pub const CELL_BREAK: char = '\t';

pub fn lay_out(mut rows: Vec<Row>) -> Vec<Line> {
    for cell in rows.iter_mut().flatten() {
        while cell.pop_if(|last| last.raw.trim().is_empty()).is_some() {}
        cell.drain(..cell.iter().take_while(|line| line.raw.trim().is_empty()).count());
    }
    let (mut lines, mut header) = (Vec::new(), None);
    for row in rows {
        let texts: Vec<_> = row.iter().map(|cell| joined(cell)).collect();
        match &header {
            _ if heads_samples(&texts) || heads_calls(&texts) => header = Some(texts),
            Some(header) if header.len() == row.len() && heads_samples(header) => {
                lines.extend(sample(header, row));
            }
            Some(header) if header.len() == row.len() => lines.extend(call(header, &texts)),
            // A table that only arranges the page.
            _ if row.iter().any(|cell| cell.len() > 1) => lines.extend(row.into_iter().flatten()),
            _ => lines.push(Line::new(&texts.join(&CELL_BREAK.to_string()), false)),
        }
    }
    lines
}

/// Lays out the tables of Markdown, and those of samples that a browser copied as text.
pub fn in_text(text: &str) -> Vec<Line> {
    let cell = |text: &str| text.split("<br>").map(|line| Line::new(line.trim(), false)).collect::<Vec<_>>();
    let is_rule = |line: &&str| pattern!(r"^[\s|:]*-[\s|:-]*$").is_match(line) && line.contains('|');
    let (mut lines, mut rest) = (Vec::new(), text.lines().peekable());
    while let Some(line) = rest.next() {
        let tabbed: Vec<_> = line.split(CELL_BREAK).map(|cell| cell.trim().to_owned()).collect();
        if line.contains('|') && rest.next_if(is_rule).is_some() {
            let body = std::iter::from_fn(|| rest.next_if(|line| line.contains('|')));
            let row = |line: &str| {
                let line = line.trim().trim_matches('|').replace("\\|", "\0").replace('`', "");
                line.split('|').map(|text| cell(&text.replace('\0', "|"))).collect()
            };
            lines.extend(lay_out(std::iter::once(line).chain(body).map(row).collect()));
        } else if tabbed.len() == 2 && heads_samples(&tabbed) {
            let is_data = |line: &&str| !line.trim().is_empty() && !line.starts_with("Sample ");
            let body: Vec<_> = std::iter::from_fn(|| rest.next_if(is_data)).collect();
            let row = |text: &str| text.split(CELL_BREAK).map(|it| cell(&it.replace('\n', "<br>"))).collect();
            let mut rows = vec![row(line)];
            // A cell's own lines are copied as they are, so one tab in all means one row.
            match body.iter().filter(|line| line.contains(CELL_BREAK)).count() {
                1 => rows.push(row(&body.join("\n"))),
                _ => rows.extend(body.into_iter().map(row)),
            }
            lines.extend(lay_out(rows));
        } else {
            lines.push(Line::new(line, false));
        }
    }
    lines
}

fn joined(cell: &[Line]) -> String {
    cell.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// The label that a column of samples would have on a line of its own.
fn label(heading: &str) -> Option<&'static str> {
    let column = pattern!(
        r"(?i)^(?:sample |example |standard |expected )?(?:(input|stdin|\w+\.in)|(output|stdout|\w+\.out)|explanation|notes?|comments?)(?:\.txt)? *#?\d*:? *(?:copy)?$"
    );
    let found = column.captures(heading)?;
    Some(
        found
            .get(1)
            .map(|_| "Sample Input")
            .or(found.get(2).map(|_| "Sample Output"))
            .unwrap_or("Explanation"),
    )
}

fn heads_samples(texts: &[String]) -> bool {
    ["Sample Input", "Sample Output"]
        .iter()
        .all(|wanted| texts.iter().any(|text| label(text) == Some(wanted)))
}

/// A column for each argument, and the last for the answer.
fn heads_calls(texts: &[String]) -> bool {
    texts.split_last().is_some_and(|(last, names)| {
        pattern!(r"(?i)^(results?|returns?|answer|output|expected)$").is_match(last)
            && !names.is_empty()
            && names.iter().all(|name| pattern!(r"^[a-z]\w*$|^[A-Z]$").is_match(name))
    })
}

fn sample(header: &[String], row: Row) -> Vec<Line> {
    let mut lines = Vec::new();
    for (heading, cell) in header.iter().zip(row) {
        if let Some(label) = label(heading) {
            lines.push(Line::new(label, false));
            lines.extend(cell.into_iter().map(|line| Line { is_verbatim: true, ..line }));
        }
    }
    lines.push(Line::new("", false));
    lines
}

fn call(header: &[String], texts: &[String]) -> Vec<Line> {
    let Some((answer, values)) = texts.split_last() else { return Vec::new() };
    let arguments: Vec<_> =
        header.iter().zip(values).map(|(name, value)| format!("{name} = {value}")).collect();
    let lines = [format!("Example Input: {}", arguments.join(", ")), format!("Example Output: {answer}")];
    lines.iter().map(|line| Line::new(line, false)).collect()
}
