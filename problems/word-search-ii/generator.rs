//! Words that are read off walks on the board. Some walks cross themselves, and some words get a wrong letter.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let [rows, columns] = [(); 2].map(|()| if size > 40 { 12 } else { 1 + below(12.min(size + 1)) });
    let letters = if size > 40 { 12 } else { [3, 5, 26][below(3)] };
    let mut board: Vec<Vec<u8>> =
        (0..rows).map(|_| (0..columns).map(|_| b'a' + below(letters) as u8).collect()).collect();
    let mut words = BTreeSet::new();
    if size > 10_000 {
        // Nearly every short path spells the start that most words share, so a search for each word is slow.
        board.iter_mut().flatten().filter(|_| below(8) > 0).for_each(|cell| *cell = b'e');
        while words.len() < size - 200 {
            words
                .insert(Vec::from_iter((0..10).map(|at| if at < 6 { b'e' } else { b'f' + below(21) as u8 })));
        }
    }
    for _ in words.len()..size {
        let mut path = vec![(below(rows), below(columns))];
        let (length, may_cross) = (1 + below(if size > 10_000 { 6 } else { 10 }), below(4) == 0);
        for _ in 0..30 {
            let ((row, column), (down, right)) =
                (path[path.len() - 1], [(0, 1), (1, 0), (0, -1), (-1, 0)][below(4)]);
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if path.len() < length
                && next.0 < rows
                && next.1 < columns
                && (may_cross || !path.contains(&next))
            {
                path.push(next);
            }
        }
        let mut word: Vec<_> = path.iter().map(|&(row, column)| board[row][column]).collect();
        if below(4) == 0 {
            word[below(path.len())] = b'a' + below(letters) as u8;
        }
        words.insert(word);
    }
    let mut words: Vec<String> =
        words.into_iter().map(|word| word.into_iter().map(char::from).collect()).collect();
    toolkit::random::shuffle(&mut words, &mut below);
    let board: Vec<Vec<_>> =
        board.iter().map(|row| row.iter().map(|&cell| char::from(cell).to_string()).collect()).collect();
    format!("[{board:?},{words:?}]")
}
