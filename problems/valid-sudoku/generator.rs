//! A board with no clash. In half the cases, one digit is then added that clashes in just one way.

/// Whether `digit` is elsewhere in the row, the column and the box of `cell`.
fn clashes(cells: &[u8], cell: usize, digit: u8) -> [bool; 3] {
    let groups = |at: usize| [at / 9, at % 9, at / 27 * 3 + at % 9 / 3];
    [0, 1, 2].map(|kind| {
        (0..81).any(|at| at != cell && cells[at] == digit && groups(at)[kind] == groups(cell)[kind])
    })
}

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut cells = [b'.'; 81];
    if seed % 25 == 0 {
        // A finished puzzle, which random digits would never reach.
        let mut digits = *b"123456789";
        toolkit::random::shuffle(&mut digits, &mut below);
        cells = std::array::from_fn(|at| digits[(at / 9 * 3 + at / 27 + at) % 9]);
    }
    for _ in 0..[3, 6, 10, 30, 300][below(5)] {
        let (cell, digit) = (below(81), b'1' + below(9) as u8);
        if clashes(&cells, cell, digit) == [false; 3] {
            cells[cell] = digit;
        }
    }
    if below(2) == 0 {
        let kind = below(3);
        let wanted = [0, 1, 2].map(|other| other == kind);
        let mut tries = (0..2000).map(|_| (below(81), b'1' + below(9) as u8));
        if let Some((cell, digit)) = tries.find(|&(cell, digit)| clashes(&cells, cell, digit) == wanted) {
            cells[cell] = digit;
        }
    }
    let texts = cells.map(|cell| char::from(cell).to_string());
    format!("[{:?}]", Vec::from_iter(texts.chunks(9)))
}
