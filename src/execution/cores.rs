//! Lets one case run with the machine to itself, to confirm a time limit.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{PoisonError, RwLock};

// The cores belong to the whole process, however many files it grades at once.
static CORES: RwLock<()> = RwLock::new(());
static WAITING: AtomicUsize = AtomicUsize::new(0);

/// Runs `work` beside other such work. It should return soon once [`are_wanted`].
pub fn shared<R>(work: impl FnOnce() -> R) -> R {
    let _share = CORES.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Runs `work` while nothing else does.
pub fn exclusive<R>(work: impl FnOnce() -> R) -> R {
    WAITING.fetch_add(1, Ordering::SeqCst);
    let _whole = CORES.write().unwrap_or_else(PoisonError::into_inner);
    WAITING.fetch_sub(1, Ordering::SeqCst);
    work()
}

pub fn are_wanted() -> bool {
    WAITING.load(Ordering::SeqCst) > 0
}
