//! The usual mistakes, each as one departure from the same window.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    KeepsTheFirstLetter,
    KeepsTheCommonestOverall,
    ForgetsToLowerCounts,
    ExceedsTheString,
}

fn solve(s: &str, k: usize, slip: Slip) -> usize {
    let letters: Vec<_> = s.bytes().map(|code| usize::from(code - b'A')).collect();
    let commonest =
        (0..26).max_by_key(|&kept| letters.iter().filter(|&&letter| letter == kept).count()).unwrap();
    let (mut counts, mut start, mut best) = ([0; 26], 0, 0);
    for end in 1..=letters.len() {
        counts[letters[end - 1]] += 1;
        let kept = loop {
            let kept = match slip {
                Slip::KeepsTheFirstLetter => counts[letters[start]],
                Slip::KeepsTheCommonestOverall => counts[commonest],
                _ => *counts.iter().max().unwrap(),
            };
            if end - start <= kept + k {
                break kept;
            }
            counts[letters[start]] -= usize::from(slip != Slip::ForgetsToLowerCounts);
            start += 1;
        };
        best = best.max(if slip == Slip::ExceedsTheString { kept + k } else { end - start });
    }
    best
}

fn keeps_the_first_letter(s: String, k: usize) -> usize {
    solve(&s, k, Slip::KeepsTheFirstLetter)
}

fn keeps_the_commonest_overall(s: String, k: usize) -> usize {
    solve(&s, k, Slip::KeepsTheCommonestOverall)
}

fn forgets_to_lower_counts(s: String, k: usize) -> usize {
    solve(&s, k, Slip::ForgetsToLowerCounts)
}

fn exceeds_the_string(s: String, k: usize) -> usize {
    solve(&s, k, Slip::ExceedsTheString)
}
