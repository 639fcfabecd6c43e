//! Searches from each room until it meets a gate.

fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
    let width = rooms[0].len();
    for start in (0..rooms.len() * width).map(|cell| (cell / width, cell % width)) {
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start, 0)]));
        while let Some(((row, col), steps)) = queue.pop_front() {
            match rooms.get(row).and_then(|cells| cells.get(col)) {
                Some(0) => {
                    rooms[start.0][start.1] = steps;
                    break;
                }
                Some(1..) if seen.insert((row, col)) => {
                    let sides = [
                        (row + 1, col),
                        (row.wrapping_sub(1), col),
                        (row, col + 1),
                        (row, col.wrapping_sub(1)),
                    ];
                    queue.extend(sides.map(|side| (side, steps + 1)));
                }
                _ => {}
            }
        }
    }
}
