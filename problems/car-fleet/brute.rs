//! A car leads a fleet if it would catch none of the cars ahead of it by the target.

fn car_fleet(target: i64, position: Vec<i64>, speed: Vec<i64>) -> usize {
    let catches = |car: usize, other: usize| {
        let (gap, gain) = (position[other] - position[car], speed[car] - speed[other]);
        gap > 0 && gap * speed[other] <= gain * (target - position[other])
    };
    let cars = 0..position.len();
    cars.clone().filter(|&car| cars.clone().filter(|&other| catches(car, other)).count() == 0).count()
}
