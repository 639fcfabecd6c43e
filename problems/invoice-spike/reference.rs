//! Keeps each invoice as its difference from the one below, so a fee changes at most two entries.

#[derive(Default)]
struct InvoiceSpike {
    steps: Vec<i64>,
    top: i64,
    total: i64,
}

impl InvoiceSpike {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, amount: i32) {
        self.steps.push(i64::from(amount) - self.top);
        self.top = amount.into();
        self.total += self.top;
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        let (reached, fee) = (self.steps.len().min(k as usize), i64::from(fee));
        let Some(bottom) = self.steps.first_mut() else { return };
        *bottom += fee;
        match self.steps.get_mut(reached) {
            Some(step) => *step -= fee,
            None => self.top += fee,
        }
        self.total += reached as i64 * fee;
    }

    fn settle(&mut self) -> i64 {
        let Some(step) = self.steps.pop() else { return -1 };
        let due = self.top;
        self.top -= step;
        self.total -= due;
        due
    }

    fn owed(&self) -> i64 {
        self.total
    }
}
