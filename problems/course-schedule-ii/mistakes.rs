//! The usual mistakes.

/// The courses that can be taken. Each waits for at most `patience` of its prerequisites.
fn take(n: i32, pairs: &[Vec<i32>], patience: i32) -> Vec<i32> {
    let (mut unmet, mut unlocks) = (vec![0; n as usize], vec![vec![]; n as usize]);
    for pair in pairs {
        unmet[pair[0] as usize] = min(patience, unmet[pair[0] as usize] + 1);
        unlocks[pair[1] as usize].push(pair[0]);
    }
    let mut order: Vec<_> = (0..n).filter(|&course| unmet[course as usize] == 0).collect();
    let mut taken = 0;
    while let Some(&course) = order.get(taken) {
        taken += 1;
        for &next in &unlocks[course as usize] {
            unmet[next as usize] -= 1;
            if unmet[next as usize] == 0 {
                order.push(next);
            }
        }
    }
    order
}

fn all_or_none(n: i32, order: Vec<i32>) -> Vec<i32> {
    if order.len() == n as usize {
        order
    } else {
        vec![]
    }
}

fn reverses_the_pairs(n: i32, mut prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    prerequisites.iter_mut().for_each(|pair| pair.reverse());
    all_or_none(n, take(n, &prerequisites, n))
}

fn returns_a_partial_order(n: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    take(n, &prerequisites, n)
}

fn omits_unmentioned_courses(n: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let mentioned: HashSet<_> = prerequisites.iter().flatten().collect();
    all_or_none(n, take(n, &prerequisites, n))
        .into_iter()
        .filter(|course| mentioned.contains(course))
        .collect()
}

fn frees_after_one(n: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    all_or_none(n, take(n, &prerequisites, 1))
}
