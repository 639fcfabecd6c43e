//! Follows every route that repeats no city.

fn cheapest(flights: &[Vec<i32>], route: &mut Vec<i32>, dst: i32, flights_left: i32) -> Option<i32> {
    let city = route[route.len() - 1];
    if city == dst {
        return Some(0);
    }
    let mut prices = Vec::new();
    for flight in flights {
        if flights_left > 0 && flight[0] == city && !route.contains(&flight[1]) {
            route.push(flight[1]);
            prices.extend(cheapest(flights, route, dst, flights_left - 1).map(|rest| rest + flight[2]));
            route.pop();
        }
    }
    prices.into_iter().min()
}

fn find_cheapest_price(_n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    cheapest(&flights, &mut vec![src], dst, k + 1).unwrap_or(-1)
}
