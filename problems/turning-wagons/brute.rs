//! Finds, for each place, the weight at the mirrored place of its climb, and builds a new list.

fn reverse_climbs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let weights: Vec<_> =
        std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
    (0..weights.len()).rev().fold(None, |next, at| {
        let below = (0..at).rev().take_while(|&left| weights[left] < weights[left + 1]).count();
        let above = (at + 1..weights.len()).take_while(|&right| weights[right - 1] < weights[right]).count();
        Some(Box::new(ListNode { val: weights[at + above - below], next }))
    })
}
