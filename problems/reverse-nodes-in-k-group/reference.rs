//! Cuts off a group, and moves its nodes one by one in front of the finished rest.

type List = Option<Box<ListNode>>;

fn reverse_k_group(mut head: List, k: i32) -> List {
    let mut after = &mut head;
    for _ in 0..k {
        let Some(node) = after else { return head };
        after = &mut node.next;
    }
    let mut done = reverse_k_group(after.take(), k);
    while let Some(mut node) = head {
        head = mem::replace(&mut node.next, done);
        done = Some(node);
    }
    done
}
