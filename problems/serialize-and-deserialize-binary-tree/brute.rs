//! A line for each node, level by level: its value, and the lines of its children, or 0.

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn serialize(root: Tree) -> String {
    let (mut nodes, mut lines) = (Vec::from_iter(root), Vec::new());
    while let Some(node) = nodes.get(lines.len()) {
        let TreeNode { val, left, right } = node.borrow().clone();
        let [left, right] = [left, right].map(|child| {
            let line = if child.is_some() { nodes.len() } else { 0 };
            nodes.extend(child);
            line
        });
        lines.push(format!("{val} {left} {right}"));
    }
    lines.join("\n")
}

fn build(rows: &[Vec<i32>], line: usize) -> Tree {
    let row = rows.get(line)?;
    let [left, right] =
        [row[1], row[2]].map(|child| if child == 0 { None } else { build(rows, child as usize) });
    Some(Rc::new(RefCell::new(TreeNode { val: row[0], left, right })))
}

fn deserialize(data: String) -> Tree {
    let rows = data.lines().map(|line| line.split(' ').map(|word| word.parse().expect("a number")).collect());
    build(&Vec::from_iter(rows), 0)
}
