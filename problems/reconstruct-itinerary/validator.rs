//! A trip exists if JFK reaches every ticket, and no other airport is left more often than entered.

fn validate(tickets: Vec<Vec<String>>) -> bool {
    // The trip's start counts as an arrival.
    let mut arrivals = HashMap::from([("JFK", 1)]);
    for ticket in &tickets {
        *arrivals.entry(&ticket[0]).or_default() -= 1;
        *arrivals.entry(&ticket[1]).or_default() += 1;
    }
    let (mut reached, mut waiting) = (HashSet::from(["JFK"]), vec!["JFK"]);
    while let Some(airport) = waiting.pop() {
        for ticket in tickets.iter().filter(|ticket| ticket[0] == airport) {
            if reached.insert(&ticket[1]) {
                waiting.push(&ticket[1]);
            }
        }
    }
    reached.len() == arrivals.len() && arrivals.values().all(|&spare| spare >= 0)
}
