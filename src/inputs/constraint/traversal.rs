//! Arrays that list the distinct values of one binary tree, each in its own order.

use std::collections::HashMap;

/// Where a node stands beside its subtrees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Traversal {
    Pre,
    In,
    Post,
}

impl Traversal {
    /// The one that a name such as `preorder` or `in_order` starts with.
    pub fn named(name: &str) -> Option<Self> {
        let starts = [("pre", Self::Pre), ("in", Self::In), ("post", Self::Post)];
        starts.into_iter().find(|(start, _)| name.starts_with(start)).map(|(_, traversal)| traversal)
    }
}

/// Whether some binary tree has both lists, which hold the same distinct values.
pub fn agree(first: (Traversal, &[i64]), second: (Traversal, &[i64])) -> bool {
    // Read backwards, a postorder is the preorder of the mirrored tree.
    let backwards = |items: &[i64]| items.iter().rev().copied().collect::<Vec<_>>();
    match (first, second) {
        ((Traversal::Pre, pre), (Traversal::In, middle)) => is_popped(pre, middle),
        ((Traversal::Post, post), (Traversal::In, middle)) => is_popped(&backwards(post), &backwards(middle)),
        ((Traversal::Pre, pre), (Traversal::Post, post)) => has_two_children_at_most(pre, post),
        ((Traversal::In | Traversal::Post, _), (Traversal::Pre | Traversal::Post, _))
            if first.0 != second.0 =>
        {
            agree(second, first)
        }
        _ => first.1 == second.1,
    }
}

/// Whether a stack that takes `pushed` in order can give `popped`.
fn is_popped(pushed: &[i64], popped: &[i64]) -> bool {
    let (mut stack, mut next) = (Vec::new(), 0);
    for &value in pushed {
        stack.push(value);
        while stack.pop_if(|top| popped.get(next) == Some(top)).is_some() {
            next += 1;
        }
    }
    stack.is_empty() && next == popped.len()
}

fn has_two_children_at_most(pre: &[i64], post: &[i64]) -> bool {
    let (mut stack, mut next, mut children) = (Vec::new(), 0, HashMap::new());
    for &value in pre {
        *children.entry(stack.last().copied()).or_insert(0) += 1;
        stack.push(value);
        while stack.pop_if(|top| post.get(next) == Some(top)).is_some() {
            next += 1;
        }
    }
    let has_room = |(parent, count): (&Option<i64>, &usize)| *count <= 1 + usize::from(parent.is_some());
    stack.is_empty() && next == post.len() && children.iter().all(has_room)
}
