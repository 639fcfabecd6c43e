//! The usual mistakes, each as one departure from the same reversal.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ClimbsThroughTies,
    LeavesTheLastClimb,
    StopsAfterOneClimb,
    LosesTheRest,
}

fn solve(mut head: Option<Box<ListNode>>, slip: Slip) -> Option<Box<ListNode>> {
    let mut climbs: Vec<Vec<i32>> = Vec::new();
    while let Some(wagon) = head {
        let slack = i32::from(slip == Slip::ClimbsThroughTies);
        match climbs.last_mut() {
            Some(climb) if climb[climb.len() - 1] < wagon.val + slack => climb.push(wagon.val),
            _ => climbs.push(vec![wagon.val]),
        }
        head = wagon.next;
    }
    if slip == Slip::LosesTheRest {
        climbs.truncate(1);
    }
    let reversed = match slip {
        Slip::LeavesTheLastClimb => climbs.len().saturating_sub(1),
        Slip::StopsAfterOneClimb => 1,
        _ => climbs.len(),
    };
    climbs.iter_mut().take(reversed).for_each(|climb| climb.reverse());
    climbs.concat().into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
}

fn climbs_through_ties(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    solve(head, Slip::ClimbsThroughTies)
}

fn leaves_the_last_climb(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    solve(head, Slip::LeavesTheLastClimb)
}

fn stops_after_one_climb(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    solve(head, Slip::StopsAfterOneClimb)
}

fn loses_the_rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    solve(head, Slip::LosesTheRest)
}
