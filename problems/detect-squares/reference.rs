//! Takes each stored point on a diagonal as the opposite corner, and looks up the other two.

struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self { copies: HashMap::new() }
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let at = |x, y| self.copies.get(&(x, y)).unwrap_or(&0);
        let opposite = self.copies.keys().filter(|&&(a, b)| a != x && (a - x).abs() == (b - y).abs());
        opposite.map(|&(a, b)| at(a, b) * at(a, y) * at(x, b)).sum()
    }
}
