//! Ends a job from outside, with all of its processes.

use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// A token that a job and its owner share. A new one is not cancelled.
#[derive(Clone, Default)]
pub struct Cancel(Arc<State>);

#[derive(Default)]
struct State {
    is_cancelled: AtomicBool,
    sockets: Mutex<Vec<Weak<UnixStream>>>,
}

#[derive(Debug, thiserror::Error)]
#[error("the run was stopped")]
pub struct Cancelled;

impl Cancel {
    /// Ends the job's processes now, whatever its threads are doing. They fail at their next step.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::SeqCst);
        for socket in self.sockets().drain(..).filter_map(|socket| socket.upgrade()) {
            _ = socket.shutdown(Shutdown::Both);
        }
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.is_cancelled.load(Ordering::SeqCst) { Err(Cancelled) } else { Ok(()) }
    }

    /// Has a launcher's socket closed on cancellation, which makes the launcher kill its program.
    pub(super) fn attach(&self, socket: &Arc<UnixStream>) -> Result<(), Cancelled> {
        let mut sockets = self.sockets();
        self.check()?;
        sockets.retain(|socket| socket.strong_count() > 0);
        sockets.push(Arc::downgrade(socket));
        Ok(())
    }

    fn sockets(&self) -> MutexGuard<'_, Vec<Weak<UnixStream>>> {
        self.0.sockets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
