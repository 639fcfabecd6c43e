//! Points on a small lattice, where squares and copies are common. Some large inputs crowd three corners or two lines.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let is_large = size > 100;
    let count = if is_large { 2999 } else { size as usize + 10 };
    let lines = if is_large { 30 } else { 2 + below(2 + count / 30) };
    let gap = [1, 1000 / (lines - 1), 1 + below(1000 / (lines - 1))][below(3)];
    let corner = [0; 2].map(|_| {
        let room = 1000 - gap * (lines - 1);
        [0, room, below(room + 1)][below(3)]
    });
    let (mut calls, mut arguments) = (vec!["DetectSquares"], vec![vec![]]);
    for index in 0..count {
        let (adds, point) = match seed % 3 {
            0 if is_large && index < count - 5 => (true, [[0, 0], [0, 1000], [1000, 0]][index % 3]),
            0 if is_large => (false, [1000, 1000 - below(2)]),
            1 if is_large => (index < 1500 || below(3) == 0, [400 + 200 * below(2), below(1001)]),
            _ => (below(count) + count / 3 > index, corner.map(|start| start + gap * below(lines))),
        };
        calls.push(if adds { "add" } else { "count" });
        arguments.push(vec![point]);
    }
    format!("[{calls:?},{arguments:?}]")
}
