//! Hangs the items of a row on a binary tree, from left to right.

use std::ops::Range;

use crate::inputs::constraint::rule::TreeShape;
use crate::inputs::constraint::structure::Tree;
use crate::model::Value;

/// Chooses how many of a subtree's other nodes go left, given how many there are and which counts are allowed.
pub type Split<'s> = &'s mut dyn FnMut(usize, Range<usize>) -> Option<usize>;

pub fn tree(values: &[i64], is_nary: bool, height: i128, split: Split) -> Option<Value> {
    let mut tree =
        Tree { is_nary, root: None, values: values.to_vec(), children: vec![[None; 2]; values.len()] };
    let mut pending = vec![(0..values.len(), height, None::<(usize, usize)>)];
    while let Some((nodes, height, place)) = pending.pop() {
        let Some(others) = nodes.len().checked_sub(1) else { continue };
        let room = if height > 40 { others } else { others.min((1 << (height - 1).max(0)) - 1) };
        let counts = match (is_nary, place) {
            // The root has no siblings, and they add nothing to the height.
            (true, None) => others..others + 1,
            (true, _) => 0..if height > 1 { others + 1 } else { 1 },
            _ => others - room..room + 1,
        };
        let node = nodes.start + split(others, Some(counts).filter(|counts| !counts.is_empty())?)?;
        *place.map_or(&mut tree.root, |(parent, side)| &mut tree.children[parent][side]) = Some(node);
        pending.push((node + 1..nodes.end, height - i128::from(!is_nary), Some((node, 1))));
        pending.push((nodes.start..node, height - 1, Some((node, 0))));
    }
    Some(tree.write())
}

/// A [`Split`] that keeps to `shape`.
pub fn shaped_split(shape: TreeShape, others: usize, counts: Range<usize>, split: Split) -> Option<usize> {
    if others == 0 {
        return Some(0);
    }
    if shape == TreeShape::Full {
        // Both sides have an odd number of nodes, so the choice is one of pairs.
        let pairs = Some(counts.start / 2..counts.end / 2).filter(|pairs| !pairs.is_empty())?;
        return Some(2 * split((others / 2).checked_sub(1)?, pairs)? + 1);
    }
    let half_level = 1 << ((others + 1).ilog2() - 1);
    Some((2 * half_level - 1).min(others + 1 - half_level)).filter(|left| counts.contains(left))
}
