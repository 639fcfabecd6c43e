//! Values that rise in reading order, and a target at or beside one of them.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(1) as usize;
    let [rows, columns] = [(); 2].map(|()| if size >= 100 { 100 } else { 1 + below(size) });
    let widest = 20_000 / (rows * columns);
    let (step, repeats) = ([2, widest][below(2)], below(3) == 0);
    let mut value = below(20_001 - step * rows * columns) as i32 - 10_000;
    let mut matrix = vec![vec![0; columns]; rows];
    for row in &mut matrix {
        for (column, cell) in row.iter_mut().enumerate() {
            if column == 0 || !repeats || below(2) == 0 {
                value += (2 + below(step - 1)) as i32;
            }
            *cell = value;
        }
    }
    let [row, column] = [rows, columns].map(|count| [0, count - 1, below(count), below(count)][below(4)]);
    let target = (matrix[row][column] + [-1, 0, 0, 1][below(4)]).clamp(-10_000, 10_000);
    format!("[{matrix:?},{target}]")
}
