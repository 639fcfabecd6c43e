//! Steps that take nodes out of a tree. Each keeps the order of the rest, so a search tree stays one.

use std::ops::Range;

use super::current::{Candidates, Current};
use super::cut::runs;
use crate::inputs::constraint::structure::Tree;
use crate::model::Value;

const MAX_PLACES: usize = 100;

pub fn prunings<'s>(current: &'s Current) -> Candidates<'s> {
    let trees = current.nested(MAX_PLACES).into_iter().filter(|place| place.ty.is_tree());
    Box::new(trees.flat_map(move |place| {
        let tree = Tree::read(&place.ty, current.at(&place).as_list().unwrap_or_default());
        let nodes = tree.values.len();
        let roots = [nodes / 2, 1, 2].into_iter().filter(move |&root| 0 < root && root < nodes);
        let subtrees: Vec<_> = roots.map(|root| Tree { root: Some(root), ..tree.clone() }.write()).collect();
        let spliced = runs(nodes)
            .flat_map(|run| [(run.clone(), 0), (run, 1)])
            .map(move |(run, side)| without(&tree, run, side));
        subtrees.into_iter().chain(spliced).map(move |smaller| current.replaced(&place, None, smaller))
    }))
}

/// The tree with each node of `run` replaced by a child: the one on `side`, if it has both.
fn without(tree: &Tree, run: Range<usize>, side: usize) -> Value {
    let mut replacements: Vec<_> = (0..tree.values.len()).map(Some).collect();
    // Children have higher numbers than their parents, so theirs are known first.
    for node in run.rev() {
        let children = tree.children[node].map(|child| child.and_then(|child| replacements[child]));
        replacements[node] = children[side].or(children[1 - side]);
    }
    let replaced = |node: Option<usize>| node.and_then(|node| replacements[node]);
    let children = tree.children.iter().map(|pair| pair.map(replaced)).collect();
    Tree { root: replaced(tree.root), values: tree.values.clone(), children, ..*tree }.write()
}
