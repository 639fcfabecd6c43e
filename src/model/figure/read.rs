//! Reads what a problem's `picture` program gave: a figure in JSON, or text.

use serde::Deserialize;

use super::{Drawing, Figure, Shape};
use crate::model::picture::Picture;

#[derive(Deserialize)]
struct Given {
    text: Option<String>,
    #[serde(flatten)]
    figure: Figure,
}

impl Drawing {
    /// A figure that is too large to read is left out. An error says what is wrong with a malformed one.
    pub fn read(output: &str) -> Result<Self, String> {
        // A text may start with a brace too, as a drawn set does.
        if !(output.trim_start().starts_with('{') && output.contains("\"kind\"")) {
            let picture = Picture::parse(output);
            let text = Shape::Text { rows: picture.shown_rows().to_vec() };
            let figures = Vec::from_iter((!output.trim().is_empty()).then(|| Figure::new(text)));
            return Ok(Self { picture: Some(picture), figures });
        }
        let Given { text, figure } = serde_json::from_str(output).map_err(|error| error.to_string())?;
        if let Some(flaw) = figure.shape.flaw() {
            return Err(flaw.to_owned());
        }
        let marked = figure.marks.iter().map(|mark| ("mark", mark.at));
        let mut positions = marked.chain(figure.steps.iter().filter_map(|step| Some(("step", step.at?))));
        if let Some((what, at)) = positions.find(|(_, at)| !figure.shape.has(*at)) {
            return Err(format!("a {what} is at {}, where the figure has no item", serde_json::json!(at)));
        }
        let figures = Vec::from_iter(Some(figure).filter(Figure::is_readable));
        Ok(Self { picture: text.as_deref().map(Picture::parse), figures })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_malformed_figure_says_what_is_wrong() {
        for (fields, said) in [
            (r#""kind": "pie""#, "unknown variant `pie`"),
            (r#""kind": "bars""#, "missing field `heights`"),
            (r#""kind": "bars", "heights": [1], "mark": []"#, "unknown field `mark`"),
            (r#""kind": "bars", "heights": [1],"#, "trailing comma"),
            (r#""kind": "bars", "heights": [-1]"#, "negative"),
            (r#""kind": "bars", "heights": [1], "marks": [{"at": 1}]"#, "a mark is at 1,"),
            (r#""kind": "bars", "heights": [1], "marks": [{"at": -1}]"#, "`at` is an index"),
            (r#""kind": "grid", "rows": [[1]], "steps": [{"at": [0, 1]}]"#, "a step is at [0,1],"),
            (r#""kind": "grid", "rows": [[1], []]"#, "differ in length"),
            (r#""kind": "tree", "nodes": [1, 2], "children": [[1], [0]]"#, "one tree"),
            (r#""kind": "tree", "nodes": [1, 2], "children": [[], []]"#, "one tree"),
            (r#""kind": "list", "nodes": [1], "cycle": 1"#, "no index"),
            (r#""kind": "graph", "nodes": [1], "edges": [{"from": 0, "to": 1}]"#, "no index"),
            (r#""kind": "intervals", "intervals": [[2, 1]]"#, "ends before"),
        ] {
            let error = Drawing::read(&format!("{{{fields}}}")).unwrap_err();
            assert!(error.contains(said), "{fields}: {error}");
        }
    }

    #[test]
    fn a_text_that_starts_with_a_brace_stays_text() {
        let drawing = Drawing::read("{1, 2}").unwrap();
        assert_eq!(drawing.picture.unwrap().plain_text(), "{1, 2}");
        assert!(matches!(drawing.figures[0].shape, Shape::Text { .. }));
    }
}
