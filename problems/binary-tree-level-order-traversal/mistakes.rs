//! The usual mistakes, each as one departure from the same queue.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RereadsTheQueueSize,
    TakesTheRightChildFirst,
    AddsAnEmptyLevel,
}

fn solve(root: Tree, slip: Slip) -> Vec<Vec<i32>> {
    let (mut queue, mut levels) = (VecDeque::from_iter(root), Vec::new());
    while !queue.is_empty() {
        let (size, mut level) = (queue.len(), Vec::new());
        while level.len() < if slip == Slip::RereadsTheQueueSize { queue.len() } else { size } {
            let TreeNode { val, left, right } = queue.pop_front().expect("a node").borrow().clone();
            level.push(val);
            let children = if slip == Slip::TakesTheRightChildFirst { [right, left] } else { [left, right] };
            queue.extend(children.into_iter().flatten());
        }
        levels.push(level);
    }
    if slip == Slip::AddsAnEmptyLevel {
        levels.push(Vec::new());
    }
    levels
}

fn rereads_the_queue_size(root: Tree) -> Vec<Vec<i32>> {
    solve(root, Slip::RereadsTheQueueSize)
}

fn takes_the_right_child_first(root: Tree) -> Vec<Vec<i32>> {
    solve(root, Slip::TakesTheRightChildFirst)
}

fn adds_an_empty_level(root: Tree) -> Vec<Vec<i32>> {
    solve(root, Slip::AddsAnEmptyLevel)
}
