//! The usual mistakes, each as one departure from the same lookup in a preorder.

#[derive(PartialEq)]
enum Fault {
    LeavesBranch,
    HighestFirst,
    MissesLast,
    SizesByNumber,
}

fn solve(parent: &[i32], surveys: &[Vec<i32>], fault: Fault) -> Vec<i32> {
    let n = parent.len();
    let mut children = vec![Vec::new(); n];
    for chamber in 1..n {
        children[parent[chamber] as usize].push(chamber);
    }
    let (mut order, mut position, mut stack) = (Vec::new(), vec![0; n], vec![0]);
    while let Some(chamber) = stack.pop() {
        position[chamber] = order.len();
        order.push(chamber);
        if fault != Fault::HighestFirst {
            children[chamber].reverse();
        }
        stack.extend(&children[chamber]);
    }
    let mut size = vec![1; n];
    for index in (1..n).rev() {
        let chamber = if fault == Fault::SizesByNumber { index } else { order[index] };
        size[parent[chamber] as usize] += size[chamber];
    }
    let answer = |survey: &Vec<i32>| {
        let (start, k) = (survey[0] as usize, survey[1] as usize);
        let most = match fault {
            Fault::LeavesBranch => n - position[start],
            Fault::MissesLast => size[start] - 1,
            _ => size[start],
        };
        if k <= most {
            order[position[start] + k - 1] as i32
        } else {
            -1
        }
    };
    surveys.iter().map(answer).collect()
}

fn leaves_the_branch(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    solve(&parent, &surveys, Fault::LeavesBranch)
}

fn highest_number_first(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    solve(&parent, &surveys, Fault::HighestFirst)
}

fn misses_the_last_chamber(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    solve(&parent, &surveys, Fault::MissesLast)
}

fn assumes_parents_come_first(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    solve(&parent, &surveys, Fault::SizesByNumber)
}
