//! Halls of the largest size with one exit in a corner: open, winding, or strewn with walkways.

const SIDE: usize = 300;

fn generate(seed: usize, _size: i32) -> String {
    let square = |row: usize, col: usize| match seed % 4 {
        _ if (row, col) == (0, 0) => "E",
        0 if row % 2 == 1 && col != [SIDE - 1, 0][row / 2 % 2] => "#",
        1 if row == 1 => "v",
        2 if (row * row + 3 * col * col + row * col) % 13 < 3 && row > 0 => {
            ["<", ">", "^", "v"][(row + col / 2) % 4]
        }
        _ => ".",
    };
    let hall: Vec<Vec<_>> = (0..SIDE).map(|row| (0..SIDE).map(|col| square(row, col)).collect()).collect();
    format!("[{hall:?}]")
}
