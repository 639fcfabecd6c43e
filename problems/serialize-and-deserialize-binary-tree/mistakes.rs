//! The usual mistakes, each as a text that loses something. All share one reader.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn items(root: &Tree, found: &mut Vec<Option<i32>>) {
    found.push(root.as_ref().map(|node| node.borrow().val));
    if let Some(node) = root {
        items(&node.borrow().left, found);
        items(&node.borrow().right, found);
    }
}

fn text(root: Tree, spell: fn(Option<i32>) -> String) -> String {
    let mut found = Vec::new();
    items(&root, &mut found);
    found.into_iter().map(spell).collect()
}

fn word(item: Option<i32>) -> String {
    item.map_or("# ".to_owned(), |value| format!("{value} "))
}

fn omits_missing_children(root: Tree) -> String {
    text(root, |item| word(item).replace('#', ""))
}

fn marks_gaps_with_minus_one(root: Tree) -> String {
    text(root, |item| word(item.filter(|&value| value != -1)))
}

fn takes_zero_for_a_gap(root: Tree) -> String {
    text(root, |item| word(item.filter(|&value| value != 0)))
}

/// Without separators, each character is read as an item.
fn writes_no_separators(root: Tree) -> String {
    text(root, |item| word(item).chars().flat_map(|character| [character, ' ']).collect())
}

fn read(words: &mut std::str::SplitWhitespace) -> Tree {
    let val = words.next()?.parse().ok()?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: read(words), right: read(words) })))
}

fn deserialize(data: String) -> Tree {
    read(&mut data.split_whitespace())
}
