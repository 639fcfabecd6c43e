//! In each slot, runs the ready letter with the most copies left.

fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
    let (mut left, mut ready_at) = ([0; 26], [0; 26]);
    for task in tasks {
        left[task as usize - 'A' as usize] += 1;
    }
    let mut slot = 0;
    while left != [0; 26] {
        let ready = (0..26).filter(|&letter| left[letter] > 0 && ready_at[letter] <= slot);
        if let Some(letter) = ready.max_by_key(|&letter| left[letter]) {
            left[letter] -= 1;
            ready_at[letter] = slot + n + 1;
        }
        slot += 1;
    }
    slot
}
