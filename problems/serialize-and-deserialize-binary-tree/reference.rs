//! Preorder, with a mark for each missing child.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn write(root: &Tree, text: &mut String) {
    let Some(node) = root else { return text.push_str("# ") };
    let node = node.borrow();
    *text += &format!("{} ", node.val);
    write(&node.left, text);
    write(&node.right, text);
}

fn read(items: &mut std::str::Split<char>) -> Tree {
    let val = items.next()?.parse().ok()?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: read(items), right: read(items) })))
}

fn serialize(root: Tree) -> String {
    let mut text = String::new();
    write(&root, &mut text);
    text
}

fn deserialize(data: String) -> Tree {
    read(&mut data.split(' '))
}
