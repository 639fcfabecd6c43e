//! The usual mistakes, each as one departure from the same formula.

fn folded(x: i64, y: i64) -> (i64, i64) {
    (x.abs().max(y.abs()), x.abs().min(y.abs()))
}

fn exception(square: (i64, i64)) -> Option<i64> {
    match square {
        (1, 0) => Some(3),
        (2, 2) => Some(4),
        _ => None,
    }
}

fn bound((far, near): (i64, i64)) -> i64 {
    ((far + 1) / 2).max((far + near + 2) / 3)
}

fn on_colour(moves: i64, (far, near): (i64, i64)) -> i64 {
    moves + (moves + far + near) % 2
}

fn fewest(square: (i64, i64)) -> i64 {
    exception(square).unwrap_or(on_colour(bound(square), square))
}

fn misses_the_neighbour(x: i64, y: i64) -> i64 {
    if folded(x, y) == (1, 0) {
        1
    } else {
        fewest(folded(x, y))
    }
}

fn misses_two_two(x: i64, y: i64) -> i64 {
    if folded(x, y) == (2, 2) {
        2
    } else {
        fewest(folded(x, y))
    }
}

fn ignores_colour(x: i64, y: i64) -> i64 {
    exception(folded(x, y)).unwrap_or(bound(folded(x, y)))
}

fn ignores_signs(x: i64, y: i64) -> i64 {
    fewest((x.max(y), x.min(y)))
}

fn rounds_down(x: i64, y: i64) -> i64 {
    let (far, near) = folded(x, y);
    exception((far, near)).unwrap_or(on_colour((far / 2).max((far + near) / 3), (far, near)))
}

fn narrow_answer(x: i64, y: i64) -> i64 {
    i64::from(fewest(folded(x, y)) as i32)
}
