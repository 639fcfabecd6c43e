//! Things that are costly to make, lent to one thread at a time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

pub struct Pool<T> {
    idle: Mutex<Vec<T>>,
    make: Box<dyn Fn() -> Result<T> + Send + Sync>,
}

impl<T> Pool<T> {
    pub fn new(make: impl Fn() -> Result<T> + Send + Sync + 'static) -> Self {
        Self { idle: Mutex::default(), make: Box::new(make) }
    }

    /// One that no other work has used or will use.
    pub fn fresh(&self) -> Result<T> {
        (self.make)()
    }

    /// Lends one to `work`. After an error it may be in the middle of something, so it is dropped.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        let taken = self.idle().pop();
        let mut item = taken.map_or_else(|| self.fresh(), Ok)?;
        work(&mut item).inspect(|_| self.idle().push(item))
    }

    pub fn clear(&self) {
        self.idle().clear();
    }

    fn idle(&self) -> MutexGuard<'_, Vec<T>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
