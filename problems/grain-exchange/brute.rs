//! One list in order of arrival, which every call scans.

#[derive(Clone, Copy)]
struct Order {
    id: i32,
    buys: bool,
    price: i32,
    tonnes: i32,
}

struct GrainExchange {
    orders: Vec<Order>,
}

impl GrainExchange {
    fn new() -> Self {
        Self { orders: Vec::new() }
    }

    fn front(&self, buys: bool) -> Option<usize> {
        let waiting =
            self.orders.iter().enumerate().filter(|(_, order)| order.buys == buys && order.tonnes > 0);
        waiting.min_by_key(|(_, order)| if buys { -order.price } else { order.price }).map(|(index, _)| index)
    }

    fn place(&mut self, id: i32, side: String, price: i32, tonnes: i32) -> Vec<Vec<i32>> {
        self.orders.push(Order { id, buys: side == "buy", price, tonnes });
        let mut trades = Vec::new();
        while let (Some(buyer), Some(seller)) = (self.front(true), self.front(false)) {
            if self.orders[buyer].price < self.orders[seller].price {
                break;
            }
            let (waiting, traded) =
                (self.orders[buyer.min(seller)], self.orders[buyer].tonnes.min(self.orders[seller].tonnes));
            trades.push(vec![waiting.id, waiting.price, traded]);
            self.orders[buyer].tonnes -= traded;
            self.orders[seller].tonnes -= traded;
        }
        trades
    }

    fn cancel(&mut self, id: i32) -> i32 {
        self.orders
            .iter_mut()
            .find(|order| order.id == id)
            .map_or(0, |order| std::mem::take(&mut order.tonnes))
    }

    fn best(&self, side: String) -> i32 {
        self.front(side == "buy").map_or(-1, |index| self.orders[index].price)
    }

    fn depth(&self, side: String, price: i32) -> i64 {
        let level = (side == "buy", price);
        self.orders
            .iter()
            .filter(|order| (order.buys, order.price) == level)
            .map(|order| i64::from(order.tonnes))
            .sum()
    }
}
