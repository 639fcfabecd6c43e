//! Keeps every path that spells each prefix, as its last cell and its set of cells.

fn exist(board: Vec<Vec<char>>, word: String) -> bool {
    let (width, cells) = (board[0].len(), board.concat());
    let touch = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
    let mut paths = HashSet::from([(None, 0_u64)]);
    for letter in word.chars() {
        let mut longer = HashSet::new();
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == letter) {
            let open = paths
                .iter()
                .filter(|(last, used)| used >> cell & 1 == 0 && last.map_or(true, |last| touch(last, cell)));
            longer.extend(open.map(|(_, used)| (Some(cell), used | 1 << cell)));
        }
        paths = longer;
    }
    !paths.is_empty()
}
