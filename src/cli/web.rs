//! What the command line needs of `web/`. That is a surface of its own, so `main` hands it in.

use std::sync::mpsc::Receiver;

use anyhow::Result;

use crate::app::Context;
use crate::problems::import::Task;

/// A port, and the problems that come to it.
type Inbox = (u16, Receiver<Task>);
/// Serves the page on a port, or on the usual one. It tells its link once it listens.
type Serve = fn(&Context, Option<u16>, &mut dyn FnMut(String)) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Web {
    pub serve: Serve,
    pub problem_link: fn(&str, &str) -> String,
    pub listen: fn(u16) -> Result<Inbox>,
}
