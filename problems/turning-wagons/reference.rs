//! Moves the wagons of each climb onto the front of a piece, then couples that piece to the tail.

fn reverse_climbs(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let mut train = None;
    let mut tail = &mut train;
    while let Some(mut wagon) = head {
        head = wagon.next.take();
        let ends_climb = head.as_ref().map_or(true, |next| next.val <= wagon.val);
        wagon.next = tail.take();
        *tail = Some(wagon);
        if ends_climb {
            while let Some(placed) = tail {
                tail = &mut placed.next;
            }
        }
    }
    train
}
