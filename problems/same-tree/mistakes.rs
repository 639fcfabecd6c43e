//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    OneSideIsEnough,
    StopsAtEitherEnd,
    ComparesOnlyShapes,
}

fn same(p: &Tree, q: &Tree, slip: Slip) -> bool {
    let (Some(p), Some(q)) = (p, q) else {
        return p.is_none() && q.is_none() || slip == Slip::StopsAtEitherEnd;
    };
    let (p, q) = (p.borrow(), q.borrow());
    let (left, right) = (same(&p.left, &q.left, slip), same(&p.right, &q.right, slip));
    (p.val == q.val || slip == Slip::ComparesOnlyShapes)
        && if slip == Slip::OneSideIsEnough { left || right } else { left && right }
}

fn one_side_is_enough(p: Tree, q: Tree) -> bool {
    same(&p, &q, Slip::OneSideIsEnough)
}

fn stops_at_either_end(p: Tree, q: Tree) -> bool {
    same(&p, &q, Slip::StopsAtEitherEnd)
}

fn compares_only_shapes(p: Tree, q: Tree) -> bool {
    same(&p, &q, Slip::ComparesOnlyShapes)
}

fn values(root: &Tree, is_inorder: bool) -> Vec<i32> {
    let Some(node) = root else { return Vec::new() };
    let node = node.borrow();
    let mut listed = values(&node.left, is_inorder);
    listed.insert(if is_inorder { listed.len() } else { 0 }, node.val);
    [listed, values(&node.right, is_inorder)].concat()
}

fn compares_only_values(p: Tree, q: Tree) -> bool {
    values(&p, false) == values(&q, false)
}

fn compares_only_inorder(p: Tree, q: Tree) -> bool {
    values(&p, true) == values(&q, true)
}
