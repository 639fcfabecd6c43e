//! Follows every path from every node, in the tree as a graph.

fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let (mut values, mut neighbours) = (Vec::new(), Vec::<Vec<usize>>::new());
    let mut waiting = vec![(root, None::<usize>)];
    while let Some((tree, parent)) = waiting.pop() {
        let Some(node) = tree else { continue };
        let (TreeNode { val, left, right }, number) = (node.borrow().clone(), values.len());
        values.push(val);
        neighbours.push(Vec::from_iter(parent));
        if let Some(parent) = parent {
            neighbours[parent].push(number);
        }
        waiting.extend([(left, Some(number)), (right, Some(number))]);
    }
    let mut paths: Vec<_> = (0..values.len()).map(|start| (start, start, values[start])).collect();
    let mut best = i32::MIN;
    while let Some((previous, end, sum)) = paths.pop() {
        best = best.max(sum);
        paths.extend(
            neighbours[end]
                .iter()
                .filter(|&&next| next != previous)
                .map(|&next| (end, next, sum + values[next])),
        );
    }
    best
}
