//! The usual mistakes.

fn flat_search(matrix: &[Vec<i32>], target: i32, width: usize, least_range: usize) -> bool {
    let (mut low, mut end) = (0, matrix.len() * matrix[0].len());
    while end - low >= least_range {
        let middle = (low + end - 1) / 2;
        match matrix[middle / width][middle % width].cmp(&target) {
            Ordering::Equal => return true,
            Ordering::Less => low = middle + 1,
            Ordering::Greater => end = middle,
        }
    }
    false
}

fn divides_by_the_height(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    flat_search(&matrix, target, matrix.len(), 1)
}

fn skips_the_last_candidate(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    flat_search(&matrix, target, matrix[0].len(), 2)
}

fn misses_the_first_column(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    let rows = matrix.partition_point(|row| row[0] < target);
    rows > 0 && matrix[rows - 1].binary_search(&target).is_ok()
}
