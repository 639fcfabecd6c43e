//! The usual mistakes, each as one departure from the same weave.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    DoesNotReverse,
    DropsTheMiddle,
    LosesTheSecondHalf,
}

fn solve(head: &mut List, slip: Slip) {
    let mut front = values(head.take());
    let mut back = front.split_off((front.len() + 1) / 2);
    match slip {
        Slip::DoesNotReverse => back.reverse(),
        Slip::DropsTheMiddle => front.truncate(back.len().max(1)),
        Slip::LosesTheSecondHalf => back.clear(),
    }
    *head = linked(front.into_iter().flat_map(|value| iter::once(value).chain(back.pop())).collect());
}

fn does_not_reverse(head: &mut List) {
    solve(head, Slip::DoesNotReverse)
}

fn drops_the_middle(head: &mut List) {
    solve(head, Slip::DropsTheMiddle)
}

fn loses_the_second_half(head: &mut List) {
    solve(head, Slip::LosesTheSecondHalf)
}
