//! Takes or leaves each bag, and gives up on a choice only when it is plainly lost.

fn can_ballast(bags: &[i32], hooks: usize, total: i32) -> bool {
    if hooks == 0 || hooks > bags.len() || total <= 0 {
        return hooks == 0 && total == 0;
    }
    can_ballast(&bags[1..], hooks - 1, total - bags[0]) || can_ballast(&bags[1..], hooks, total)
}
