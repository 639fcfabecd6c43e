//! Each side is an ordered map, whose first entry is its best order.

use std::collections::{BTreeMap, HashMap};

/// The price, negated for a buyer, and the turn of arrival.
type Rank = (i32, usize);

#[derive(Default)]
struct Side {
    /// The id and the tonnes left of each waiting order.
    orders: BTreeMap<Rank, (i32, i32)>,
    depths: HashMap<i32, i64>,
}

impl Side {
    /// Takes up to `most` tonnes from an order, and tells how many that was.
    fn take(&mut self, rank: Rank, most: i32) -> i32 {
        let Some((_, left)) = self.orders.get_mut(&rank) else { return 0 };
        let taken = most.min(*left);
        *left -= taken;
        if *left == 0 {
            self.orders.remove(&rank);
        }
        *self.depths.entry(rank.0.abs()).or_default() -= i64::from(taken);
        taken
    }
}

#[derive(Default)]
struct GrainExchange {
    /// The sellers, then the buyers.
    sides: [Side; 2],
    placed: HashMap<i32, (usize, Rank)>,
}

fn index(side: &str) -> usize {
    usize::from(side == "buy")
}

impl GrainExchange {
    fn new() -> Self {
        Self::default()
    }

    fn place(&mut self, id: i32, side: String, price: i32, mut tonnes: i32) -> Vec<Vec<i32>> {
        let own = index(&side);
        let rank = ([price, -price][own], self.placed.len());
        self.placed.insert(id, (own, rank));
        let mut trades = Vec::new();
        while tonnes > 0 {
            match self.sides[1 - own].orders.first_key_value() {
                Some((&best, &(waiting, _))) if best.0 + rank.0 <= 0 => {
                    let traded = self.sides[1 - own].take(best, tonnes);
                    trades.push(vec![waiting, best.0.abs(), traded]);
                    tonnes -= traded;
                }
                _ => {
                    self.sides[own].orders.insert(rank, (id, tonnes));
                    *self.sides[own].depths.entry(price).or_default() += i64::from(tonnes);
                    break;
                }
            }
        }
        trades
    }

    fn cancel(&mut self, id: i32) -> i32 {
        let (side, rank) = self.placed[&id];
        self.sides[side].take(rank, i32::MAX)
    }

    fn best(&self, side: String) -> i32 {
        self.sides[index(&side)].orders.keys().next().map_or(-1, |rank| rank.0.abs())
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.sides[index(&side)].depths.get(&price).copied().unwrap_or(0)
    }
}
