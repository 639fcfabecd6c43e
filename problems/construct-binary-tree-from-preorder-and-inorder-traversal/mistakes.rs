//! The usual mistakes, each as one departure from the same recursion.

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    BuildsTheRightSideFirst,
    TakesTheIndexForTheSize,
    DropsRangesOfOne,
}

struct Builder {
    preorder: Vec<i32>,
    places: HashMap<i32, usize>,
    next: usize,
    slip: Slip,
}

impl Builder {
    fn build(&mut self, low: usize, end: usize) -> Tree {
        if low + usize::from(self.slip == Slip::DropsRangesOfOne) >= end {
            return None;
        }
        let start = self.next;
        let mut node = TreeNode::new(self.preorder[start]);
        let place = self.places[&node.val];
        self.next += 1;
        if self.slip == Slip::BuildsTheRightSideFirst {
            node.right = self.build(place + 1, end);
            node.left = self.build(low, place);
        } else {
            node.left = self.build(low, place);
            self.next = start + 1 + place - if self.slip == Slip::TakesTheIndexForTheSize { 0 } else { low };
            node.right = self.build(place + 1, end);
        }
        Some(Rc::new(RefCell::new(node)))
    }
}

fn solve(preorder: Vec<i32>, inorder: Vec<i32>, slip: Slip) -> Tree {
    let size = inorder.len();
    Builder { preorder, places: inorder.into_iter().zip(0..).collect(), next: 0, slip }.build(0, size)
}

fn builds_the_right_side_first(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    solve(preorder, inorder, Slip::BuildsTheRightSideFirst)
}

fn takes_the_index_for_the_size(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    solve(preorder, inorder, Slip::TakesTheIndexForTheSize)
}

fn drops_ranges_of_one(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    solve(preorder, inorder, Slip::DropsRangesOfOne)
}
