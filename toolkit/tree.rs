//! Binary trees for generators.

use std::collections::VecDeque;

/// Node 0 is the root. A new tree numbers its nodes in preorder, and all its values are 0.
#[derive(Clone, Default)]
pub struct Tree {
    pub values: Vec<i64>,
    pub children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// `left_share` is told how many nodes lie below a node, and says how many of them go to its left.
    pub fn split(size: usize, mut left_share: impl FnMut(usize) -> usize) -> Self {
        let mut tree = Self::default();
        let mut waiting = vec![(size, None)];
        while let Some((size, place)) = waiting.pop() {
            if size > 0 {
                let (node, left) = (tree.add(place, 0), left_share(size - 1));
                waiting.extend([(size - 1 - left, Some((node, 1))), (left, Some((node, 0)))]);
            }
        }
        tree
    }

    /// A chain to one side, a zigzag, a spine with twigs, an even tree, or a bushy one.
    pub fn random(size: usize, below: &mut impl FnMut(usize) -> usize) -> Self {
        let style = below(8);
        Self::split(size, |rest| match style {
            0 => 0,
            1 => rest,
            2 => rest * below(2),
            3 => [below(3).min(rest), rest.saturating_sub(below(3))][below(2)],
            4 => (rest + below(2)) / 2,
            _ => below(rest + 1),
        })
    }

    /// Adds a leaf at `place`, which is its parent and its side: 0 for the left, 1 for the right.
    pub fn add(&mut self, place: Option<(usize, usize)>, value: i64) -> usize {
        let node = self.values.len();
        self.values.push(value);
        self.children.push([None; 2]);
        if let Some((parent, side)) = place {
            self.children[parent][side] = Some(node);
        }
        node
    }

    /// The nodes of the subtree at `top`, from left to right.
    pub fn inorder(&self, top: usize) -> Vec<usize> {
        let (mut order, mut above) = (Vec::new(), Vec::new());
        let mut next = (top < self.values.len()).then_some(top);
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.children[node][0];
            }
            let Some(node) = above.pop() else { return order };
            order.push(node);
            next = self.children[node][1];
        }
    }

    /// The subtree at `top`, level by level as a case writes it.
    pub fn text(&self, top: usize) -> String {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([(top < self.values.len()).then_some(top)]);
        while let Some(node) = queue.pop_front() {
            items.push(node.map_or("null".to_owned(), |node| self.values[node].to_string()));
            queue.extend(node.iter().flat_map(|&node| self.children[node]));
        }
        format!("[{}]", items.join(",").trim_end_matches([',', 'n', 'u', 'l']))
    }
}
