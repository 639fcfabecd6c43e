//! The board with the bishop's diagonals and one shortest route.

use toolkit::board::{draw, is_diagonal as sees, Board};

fn picture(source: Vec<i32>, target: Vec<i32>) -> String {
    let (start, end) = ((source[0], source[1]), (target[0], target[1]));
    let mut squares = (1..=8).flat_map(|row| (1..=8).map(move |col| (row, col)));
    let stop = squares.find(|&square| sees(start, square) && sees(square, end)).filter(|_| !sees(start, end));
    let arrival = if sees(start, end) { "T1" } else if stop.is_some() { "T2" } else { "T" };
    let text = draw(1..9, 1..9, |square| {
        let (colour, label) = match square {
            _ if square == start => ("1;36", "B"),
            _ if square == end => ("1;32", arrival),
            _ if Some(square) == stop => ("1;33", "1"),
            _ if sees(start, square) => ("31", "x"),
            _ => ("2", "."),
        };
        (colour, label.to_owned())
    });
    let has_route = arrival != "T";
    let text = text + "B bishop  T target  x one move away  " + if has_route { "1, 2 a shortest route" } else { "there is no route" };

    let mut board = Board::new(1..9, 1..9);
    for square in board.squares().into_iter().filter(|&square| square != start && sees(start, square)) {
        board.mark(square, "", "notice", "one move away", Some(1));
    }
    board.mark(end, "⚑", "good", "target", None);
    board.step(start, &format!("The bishop starts on {start:?}.{}", if has_route { "" } else { " There is no route to the target." }));
    if let Some(stop) = stop {
        board.step(stop, &format!("It moves to {stop:?}."));
    }
    if has_route {
        board.step(end, &format!("It moves to {end:?}. That is the target."));
    }
    board.figure("♝", "", &text)
}
