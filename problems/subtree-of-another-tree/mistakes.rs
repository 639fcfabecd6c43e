//! The usual mistakes.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    AllowsMoreBelow,
    TrustsTheFirstEqualValue,
    SkipsTheRoot,
}

fn same(tree: &Tree, wanted: &Tree, slip: Slip) -> bool {
    let (Some(own), Some(other)) = (tree, wanted) else {
        return wanted.is_none() && (tree.is_none() || slip == Slip::AllowsMoreBelow);
    };
    let (own, other) = (own.borrow(), other.borrow());
    own.val == other.val && same(&own.left, &other.left, slip) && same(&own.right, &other.right, slip)
}

fn search(tree: &Tree, wanted: &Tree, is_root: bool, slip: Slip) -> bool {
    let (Some(node), Some(top)) = (tree, wanted) else { return false };
    let node = node.borrow();
    if slip == Slip::TrustsTheFirstEqualValue && node.val == top.borrow().val {
        return same(tree, wanted, slip);
    }
    !(is_root && slip == Slip::SkipsTheRoot) && same(tree, wanted, slip)
        || search(&node.left, wanted, false, slip)
        || search(&node.right, wanted, false, slip)
}

fn allows_more_below(root: Tree, sub_root: Tree) -> bool {
    search(&root, &sub_root, true, Slip::AllowsMoreBelow)
}

fn trusts_the_first_equal_value(root: Tree, sub_root: Tree) -> bool {
    search(&root, &sub_root, true, Slip::TrustsTheFirstEqualValue)
}

fn skips_the_root(root: Tree, sub_root: Tree) -> bool {
    search(&root, &sub_root, true, Slip::SkipsTheRoot)
}

fn text(root: &Tree) -> String {
    let Some(node) = root else { return "#".to_owned() };
    let node = node.borrow();
    format!("{},{},{}", node.val, text(&node.left), text(&node.right))
}

fn matches_inside_a_number(root: Tree, sub_root: Tree) -> bool {
    text(&root).contains(&text(&sub_root))
}
