//! The usual mistakes, each as one departure from the same disjoint sets.

#[derive(PartialEq)]
enum Fault {
    CountsLoop,
    SizesOfEnds,
    OneStepUp,
    NarrowCount,
}

fn solve(n: i32, cables: &[Vec<i32>], fault: Fault) -> Vec<i64> {
    let mut parent: Vec<_> = (0..n as usize).collect();
    let (mut size, mut pairs) = (vec![1_i64; n as usize], 0_i64);
    let lay = |cable: &Vec<i32>| {
        let ends = [cable[0] as usize, cable[1] as usize];
        let [a, b] = ends.map(|island| {
            let mut above = parent[island];
            while parent[above] != above && fault != Fault::OneStepUp {
                above = parent[above];
            }
            above
        });
        if a != b || fault == Fault::CountsLoop {
            let [left, right] = if fault == Fault::SizesOfEnds { ends } else { [a, b] };
            pairs = pairs.wrapping_add(size[left].wrapping_mul(size[right]));
            let (small, large) = if size[a] < size[b] { (a, b) } else { (b, a) };
            parent[small] = large;
            size[large] = size[large].wrapping_add(size[small]);
        }
        if fault == Fault::NarrowCount {
            i64::from(pairs as i32)
        } else {
            pairs
        }
    };
    cables.iter().map(lay).collect()
}

fn counts_a_loop(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    solve(n, &cables, Fault::CountsLoop)
}

fn sizes_of_the_ends(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    solve(n, &cables, Fault::SizesOfEnds)
}

fn looks_one_step_up(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    solve(n, &cables, Fault::OneStepUp)
}

fn narrow_count(n: i32, cables: Vec<Vec<i32>>) -> Vec<i64> {
    solve(n, &cables, Fault::NarrowCount)
}
