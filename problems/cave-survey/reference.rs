//! Numbers the chambers in preorder, and notes where each one's run begins and ends.

fn chambers_reached(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    let mut children = vec![Vec::new(); parent.len()];
    for chamber in 1..parent.len() {
        children[parent[chamber] as usize].push(chamber);
    }
    let (mut order, mut runs) = (Vec::new(), vec![0..0; parent.len()]);
    let mut stack = vec![(0, false)];
    while let Some((chamber, is_finished)) = stack.pop() {
        if is_finished {
            runs[chamber].end = order.len();
        } else {
            runs[chamber].start = order.len();
            order.push(chamber as i32);
            stack.push((chamber, true));
            stack.extend(children[chamber].iter().rev().map(|&child| (child, false)));
        }
    }
    let answer =
        |survey: &Vec<i32>| order[runs[survey[0] as usize].clone()].get(survey[1] as usize - 1).copied();
    surveys.iter().map(|survey| answer(survey).unwrap_or(-1)).collect()
}
