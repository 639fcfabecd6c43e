//! The usual mistakes.

type Cell = (usize, usize);

fn cells_with(rooms: &[Vec<i32>], value: i32) -> Vec<Cell> {
    let cells = (0..rooms.len()).flat_map(|row| (0..rooms[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| rooms[row][col] == value).collect()
}

fn spread(rooms: &mut [Vec<i32>], gates: Vec<Cell>, take: fn(&mut VecDeque<Cell>) -> Option<Cell>) {
    let mut queue = VecDeque::from(gates);
    while let Some((row, col)) = take(&mut queue) {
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

fn one_gate_at_a_time(rooms: &mut Vec<Vec<i32>>) {
    for gate in cells_with(rooms, 0) {
        spread(rooms, vec![gate], VecDeque::pop_front);
    }
}

fn uses_a_stack(rooms: &mut Vec<Vec<i32>>) {
    let gates = cells_with(rooms, 0);
    spread(rooms, gates, VecDeque::pop_back);
}

fn passes_through_walls(rooms: &mut Vec<Vec<i32>>) {
    let (walls, gates) = (cells_with(rooms, -1), cells_with(rooms, 0));
    walls.iter().for_each(|&(row, col)| rooms[row][col] = i32::MAX);
    spread(rooms, gates, VecDeque::pop_front);
    walls.iter().for_each(|&(row, col)| rooms[row][col] = -1);
}

fn marks_the_unreachable(rooms: &mut Vec<Vec<i32>>) {
    let gates = cells_with(rooms, 0);
    spread(rooms, gates, VecDeque::pop_front);
    cells_with(rooms, i32::MAX).iter().for_each(|&(row, col)| rooms[row][col] = -1);
}
