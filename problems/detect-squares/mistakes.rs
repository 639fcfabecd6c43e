//! The usual mistakes.

#[derive(Clone, Copy)]
enum Slip {
    ForgetsCopies,
    AllowsNoArea,
    CountsRectangles,
    OneDiagonalOnly,
}

#[derive(Default)]
struct Points(HashMap<(i32, i32), i32>);

impl Points {
    fn add(&mut self, point: Vec<i32>) {
        *self.0.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>, slip: Slip) -> i32 {
        let (x, y) = (point[0], point[1]);
        let at = |x, y| {
            let copies = self.0.get(&(x, y)).copied().unwrap_or(0);
            if matches!(slip, Slip::ForgetsCopies) {
                min(copies, 1)
            } else {
                copies
            }
        };
        let fits = |width: i32, height: i32| match slip {
            Slip::ForgetsCopies => width != 0 && width.abs() == height.abs(),
            Slip::AllowsNoArea => width.abs() == height.abs(),
            Slip::CountsRectangles => width != 0 && height != 0,
            Slip::OneDiagonalOnly => width != 0 && width == height,
        };
        let opposite = self.0.keys().filter(|&&(a, b)| fits(a - x, b - y));
        opposite.map(|&(a, b)| at(a, b) * at(a, y) * at(x, b)).fold(0, i32::wrapping_add)
    }
}

struct ForgetsCopies(Points);

impl ForgetsCopies {
    fn new() -> Self {
        Self(Points::default())
    }

    fn add(&mut self, point: Vec<i32>) {
        self.0.add(point)
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        self.0.count(point, Slip::ForgetsCopies)
    }
}

struct AllowsNoArea(Points);

impl AllowsNoArea {
    fn new() -> Self {
        Self(Points::default())
    }

    fn add(&mut self, point: Vec<i32>) {
        self.0.add(point)
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        self.0.count(point, Slip::AllowsNoArea)
    }
}

struct CountsRectangles(Points);

impl CountsRectangles {
    fn new() -> Self {
        Self(Points::default())
    }

    fn add(&mut self, point: Vec<i32>) {
        self.0.add(point)
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        self.0.count(point, Slip::CountsRectangles)
    }
}

struct OneDiagonalOnly(Points);

impl OneDiagonalOnly {
    fn new() -> Self {
        Self(Points::default())
    }

    fn add(&mut self, point: Vec<i32>) {
        self.0.add(point)
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        self.0.count(point, Slip::OneDiagonalOnly)
    }
}
