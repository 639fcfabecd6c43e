//! The usual mistakes.

const NONE: i32 = i32::MAX / 2;

#[derive(PartialEq)]
enum Round {
    Copies,
    InPlace,
    StartsEmpty,
}

fn relax(n: i32, flights: &[Vec<i32>], src: i32, dst: i32, rounds: i32, round: Round) -> i32 {
    let mut prices = vec![NONE; n as usize];
    prices[src as usize] = 0;
    for _ in 0..rounds {
        let before = prices.clone();
        if round == Round::StartsEmpty {
            prices.fill(NONE);
        }
        for flight in flights {
            let (from, to) = (flight[0] as usize, flight[1] as usize);
            let paid = if round == Round::InPlace { prices[from] } else { before[from] };
            prices[to] = prices[to].min(paid + flight[2]);
        }
    }
    Some(prices[dst as usize]).filter(|&price| price < NONE).unwrap_or(-1)
}

fn updates_in_place(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    relax(n, &flights, src, dst, k + 1, Round::InPlace)
}

fn counts_flights(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    relax(n, &flights, src, dst, k, Round::Copies)
}

fn needs_exactly_k(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    relax(n, &flights, src, dst, k + 1, Round::StartsEmpty)
}

fn settles_each_city_once(_n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let (mut heap, mut settled) = (BinaryHeap::from([Reverse((0, src, 0))]), HashSet::new());
    while let Some(Reverse((paid, city, taken))) = heap.pop() {
        if city == dst {
            return paid;
        }
        if settled.insert(city) && taken <= k {
            let onward = flights.iter().filter(|flight| flight[0] == city);
            heap.extend(onward.map(|flight| Reverse((paid + flight[2], flight[1], taken + 1))));
        }
    }
    -1
}
