//! The usual mistakes, each as one departure from the same pass.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    GatesSlide,
    ParcelsPassGates,
    LeavesACopy,
    ErasesRestingParcels,
}

fn solve(chute: &mut [i32], slip: Slip) {
    let mut stop = 0;
    for slot in 0..chute.len() {
        let label = chute[slot];
        if label < 0 && slip != Slip::GatesSlide {
            stop = if slip == Slip::ParcelsPassGates { stop } else { slot + 1 };
        } else if label != 0 {
            while slip == Slip::ParcelsPassGates && chute[stop] < 0 {
                stop += 1;
            }
            match slip {
                Slip::LeavesACopy => chute[stop] = label,
                Slip::ErasesRestingParcels => (chute[stop], chute[slot]) = (label, 0),
                _ => chute.swap(stop, slot),
            }
            stop += 1;
        }
    }
}

fn changes_a_copy(chute: &mut Vec<i32>) {
    chute.clone().split_mut(|&label| label < 0).for_each(|part| part.sort_by_key(|&label| label == 0))
}

fn gates_slide(chute: &mut Vec<i32>) {
    solve(chute, Slip::GatesSlide)
}

fn parcels_pass_gates(chute: &mut Vec<i32>) {
    solve(chute, Slip::ParcelsPassGates)
}

fn leaves_a_copy(chute: &mut Vec<i32>) {
    solve(chute, Slip::LeavesACopy)
}

fn erases_resting_parcels(chute: &mut Vec<i32>) {
    solve(chute, Slip::ErasesRestingParcels)
}
