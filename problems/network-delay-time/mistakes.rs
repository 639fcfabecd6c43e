//! The usual mistakes.

/// The times of the nodes that are reached, in ascending order.
fn spread(times: &[Vec<i32>], k: i32, pushes_once: bool) -> Vec<i32> {
    let (mut pushed, mut settled) = (HashSet::from([k]), HashSet::new());
    let (mut heap, mut arrivals) = (BinaryHeap::from([Reverse((0, k))]), Vec::new());
    while let Some(Reverse((time, node))) = heap.pop() {
        if settled.insert(node) {
            arrivals.push(time);
            for link in times.iter().filter(|link| link[0] == node) {
                if pushed.insert(link[1]) || !pushes_once {
                    heap.push(Reverse((time + link[2], link[1])));
                }
            }
        }
    }
    arrivals
}

fn last_of(n: i32, arrivals: Vec<i32>) -> i32 {
    arrivals.get(n as usize - 1).copied().unwrap_or(-1)
}

fn settles_when_pushed(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    last_of(n, spread(&times, k, true))
}

fn goes_both_ways(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let both: Vec<_> = times.into_iter().flat_map(|link| [vec![link[1], link[0], link[2]], link]).collect();
    last_of(n, spread(&both, k, false))
}

fn ignores_the_unreached(times: Vec<Vec<i32>>, _n: i32, k: i32) -> i32 {
    spread(&times, k, false).pop().unwrap()
}

fn takes_zero_for_no_link(mut times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    times.retain(|link| link[2] != 0);
    last_of(n, spread(&times, k, false))
}
