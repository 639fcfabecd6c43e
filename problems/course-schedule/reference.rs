//! Takes courses as their prerequisites are met.

fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let n = num_courses as usize;
    let (mut unmet, mut unlocks) = (vec![0; n], vec![vec![]; n]);
    for pair in prerequisites {
        unmet[pair[0] as usize] += 1;
        unlocks[pair[1] as usize].push(pair[0] as usize);
    }
    let mut ready: Vec<_> = (0..n).filter(|&course| unmet[course] == 0).collect();
    while let Some(course) = ready.pop() {
        for &next in &unlocks[course] {
            unmet[next] -= 1;
            if unmet[next] == 0 {
                ready.push(next);
            }
        }
    }
    unmet.iter().all(|&count| count == 0)
}
