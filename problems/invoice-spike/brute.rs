//! Charges each invoice, and adds them all up, every time.

struct InvoiceSpike {
    amounts: Vec<i64>,
}

impl InvoiceSpike {
    fn new() -> Self {
        Self { amounts: Vec::new() }
    }

    fn add(&mut self, amount: i32) {
        self.amounts.push(amount.into());
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        self.amounts.iter_mut().take(k as usize).for_each(|amount| *amount += i64::from(fee));
    }

    fn settle(&mut self) -> i64 {
        self.amounts.pop().unwrap_or(-1)
    }

    fn owed(&self) -> i64 {
        self.amounts.iter().sum()
    }
}
