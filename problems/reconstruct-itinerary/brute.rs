//! Tries the trips in alphabetical order.

fn extend(trip: &mut Vec<String>, unused: &mut Vec<Vec<String>>) -> bool {
    for index in 0..unused.len() {
        if trip.last() == Some(&unused[index][0]) {
            let ticket = unused.remove(index);
            trip.push(ticket[1].clone());
            if extend(trip, unused) {
                return true;
            }
            trip.pop();
            unused.insert(index, ticket);
        }
    }
    unused.is_empty()
}

fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut trip = vec!["JFK".to_owned()];
    extend(&mut trip, &mut tickets);
    trip
}
