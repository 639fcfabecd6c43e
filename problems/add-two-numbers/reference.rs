//! Adds column by column.

type List = Option<Box<ListNode>>;

fn add(l1: List, l2: List, carry: i32) -> List {
    if l1.is_none() && l2.is_none() && carry == 0 {
        return None;
    }
    let [(a, rest1), (b, rest2)] = [l1, l2].map(|list| list.map_or((0, None), |node| (node.val, node.next)));
    let total = a + b + carry;
    Some(Box::new(ListNode { val: total % 10, next: add(rest1, rest2, total / 10) }))
}

fn add_two_numbers(l1: List, l2: List) -> List {
    add(l1, l2, 0)
}
