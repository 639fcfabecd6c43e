//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReusesItems,
    KeepsRepeats,
    DropsEveryCopy,
    ForgetsToSort,
}

struct Search {
    slip: Slip,
    found: Vec<Vec<i32>>,
    /// Cuts short a search that builds repeats, which could otherwise run for years.
    steps_left: u32,
}

impl Search {
    fn extend(&mut self, rest: &[i32], left: i32, path: &mut Vec<i32>) {
        if left == 0 {
            self.found.push(path.clone());
        }
        for (index, &x) in rest.iter().enumerate() {
            let is_repeat = index > 0 && x == rest[index - 1] && self.slip != Slip::KeepsRepeats;
            if x <= left && !is_repeat && self.steps_left > 0 {
                self.steps_left -= 1;
                path.push(x);
                self.extend(&rest[index + usize::from(self.slip != Slip::ReusesItems)..], left - x, path);
                path.pop();
            }
        }
    }
}

fn solve(mut candidates: Vec<i32>, target: i32, slip: Slip) -> Vec<Vec<i32>> {
    if slip != Slip::ForgetsToSort {
        candidates.sort();
    }
    if slip == Slip::DropsEveryCopy {
        candidates.dedup();
    }
    let mut search = Search { slip, found: Vec::new(), steps_left: 30_000 };
    search.extend(&candidates, target, &mut vec![]);
    search.found
}

fn reuses_items(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(candidates, target, Slip::ReusesItems)
}

fn keeps_repeats(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(candidates, target, Slip::KeepsRepeats)
}

fn drops_every_copy(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(candidates, target, Slip::DropsEveryCopy)
}

fn forgets_to_sort(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(candidates, target, Slip::ForgetsToSort)
}
