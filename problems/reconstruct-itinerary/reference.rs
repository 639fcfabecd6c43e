//! Hierholzer's algorithm.

fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut exits: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in tickets.iter().rev() {
        exits.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    let (mut stack, mut trip) = (vec!["JFK"], Vec::new());
    while let Some(&airport) = stack.last() {
        match exits.get_mut(airport).and_then(Vec::pop) {
            Some(next) => stack.push(next),
            None => trip.extend(stack.pop().map(str::to_owned)),
        }
    }
    trip.reverse();
    trip
}
