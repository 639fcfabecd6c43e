//! A picture of an input as data, which the terminal and the page each draw in their own way.

mod read;
mod shape;

use serde::{Deserialize, Serialize, Serializer};

pub use shape::{Edge, Label, Position, Shape};

use super::picture::Picture;

/// All that is drawn of one input.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Drawing {
    /// The text that the problem's own program gave. A terminal shows it in place of the figures.
    #[serde(serialize_with = "as_plain_text")]
    pub picture: Option<Picture>,
    pub figures: Vec<Figure>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Figure {
    /// The parameter that it shows.
    pub name: Option<String>,
    #[serde(flatten)]
    pub shape: Shape,
    pub caption: Option<String>,
    #[serde(default)]
    pub marks: Vec<Mark>,
    /// The first is the state before anything happens.
    #[serde(default)]
    pub steps: Vec<Step>,
    /// The symbol that walks the steps.
    pub piece: Option<String>,
}

/// An item that is pointed out.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub at: Position,
    #[serde(default)]
    pub label: Label,
    #[serde(default)]
    pub tone: Tone,
    /// What the legend says of it.
    pub note: Option<String>,
    /// The first step that shows it.
    #[serde(default)]
    pub from: usize,
    /// The first step that no longer does.
    pub until: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Accent,
    Good,
    Bad,
    Notice,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Where the piece stands. None while it is out of sight.
    pub at: Option<Position>,
    #[serde(default)]
    pub caption: String,
}

impl Figure {
    pub fn new(shape: Shape) -> Self {
        Self { name: None, shape, caption: None, marks: Vec::new(), steps: Vec::new(), piece: None }
    }

    pub fn mark(&mut self, item: usize, label: &str, tone: Tone) {
        let (at, label) = (Position::Item(item), Label(label.to_owned()));
        self.marks.push(Mark { at, label, tone, note: None, from: 0, until: None });
    }

    /// Whether there is something to see, and little enough of it to take in.
    pub fn is_readable(&self) -> bool {
        self.shape.is_readable() && self.marks.len() <= 1000 && self.steps.len() <= 500
    }
}

fn as_plain_text<S: Serializer>(picture: &Option<Picture>, out: S) -> Result<S::Ok, S::Error> {
    picture.as_ref().map(Picture::plain_text).serialize(out)
}
