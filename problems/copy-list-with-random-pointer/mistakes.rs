//! The usual mistakes, by where they let a random link lead.

type Link = Option<Rc<RefCell<Node>>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    LinksToTheOriginal,
    MapsByValue,
    MissesLaterNodes,
}

fn solve(head: Link, slip: Slip) -> Link {
    let nodes: Vec<_> = iter::successors(head, |node| node.borrow().next.clone()).collect();
    let copies: Vec<_> =
        nodes.iter().map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
    for (index, node) in nodes.iter().enumerate() {
        let mut copy = copies[index].borrow_mut();
        copy.next = copies.get(index + 1).cloned();
        let Some(target) = node.borrow().random.clone() else { continue };
        let found = match slip {
            Slip::LinksToTheOriginal => Some(&target),
            Slip::MapsByValue => nodes
                .iter()
                .rposition(|other| other.borrow().val == target.borrow().val)
                .map(|at| &copies[at]),
            Slip::MissesLaterNodes => {
                nodes[..=index].iter().position(|other| Rc::ptr_eq(other, &target)).map(|at| &copies[at])
            }
        };
        copy.random = found.cloned();
    }
    copies.first().cloned()
}

fn links_to_the_original(head: Link) -> Link {
    solve(head, Slip::LinksToTheOriginal)
}

fn maps_by_value(head: Link) -> Link {
    solve(head, Slip::MapsByValue)
}

fn misses_later_nodes(head: Link) -> Link {
    solve(head, Slip::MissesLaterNodes)
}
