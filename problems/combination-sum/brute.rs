//! Tries every number of copies of each candidate.

fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    let Some((&x, others)) = candidates.split_first() else {
        return if target == 0 { vec![vec![]] } else { vec![] };
    };
    let with = |copies: i32| {
        let rests = combination_sum(others.to_vec(), target - copies * x);
        rests.into_iter().map(move |rest| [vec![x; copies as usize], rest].concat())
    };
    (0..=target / x).flat_map(with).collect()
}
