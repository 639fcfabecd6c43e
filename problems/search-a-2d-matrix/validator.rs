//! Each row starts above the end of the row before it.

fn validate(matrix: Vec<Vec<i32>>, _target: i32) -> bool {
    matrix.windows(2).all(|rows| rows[0].last() < rows[1].first())
}
