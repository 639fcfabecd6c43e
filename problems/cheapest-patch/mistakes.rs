//! The usual mistakes, each as one departure from the same table.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    KeepsEveryMatch,
    FeeForEachLetter,
    OneFeeForBoth,
    LeadingBlocksAreFree,
    RemembersOnlyTheBest,
}

const NEVER: i32 = i32::MAX / 2;

/// The best costs of two prefixes: of any patch, and of those with each kind of block open.
#[derive(Clone, Copy)]
struct Costs {
    best: i32,
    removing: i32,
    adding: i32,
}

fn solve(before: &[u8], after: &[u8], fee: i32, slip: Slip) -> i32 {
    let none = Costs { best: NEVER, removing: NEVER, adding: NEVER };
    let extend = |from: Costs, same: i32, other: i32| match slip {
        Slip::FeeForEachLetter => from.best + fee + 1,
        Slip::OneFeeForBoth => same.min(other).min(from.best + fee) + 1,
        Slip::RemembersOnlyTheBest if same > from.best => from.best + fee + 1,
        _ => same.min(from.best + fee) + 1,
    };
    let mut above = vec![none; after.len() + 1];
    for i in 0..=before.len() {
        let mut row: Vec<Costs> = Vec::with_capacity(above.len());
        for (j, &up) in above.iter().enumerate() {
            let left = row.last().copied().unwrap_or(none);
            let (removing, adding) =
                (extend(up, up.removing, up.adding), extend(left, left.adding, left.removing));
            let kept =
                if i > 0 && j > 0 && before[i - 1] == after[j - 1] { above[j - 1].best } else { NEVER };
            row.push(match slip {
                _ if i + j == 0 => Costs { best: 0, ..none },
                Slip::LeadingBlocksAreFree if i == 0 || j == 0 => Costs { best: (i + j) as i32, ..none },
                Slip::KeepsEveryMatch if kept < NEVER => Costs { best: kept, ..none },
                _ => Costs { best: kept.min(removing).min(adding), removing, adding },
            });
        }
        above = row;
    }
    above[after.len()].best
}

fn keeps_every_match(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    solve(&before, &after, fee, Slip::KeepsEveryMatch)
}

fn fee_for_each_letter(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    solve(&before, &after, fee, Slip::FeeForEachLetter)
}

fn one_fee_for_both(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    solve(&before, &after, fee, Slip::OneFeeForBoth)
}

fn leading_blocks_are_free(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    solve(&before, &after, fee, Slip::LeadingBlocksAreFree)
}

fn remembers_only_the_best(before: Vec<u8>, after: Vec<u8>, fee: i32) -> i32 {
    solve(&before, &after, fee, Slip::RemembersOnlyTheBest)
}
