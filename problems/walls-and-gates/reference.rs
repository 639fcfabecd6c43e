//! Searches breadth first from all the gates.

fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
    let cells = (0..rooms.len()).flat_map(|row| (0..rooms[0].len()).map(move |col| (row, col)));
    let mut queue: VecDeque<_> = cells.filter(|&(row, col)| rooms[row][col] == 0).collect();
    while let Some((row, col)) = queue.pop_front() {
        let distance = rooms[row][col] + 1;
        for (row, col) in
            [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))]
        {
            if let Some(room @ &mut i32::MAX) = rooms.get_mut(row).and_then(|cells| cells.get_mut(col)) {
                *room = distance;
                queue.push_back((row, col));
            }
        }
    }
}
