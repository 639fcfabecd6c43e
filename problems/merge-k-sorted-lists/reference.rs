//! A heap of the lists, by the values of their heads.

type List = Option<Box<ListNode>>;

fn merge_k_lists(mut lists: Vec<List>) -> List {
    let entry = |list: &List, index: usize| list.as_ref().map(|node| Reverse((node.val, index)));
    let mut heap: BinaryHeap<_> =
        lists.iter().zip(0..).filter_map(|(list, index)| entry(list, index)).collect();
    let mut merged = None;
    let mut end = &mut merged;
    while let Some(Reverse((_, index))) = heap.pop() {
        let mut node = lists[index].take()?;
        lists[index] = node.next.take();
        heap.extend(entry(&lists[index], index));
        end = &mut end.insert(node).next;
    }
    merged
}
