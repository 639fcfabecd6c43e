//! The usual mistakes.

type Link = Option<Rc<RefCell<ListNode>>>;

fn walk(head: &Link) -> impl Iterator<Item = Rc<RefCell<ListNode>>> {
    iter::successors(head.clone(), |node| node.borrow().next.clone())
}

fn remembers_values(head: Link) -> bool {
    let mut seen = HashSet::new();
    walk(&head).any(|node| !seen.insert(node.borrow().val))
}

fn compares_values(head: Link) -> bool {
    walk(&head).zip(walk(&head).step_by(2)).skip(1).any(|(slow, fast)| slow.borrow().val == fast.borrow().val)
}

fn compares_before_moving(head: Link) -> bool {
    walk(&head).nth(1).is_some()
}

/// It gives up after as many steps as a list can have nodes.
fn looks_only_for_the_head(head: Link) -> bool {
    walk(&head).skip(1).take(10_000).any(|node| Some(node) == head)
}

fn steps_past_the_end(head: Link) -> bool {
    let step = |link: Link| link.expect("a node to step from").borrow().next.clone();
    let (mut slow, mut fast) = (head.clone(), head);
    while fast.is_some() {
        (slow, fast) = (step(slow), step(step(fast)));
        if slow == fast {
            return true;
        }
    }
    false
}
