//! Tries every three stored points.

struct DetectSquares {
    points: Vec<Vec<i32>>,
}

impl DetectSquares {
    fn new() -> Self {
        Self { points: Vec::new() }
    }

    fn add(&mut self, point: Vec<i32>) {
        self.points.push(point);
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let mut squares = 0;
        for opposite in &self.points {
            for upright in &self.points {
                for level in &self.points {
                    let (width, height) = (opposite[0] - point[0], opposite[1] - point[1]);
                    let is_rectangle =
                        *upright == [point[0], opposite[1]] && *level == [opposite[0], point[1]];
                    squares += i32::from(is_rectangle && width != 0 && width.abs() == height.abs());
                }
            }
        }
        squares
    }
}
