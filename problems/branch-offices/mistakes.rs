//! The usual mistakes, each as one departure from the same walk.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsLeaves,
    AcceptsTies,
    AddsOnlyChildren,
    NeedsTwoChildren,
    DropsRepeats,
    TotalOverflows,
}

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn total(office: &Tree, found: &mut Vec<i32>, slip: Slip) -> Option<i64> {
    let office = office.as_ref()?.borrow();
    let sides = [&office.left, &office.right].map(|side| total(side, found, slip));
    let sum: i64 = sides.iter().flatten().sum();
    let below = if slip == Slip::TotalOverflows { i64::from(sum as i32) } else { sum };
    let least_children = match slip {
        Slip::CountsLeaves => 0,
        Slip::NeedsTwoChildren => 2,
        _ => 1,
    };
    let own = i64::from(office.val);
    if sides.iter().flatten().count() >= least_children && own + i64::from(slip == Slip::AcceptsTies) > below
    {
        found.push(office.val);
    }
    Some(if slip == Slip::AddsOnlyChildren { own } else { own + below })
}

fn solve(root: Tree, slip: Slip) -> Vec<i32> {
    let mut found = Vec::new();
    total(&root, &mut found, slip);
    if slip == Slip::DropsRepeats {
        found.sort();
        found.dedup();
    }
    found
}

fn counts_leaves(root: Tree) -> Vec<i32> {
    solve(root, Slip::CountsLeaves)
}

fn accepts_ties(root: Tree) -> Vec<i32> {
    solve(root, Slip::AcceptsTies)
}

fn adds_only_children(root: Tree) -> Vec<i32> {
    solve(root, Slip::AddsOnlyChildren)
}

fn needs_two_children(root: Tree) -> Vec<i32> {
    solve(root, Slip::NeedsTwoChildren)
}

fn drops_repeats(root: Tree) -> Vec<i32> {
    solve(root, Slip::DropsRepeats)
}

fn total_overflows(root: Tree) -> Vec<i32> {
    solve(root, Slip::TotalOverflows)
}
