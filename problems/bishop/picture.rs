//! The board with the bishop's diagonals and one shortest route.

fn picture(source: Vec<i32>, target: Vec<i32>) -> String {
    let (start, end) = ((source[0], source[1]), (target[0], target[1]));
    let sees = |from: (i32, i32), to: (i32, i32)| (from.0 - to.0).abs() == (from.1 - to.1).abs();
    let mut squares = (1..=8).flat_map(|row| (1..=8).map(move |col| (row, col)));
    let stop = squares.find(|&square| sees(start, square) && sees(square, end)).filter(|_| !sees(start, end));
    let arrival = if sees(start, end) { "T1" } else if stop.is_some() { "T2" } else { "T" };

    let mut text = format!("\x1b[2m   {}\x1b[0m\n", (1..=8).map(|col| format!("{col:>4}")).collect::<String>());
    for row in 1..=8 {
        text += &format!("\x1b[2m{row:>3}\x1b[0m");
        for square in (1..=8).map(|col| (row, col)) {
            let (colour, label) = match square {
                _ if square == start => ("1;36", "B"),
                _ if square == end => ("1;32", arrival),
                _ if Some(square) == stop => ("1;33", "1"),
                _ if sees(start, square) => ("31", "x"),
                _ => ("2", "."),
            };
            text += &format!("\x1b[{colour}m{label:>4}\x1b[0m");
        }
        text.push('\n');
    }
    text + "B bishop  T target  x one move away  " + if arrival == "T" { "there is no route" } else { "1, 2 a shortest route" }
}
