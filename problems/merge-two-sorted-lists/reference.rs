//! Takes the smaller head, and merges what is left behind it.

type List = Option<Box<ListNode>>;

fn merge_two_lists(list1: List, list2: List) -> List {
    match (list1, list2) {
        (Some(first), Some(second)) => {
            let (mut smaller, other) =
                if first.val <= second.val { (first, second) } else { (second, first) };
            smaller.next = merge_two_lists(smaller.next.take(), Some(other));
            Some(smaller)
        }
        (first, second) => first.or(second),
    }
}
