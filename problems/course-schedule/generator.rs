//! A long chain of courses with short cuts along it. In half the inputs, one more pair points back up the chain.

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut courses = Vec::from_iter(0..2000);
    toolkit::random::shuffle(&mut courses, &mut below);
    let mut places: BTreeSet<_> = (1..2000).map(|place| (place, place - 1)).collect();
    while places.len() < 4999 {
        let later = 1 + below(1999);
        places.insert((later, later - 1 - below(min(later, 30))));
    }
    if seed % 2 == 0 {
        let earlier = below(1900);
        places.insert((earlier, earlier + 2 + below(1998 - earlier)));
    }
    let mut pairs: Vec<_> = places.into_iter().map(|(a, b)| [courses[a], courses[b]]).collect();
    toolkit::random::shuffle(&mut pairs, &mut below);
    format!("[2000, {pairs:?}]")
}
