//! The usual mistakes.

/// Uses up the first ticket that leaves the airport.
fn fly(tickets: &mut Vec<Vec<String>>, airport: &str) -> Option<String> {
    let index = tickets.iter().position(|ticket| ticket[0] == airport)?;
    tickets.remove(index).pop()
}

/// The airports in the order in which they run out of tickets.
fn finish(tickets: &mut Vec<Vec<String>>, airport: &str) -> Vec<String> {
    let mut order = Vec::new();
    while let Some(next) = fly(tickets, airport) {
        order.extend(finish(tickets, &next));
    }
    order.push(airport.to_owned());
    order
}

fn flies_greedily(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    std::iter::successors(Some("JFK".to_owned()), |airport| fly(&mut tickets, airport)).collect()
}

fn merges_equal_tickets(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    tickets.dedup();
    finish(&mut tickets, "JFK").into_iter().rev().collect()
}

fn does_not_sort(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    finish(&mut tickets, "JFK").into_iter().rev().collect()
}

fn forgets_to_reverse(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    finish(&mut tickets, "JFK")
}
