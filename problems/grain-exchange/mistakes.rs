//! The usual mistakes, each as one departure from the same book.

use std::collections::{BTreeMap, HashMap};

#[derive(PartialEq)]
enum Fault {
    NewPrice,
    StrictCross,
    LowestIdFirst,
    LosesItsPlace,
    NarrowDepth,
}

/// Whether it buys; its price, negated for a buyer; and its turn at that price.
type Rank = (bool, i32, i32);

struct Book {
    fault: Fault,
    /// The id and the tonnes left of each waiting order.
    orders: BTreeMap<Rank, (i32, i32)>,
    ranks: HashMap<i32, Rank>,
    depths: HashMap<(bool, i32), i64>,
    clock: i32,
}

impl Book {
    fn new(fault: Fault) -> Self {
        Self { fault, orders: BTreeMap::new(), ranks: HashMap::new(), depths: HashMap::new(), clock: 0 }
    }

    fn front(&self, buys: bool) -> Option<(Rank, i32)> {
        self.orders.range((buys, i32::MIN, 0)..(buys, i32::MAX, 0)).next().map(|(&rank, &(id, _))| (rank, id))
    }

    fn rest(&mut self, rank: Rank, id: i32, tonnes: i32) {
        if tonnes > 0 {
            self.orders.insert(rank, (id, tonnes));
            self.ranks.insert(id, rank);
            *self.depths.entry((rank.0, rank.1.abs())).or_default() += i64::from(tonnes);
        }
    }

    fn place(&mut self, id: i32, side: &str, price: i32, mut tonnes: i32) -> Vec<Vec<i32>> {
        self.clock += 1;
        let (buys, signed) = if side == "buy" { (true, -price) } else { (false, price) };
        let least_gap = i32::from(self.fault == Fault::StrictCross);
        let mut trades = Vec::new();
        while let Some((rank, waiting)) =
            self.front(!buys).filter(|(rank, _)| tonnes > 0 && rank.1 + signed + least_gap <= 0)
        {
            let wanted = self.cancel(waiting);
            let traded = wanted.min(tonnes);
            let turn = if self.fault == Fault::LosesItsPlace { self.clock } else { rank.2 };
            self.rest((rank.0, rank.1, turn), waiting, wanted - traded);
            trades.push(vec![
                waiting,
                if self.fault == Fault::NewPrice { price } else { rank.1.abs() },
                traded,
            ]);
            tonnes -= traded;
        }
        self.rest(
            (buys, signed, if self.fault == Fault::LowestIdFirst { id } else { self.clock }),
            id,
            tonnes,
        );
        trades
    }

    fn cancel(&mut self, id: i32) -> i32 {
        let Some(rank) = self.ranks.remove(&id) else { return 0 };
        let tonnes = self.orders.remove(&rank).map_or(0, |(_, tonnes)| tonnes);
        *self.depths.entry((rank.0, rank.1.abs())).or_default() -= i64::from(tonnes);
        tonnes
    }

    fn best(&self, side: &str) -> i32 {
        self.front(side == "buy").map_or(-1, |(rank, _)| rank.1.abs())
    }

    fn depth(&self, side: &str, price: i32) -> i64 {
        let tonnes = self.depths.get(&(side == "buy", price)).copied().unwrap_or(0);
        if self.fault == Fault::NarrowDepth {
            i64::from(tonnes as i32)
        } else {
            tonnes
        }
    }
}

struct NewPrice(Book);

impl NewPrice {
    fn new() -> Self {
        Self(Book::new(Fault::NewPrice))
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.0.place(id, &side, price, tonnes)
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.0.cancel(id)
    }

    fn best(&self, side: String) -> i32 {
        self.0.best(&side)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.0.depth(&side, price)
    }
}

struct StrictCross(Book);

impl StrictCross {
    fn new() -> Self {
        Self(Book::new(Fault::StrictCross))
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.0.place(id, &side, price, tonnes)
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.0.cancel(id)
    }

    fn best(&self, side: String) -> i32 {
        self.0.best(&side)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.0.depth(&side, price)
    }
}

struct LowestIdFirst(Book);

impl LowestIdFirst {
    fn new() -> Self {
        Self(Book::new(Fault::LowestIdFirst))
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.0.place(id, &side, price, tonnes)
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.0.cancel(id)
    }

    fn best(&self, side: String) -> i32 {
        self.0.best(&side)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.0.depth(&side, price)
    }
}

struct LosesItsPlace(Book);

impl LosesItsPlace {
    fn new() -> Self {
        Self(Book::new(Fault::LosesItsPlace))
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.0.place(id, &side, price, tonnes)
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.0.cancel(id)
    }

    fn best(&self, side: String) -> i32 {
        self.0.best(&side)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.0.depth(&side, price)
    }
}

struct NarrowDepth(Book);

impl NarrowDepth {
    fn new() -> Self {
        Self(Book::new(Fault::NarrowDepth))
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.0.place(id, &side, price, tonnes)
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.0.cancel(id)
    }

    fn best(&self, side: String) -> i32 {
        self.0.best(&side)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        self.0.depth(&side, price)
    }
}
