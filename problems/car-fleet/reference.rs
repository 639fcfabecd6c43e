//! Goes from the front car to the last, comparing arrival times as exact fractions.

fn car_fleet(target: i64, position: Vec<i64>, speed: Vec<i64>) -> usize {
    let mut cars: Vec<_> = position.into_iter().map(|start| target - start).zip(speed).collect();
    cars.sort_unstable();
    let (mut fleets, mut lead_distance, mut lead_speed) = (0, 0, 1);
    for (distance, speed) in cars {
        if distance * lead_speed > lead_distance * speed {
            fleets += 1;
            (lead_distance, lead_speed) = (distance, speed);
        }
    }
    fleets
}
