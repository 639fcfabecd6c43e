//! The usual mistakes, each as one departure from the same stack.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsEachKind,
    IgnoresTheKind,
    LeavesBracketsOpen,
    PopsAnEmptyStack,
}

fn solve(s: &str, slip: Slip) -> bool {
    let mut stacks = [vec![], vec![], vec![]];
    for place in s.chars().filter_map(|bracket| "([{)]}".find(bracket)) {
        let kind = if slip == Slip::IgnoresTheKind { 0 } else { place % 3 };
        let open = &mut stacks[if slip == Slip::CountsEachKind { kind } else { 0 }];
        if place < 3 {
            open.push(kind);
            continue;
        }
        let top = if slip == Slip::PopsAnEmptyStack { Some(open.pop().unwrap()) } else { open.pop() };
        if top != Some(kind) {
            return false;
        }
    }
    slip == Slip::LeavesBracketsOpen || stacks.iter().all(Vec::is_empty)
}

fn counts_each_kind(s: String) -> bool {
    solve(&s, Slip::CountsEachKind)
}

fn ignores_the_kind(s: String) -> bool {
    solve(&s, Slip::IgnoresTheKind)
}

fn leaves_brackets_open(s: String) -> bool {
    solve(&s, Slip::LeavesBracketsOpen)
}

fn pops_an_empty_stack(s: String) -> bool {
    solve(&s, Slip::PopsAnEmptyStack)
}
