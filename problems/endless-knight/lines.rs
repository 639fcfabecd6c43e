//! A square near an axis, a diagonal or a straight run of one move, where formulas change their case.

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let length = (0..=below(14)).fold(0, |length, _| 10 * length + below(10) as i64);
    let mut square = [[1, 0], [1, 1], [2, 1]][below(3)]
        .map(|step| (step * length + below(9) as i64 - 4) * [1, -1][below(2)]);
    square.rotate_left(below(2));
    format!("{square:?}")
}
