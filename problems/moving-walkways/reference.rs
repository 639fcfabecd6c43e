//! Searches backwards from all the exits.

/// Where a neighbour lies, and the walkway that leads from there to here.
const NEIGHBOURS: [(isize, isize, char); 4] = [(-1, 0, 'v'), (1, 0, '^'), (0, -1, '>'), (0, 1, '<')];

fn squares_with_exit(mut hall: Vec<Vec<char>>) -> i32 {
    let squares = (0..hall.len()).flat_map(|row| (0..hall[0].len()).map(move |col| (row, col)));
    let mut waiting: Vec<_> = squares.filter(|&(row, col)| hall[row][col] == 'E').collect();
    let mut count = 0;
    while let Some((row, col)) = waiting.pop() {
        count += 1;
        for (down, right, arrow) in NEIGHBOURS {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let square = hall.get_mut(row).and_then(|line| line.get_mut(col));
            if let Some(square) = square.filter(|square| ['.', arrow].contains(square)) {
                *square = '#';
                waiting.push((row, col));
            }
        }
    }
    count
}
