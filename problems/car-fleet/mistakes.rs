//! The usual mistakes, each as one departure from the same pass.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    KeepsTheGivenOrder,
    SplitsAtTheTarget,
    RoundsTheTimes,
    ComparesWithTheNextCar,
}

fn solve(target: i32, position: Vec<i32>, speed: Vec<i32>, slip: Slip) -> usize {
    let mut cars: Vec<_> = position.into_iter().zip(speed).collect();
    if slip != Slip::KeepsTheGivenOrder {
        cars.sort_unstable();
    }
    let (mut fleets, mut ahead) = (0, -1.0);
    for (start, speed) in cars.into_iter().rev() {
        let exact = f64::from(target - start) / f64::from(speed);
        let time = if slip == Slip::RoundsTheTimes { exact.floor() } else { exact };
        fleets += usize::from(time > ahead || time == ahead && slip == Slip::SplitsAtTheTarget);
        ahead = if slip == Slip::ComparesWithTheNextCar { time } else { time.max(ahead) };
    }
    fleets
}

fn keeps_the_given_order(target: i32, position: Vec<i32>, speed: Vec<i32>) -> usize {
    solve(target, position, speed, Slip::KeepsTheGivenOrder)
}

fn splits_at_the_target(target: i32, position: Vec<i32>, speed: Vec<i32>) -> usize {
    solve(target, position, speed, Slip::SplitsAtTheTarget)
}

fn rounds_the_times(target: i32, position: Vec<i32>, speed: Vec<i32>) -> usize {
    solve(target, position, speed, Slip::RoundsTheTimes)
}

fn compares_with_the_next_car(target: i32, position: Vec<i32>, speed: Vec<i32>) -> usize {
    solve(target, position, speed, Slip::ComparesWithTheNextCar)
}
