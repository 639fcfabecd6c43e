//! Linked lists as vectors and back, for a problem whose signature has a plain `ListNode`.

pub fn values(mut head: Option<Box<crate::ListNode>>) -> Vec<i32> {
    let mut values = Vec::new();
    while let Some(node) = head {
        values.push(node.val);
        head = node.next;
    }
    values
}

pub fn linked(values: Vec<i32>) -> Option<Box<crate::ListNode>> {
    values.into_iter().rev().fold(None, |next, val| Some(Box::new(crate::ListNode { val, next })))
}
