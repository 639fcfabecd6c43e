//! Slides each parcel one slot at a time.

fn settle_chute(chute: &mut Vec<i32>) {
    for mut slot in 1..chute.len() {
        while slot > 0 && chute[slot] > 0 && chute[slot - 1] == 0 {
            chute.swap(slot - 1, slot);
            slot -= 1;
        }
    }
}
