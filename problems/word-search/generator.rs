//! A board of a few letters, and the word along a random walk. Some walks break a rule, and some words get a
//! letter changed.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let [rows, cols] = if size > 10 { [6, 6] } else { [(); 2].map(|()| 2 + below(4) as i32) };
    let alphabet = &['a', 'b', 'c', 'A', 'Z', 'z'][..2 + below(5)];
    let board: Vec<Vec<_>> =
        (0..rows).map(|_| (0..cols).map(|_| alphabet[below(alphabet.len())].to_string()).collect()).collect();
    let style = below(8);
    let (revisits, wraps, is_diagonal, is_spoilt) = (style == 0, style == 1, style == 2, style == 3);
    let steps = &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1)][..if is_diagonal { 6 } else { 4 }];
    let mut path = vec![(below(rows as usize) as i32, below(cols as usize) as i32)];
    while path.len() < min(15, size as usize + 3) {
        let (row, col) = path[path.len() - 1];
        let mut open: Vec<_> = steps.iter().map(|(down, right)| (row + down, col + right)).collect();
        if wraps {
            open = open
                .iter()
                .map(|&(row, col)| {
                    (if row < 0 { rows - 1 } else { row }, if col < 0 { cols - 1 } else { col })
                })
                .collect();
        }
        open.retain(|cell| {
            (0..rows).contains(&cell.0) && (0..cols).contains(&cell.1) && (revisits || !path.contains(cell))
        });
        if open.is_empty() {
            break;
        }
        path.push(open[below(open.len())]);
    }
    let mut word: Vec<_> = path.iter().map(|&(row, col)| board[row as usize][col as usize].clone()).collect();
    if is_spoilt {
        word[below(path.len())] = alphabet[below(alphabet.len())].to_string();
    }
    format!("[{board:?}, {:?}]", word.concat())
}
