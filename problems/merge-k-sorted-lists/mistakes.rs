//! The usual mistakes, by the nodes that they keep.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn sorted(mut all: Vec<i32>) -> List {
    all.sort();
    linked(all)
}

/// Round after round, that leaves as many of the first lists as the greatest power of two that fits.
fn drops_the_odd_list(lists: Vec<List>) -> List {
    let kept = 1 << lists.len().checked_ilog2()?;
    sorted(lists.into_iter().take(kept).flat_map(values).collect())
}

fn drops_repeats(lists: Vec<List>) -> List {
    linked(BTreeSet::from_iter(lists.into_iter().flat_map(values)).into_iter().collect())
}

fn never_pushes_successors(lists: Vec<List>) -> List {
    sorted(lists.into_iter().flatten().map(|head| head.val).collect())
}

fn reads_an_empty_list(lists: Vec<List>) -> List {
    sorted(lists.into_iter().flat_map(|list| values(Some(list.expect("a head")))).collect())
}
