//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    EachOnce,
    EveryOrder,
    StopsEarly,
    SharesOneList,
}

fn extend(rest: &[i32], left: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>, slip: Slip) {
    if left == 0 {
        all.push(if slip == Slip::SharesOneList { vec![] } else { path.clone() });
    }
    for (index, &x) in rest.iter().enumerate() {
        // An answer with this many combinations is wrong already, and could grow to millions.
        if all.len() >= 300 || x > left && slip == Slip::StopsEarly {
            break;
        }
        if x <= left {
            let start =
                if slip == Slip::EveryOrder { 0 } else { index + usize::from(slip == Slip::EachOnce) };
            path.push(x);
            extend(&rest[start..], left - x, path, all, slip);
            path.pop();
        }
    }
}

fn solve(candidates: &[i32], target: i32, slip: Slip) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    extend(candidates, target, &mut vec![], &mut all, slip);
    all
}

fn each_once(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(&candidates, target, Slip::EachOnce)
}

fn every_order(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(&candidates, target, Slip::EveryOrder)
}

fn stops_early_unsorted(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(&candidates, target, Slip::StopsEarly)
}

fn shares_one_list(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    solve(&candidates, target, Slip::SharesOneList)
}
