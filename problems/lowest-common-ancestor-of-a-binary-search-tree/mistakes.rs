//! The usual mistakes, each as one departure from the same walk.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    AssumesPIsSmaller,
    NeedsAProperAncestor,
    TakesOneStep,
    ProductOverflows,
}

fn solve(mut root: Tree, p: Tree, q: Tree, slip: Slip) -> Tree {
    let (p, q, mut parent) = (p?.borrow().val, q?.borrow().val, None);
    loop {
        let TreeNode { val, left, right } = root.as_ref()?.borrow().clone();
        let stops = match slip {
            Slip::AssumesPIsSmaller => p <= val && val <= q,
            Slip::ProductOverflows => (val - p).wrapping_mul(val - q) <= 0,
            Slip::NeedsAProperAncestor if val == p || val == q => return parent.or(root),
            Slip::TakesOneStep if parent.is_some() => true,
            _ => p.min(q) <= val && val <= p.max(q),
        };
        if stops {
            return root;
        }
        parent = mem::replace(&mut root, if q < val { left } else { right });
    }
}

fn assumes_p_is_smaller(root: Tree, p: Tree, q: Tree) -> Tree {
    solve(root, p, q, Slip::AssumesPIsSmaller)
}

fn needs_a_proper_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
    solve(root, p, q, Slip::NeedsAProperAncestor)
}

fn takes_one_step(root: Tree, p: Tree, q: Tree) -> Tree {
    solve(root, p, q, Slip::TakesOneStep)
}

fn product_overflows(root: Tree, p: Tree, q: Tree) -> Tree {
    solve(root, p, q, Slip::ProductOverflows)
}
