//! The usual mistakes.

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    Open,
    Cleared,
}

fn needs(n: i32, pairs: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let mut needs = vec![vec![]; n as usize];
    pairs.iter().for_each(|pair| needs[pair[0] as usize].push(pair[1] as usize));
    needs
}

/// Whether the search finds no cycle. It leaves each course that it has finished in the state `after`.
fn clears(course: usize, needs: &[Vec<usize>], states: &mut [State], after: State) -> bool {
    if states[course] != State::New {
        return states[course] == State::Cleared;
    }
    states[course] = State::Open;
    let is_clear = needs[course].iter().all(|&other| clears(other, needs, states, after));
    states[course] = after;
    is_clear
}

fn seen_means_cycle(n: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let needs = needs(n, &prerequisites);
    (0..needs.len()).all(|course| clears(course, &needs, &mut vec![State::New; needs.len()], State::Open))
}

fn direct_pairs_only(_: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let pairs: HashSet<_> = prerequisites.iter().map(|pair| (pair[0], pair[1])).collect();
    pairs.iter().all(|&(a, b)| !pairs.contains(&(b, a)))
}

fn from_course_zero_only(n: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    clears(0, &needs(n, &prerequisites), &mut vec![State::New; n as usize], State::Cleared)
}

fn ignores_self_pairs(n: i32, mut prerequisites: Vec<Vec<i32>>) -> bool {
    prerequisites.retain(|pair| pair[0] != pair[1]);
    let (needs, mut states) = (needs(n, &prerequisites), vec![State::New; n as usize]);
    (0..needs.len()).all(|course| clears(course, &needs, &mut states, State::Cleared))
}
