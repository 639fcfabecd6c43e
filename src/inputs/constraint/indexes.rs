//! Respells a line's index names, such as the `r` and `c` of `grid[r][c]`, as `i`, `j` and `k`.

use super::rule::{Relation, WRITTEN_NAMES};
use super::syntax::{Clause, Kind, Node};

/// Other names in brackets, such as `n` or `root`, more likely stand for one position that the prose defines.
const INDEX_NAMES: [&str; 14] =
    ["r", "c", "u", "v", "x", "y", "z", "a", "b", "row", "col", "column", "idx", "index"];

/// `is_taken` tells the names of parameters, lengths and fields.
pub fn respell(clauses: &mut [Clause], is_taken: impl Fn(&str) -> bool) {
    // `grid[x][y] == 0` speaks of one cell. Read as every cell, it would say something else.
    if clauses.iter().any(|clause| fixes_an_item(&clause.fact)) {
        return;
    }
    let (mut indexes, mut used) = (Vec::new(), Vec::new());
    for clause in &mut *clauses {
        clause.fact.visit(&mut |node| match &node.kind {
            Kind::Index(_, index) => indexes.extend(
                index.name().filter(|name| !indexes.iter().any(|known| known == name)).map(str::to_owned),
            ),
            Kind::Name(name) => used.push(name.clone()),
            _ => {}
        });
    }
    let others = indexes.into_iter().filter(|name| INDEX_NAMES.contains(&name.as_str()) && !is_taken(name));
    let free =
        WRITTEN_NAMES.into_iter().filter(|name| !is_taken(name) && !used.iter().any(|used| used == name));
    for (old, new) in others.zip(free) {
        for clause in &mut *clauses {
            clause.fact.visit(&mut |node| {
                if node.name() == Some(&old) {
                    node.kind = Kind::Name(new.to_owned());
                }
            });
        }
    }
}

fn fixes_an_item(fact: &Node) -> bool {
    let Kind::Compare(left, Relation::Equal | Relation::Unequal, right) = &fact.kind else { return false };
    [(left, right), (right, left)]
        .iter()
        .any(|(item, value)| matches!(item.kind, Kind::Index(..)) && value.is_constant())
}
