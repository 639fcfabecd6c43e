//! Cuts where the scan catches up with the last position of every letter so far.

fn partition_labels(s: String) -> Vec<i32> {
    let last: HashMap<u8, i32> = s.bytes().zip(0..).collect();
    let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
    for (letter, at) in s.bytes().zip(0..) {
        end = max(end, last[&letter]);
        if at == end {
            lengths.push(end + 1 - start);
            start = end + 1;
        }
    }
    lengths
}
