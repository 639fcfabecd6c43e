//! The usual mistakes, each as one departure from the same spike with lazy fees.

#[derive(PartialEq)]
enum Fault {
    DropsFee,
    CountsMissing,
    ReplacesFee,
    NarrowTotal,
}

struct Spike {
    fault: Fault,
    /// Each amount, with the fee that is due on it and on all below it.
    invoices: Vec<(i64, i64)>,
    total: i64,
}

impl Spike {
    fn new(fault: Fault) -> Self {
        Self { fault, invoices: Vec::new(), total: 0 }
    }

    fn add(&mut self, amount: i32) {
        self.invoices.push((amount.into(), 0));
        self.total += i64::from(amount);
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        let (reached, fee) = (self.invoices.len().min(k as usize), i64::from(fee));
        if let Some((_, noted)) = self.invoices[..reached].last_mut() {
            *noted = if self.fault == Fault::ReplacesFee { fee } else { *noted + fee };
            self.total += fee * if self.fault == Fault::CountsMissing { k.into() } else { reached as i64 };
        }
    }

    fn settle(&mut self) -> i64 {
        let Some((amount, fee)) = self.invoices.pop() else { return -1 };
        if let Some((_, noted)) = self.invoices.last_mut().filter(|_| self.fault != Fault::DropsFee) {
            *noted += fee;
        }
        self.total -= amount + fee;
        amount + fee
    }

    fn owed(&self) -> i64 {
        if self.fault == Fault::NarrowTotal {
            i64::from(self.total as i32)
        } else {
            self.total
        }
    }
}

struct DropsFee(Spike);

impl DropsFee {
    fn new() -> Self {
        Self(Spike::new(Fault::DropsFee))
    }

    fn add(&mut self, amount: i32) {
        self.0.add(amount)
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        self.0.surcharge(k, fee)
    }

    fn settle(&mut self) -> i64 {
        self.0.settle()
    }

    fn owed(&self) -> i64 {
        self.0.owed()
    }
}

struct CountsMissing(Spike);

impl CountsMissing {
    fn new() -> Self {
        Self(Spike::new(Fault::CountsMissing))
    }

    fn add(&mut self, amount: i32) {
        self.0.add(amount)
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        self.0.surcharge(k, fee)
    }

    fn settle(&mut self) -> i64 {
        self.0.settle()
    }

    fn owed(&self) -> i64 {
        self.0.owed()
    }
}

struct ReplacesFee(Spike);

impl ReplacesFee {
    fn new() -> Self {
        Self(Spike::new(Fault::ReplacesFee))
    }

    fn add(&mut self, amount: i32) {
        self.0.add(amount)
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        self.0.surcharge(k, fee)
    }

    fn settle(&mut self) -> i64 {
        self.0.settle()
    }

    fn owed(&self) -> i64 {
        self.0.owed()
    }
}

struct NarrowTotal(Spike);

impl NarrowTotal {
    fn new() -> Self {
        Self(Spike::new(Fault::NarrowTotal))
    }

    fn add(&mut self, amount: i32) {
        self.0.add(amount)
    }

    fn surcharge(&mut self, k: i32, fee: i32) {
        self.0.surcharge(k, fee)
    }

    fn settle(&mut self) -> i64 {
        self.0.settle()
    }

    fn owed(&self) -> i64 {
        self.0.owed()
    }
}
