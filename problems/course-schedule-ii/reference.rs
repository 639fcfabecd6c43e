//! Takes courses as their prerequisites are met.

fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let n = num_courses as usize;
    let (mut unmet, mut unlocks) = (vec![0; n], vec![vec![]; n]);
    for pair in prerequisites {
        unmet[pair[0] as usize] += 1;
        unlocks[pair[1] as usize].push(pair[0] as usize);
    }
    let mut ready: VecDeque<_> = (0..n).filter(|&course| unmet[course] == 0).collect();
    let mut order = Vec::new();
    while let Some(course) = ready.pop_front() {
        order.push(course as i32);
        for &next in &unlocks[course] {
            unmet[next] -= 1;
            if unmet[next] == 0 {
                ready.push_back(next);
            }
        }
    }
    if order.len() == n {
        order
    } else {
        vec![]
    }
}
