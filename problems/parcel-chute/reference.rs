//! One pass, with a second index at the slot where the next parcel stops.

fn settle_chute(chute: &mut Vec<i32>) {
    let mut stop = 0;
    for slot in 0..chute.len() {
        if chute[slot] < 0 {
            stop = slot + 1;
        } else if chute[slot] > 0 {
            chute.swap(stop, slot);
            stop += 1;
        }
    }
}
