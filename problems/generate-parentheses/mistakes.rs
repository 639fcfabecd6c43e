//! The usual mistakes.

fn closes_too_early(n: usize) -> Vec<String> {
    let spell = |bits: usize| (0..2 * n).map(|at| ['(', ')'][bits >> at & 1]).collect();
    (0..1_usize << (2 * n)).filter(|bits| bits.count_ones() as usize == n).map(spell).collect()
}

fn only_wraps_and_appends(n: usize) -> Vec<String> {
    let grow = |text: &String| [format!("({text})"), format!("(){text}"), format!("{text}()")];
    let all =
        (0..n).fold(BTreeSet::from([String::new()]), |shorter, _| shorter.iter().flat_map(grow).collect());
    all.into_iter().collect()
}

fn lists_repeats(n: usize) -> Vec<String> {
    let mut all = vec![String::new()];
    for pairs in 0..n {
        let shorter = BTreeSet::from_iter(all);
        all = shorter
            .iter()
            .flat_map(|text| (0..=2 * pairs).map(move |at| format!("{}(){}", &text[..at], &text[at..])))
            .collect();
    }
    all
}

fn tries_every_order(n: usize) -> Vec<String> {
    fn permute(brackets: &mut [char], from: usize, found: &mut BTreeSet<String>) {
        if from == brackets.len() {
            let step = |open: usize, &bracket: &char| {
                if bracket == '(' {
                    Some(open + 1)
                } else {
                    open.checked_sub(1)
                }
            };
            if brackets.iter().try_fold(0, step).is_some() {
                found.insert(brackets.iter().collect());
            }
        }
        for at in from..brackets.len() {
            brackets.swap(from, at);
            permute(brackets, from + 1, found);
            brackets.swap(from, at);
        }
    }
    let mut found = BTreeSet::new();
    permute(&mut ['(', ')'].repeat(n), 0, &mut found);
    found.into_iter().collect()
}
