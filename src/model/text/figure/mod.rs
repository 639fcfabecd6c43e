//! Figures for a terminal. It cannot play steps, so it shows the first state, with each step's number where it leads.

mod canvas;
mod linked;
mod plots;
#[cfg(test)]
mod tests;

use canvas::{Canvas, Items};

use super::page::{DIM, Page};
use crate::model::figure::{Drawing, Figure, Shape};

const INDENT: usize = 2;
const USUAL_WIDTH: usize = 100;

/// Each figure after an empty line. One that is wider than the page is left out, since broken lines would mislead.
pub fn write(page: &mut Page, Drawing { picture, figures }: &Drawing) {
    if let Some(picture) = picture {
        page.end().picture(INDENT, picture);
        return;
    }
    for figure in figures {
        let Some(canvas) = draw(figure) else { continue };
        if INDENT + canvas.width() > page.width.unwrap_or(USUAL_WIDTH) {
            continue;
        }
        page.end();
        figure.name.iter().for_each(|name| _ = page.note(DIM, INDENT, name));
        page.picture(INDENT, &canvas.picture());
        let notes = [legend(figure), figure.caption.clone().unwrap_or_default()];
        notes.iter().filter(|note| !note.is_empty()).for_each(|note| _ = page.note(DIM, INDENT, note));
    }
}

fn draw(figure: &Figure) -> Option<Canvas> {
    let items = Items(figure);
    Some(match &figure.shape {
        Shape::Grid { rows, origin, block } => plots::grid(items, rows, *origin, *block),
        Shape::Tree { nodes, children } => linked::tree(&items.all(nodes), children),
        Shape::List { nodes, cycle, links } => linked::list(&items.all(nodes), *cycle, links),
        Shape::Graph { nodes, edges, directed } => linked::graph(items, nodes, edges, *directed),
        Shape::Intervals { intervals } => plots::intervals(items, intervals),
        Shape::Bars { heights } => plots::bars(items, heights),
        Shape::Text { .. } => return None,
    })
}

fn legend(figure: &Figure) -> String {
    let mut entries = Vec::new();
    for mark in Items(figure).marks() {
        let entry = mark.note.as_ref().map(|note| format!("{} {note}", canvas::sign(mark)));
        entries.extend(entry.filter(|entry| !entries.contains(entry)));
    }
    entries.extend(
        figure.steps.iter().skip(1).any(|step| step.at.is_some()).then(|| "1, 2, … the steps".to_owned()),
    );
    entries.join("  ")
}
