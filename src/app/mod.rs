//! One function a use case. Each takes a [`Context`], tells its listener what happens, and returns a value
//! that can be serialised. Nothing here knows of terminals or HTTP.

mod cases;
mod check;
mod context;
mod created;
mod event;
mod help;
mod import;
mod installation;
mod judge;
mod list;
mod mock;
mod new;
mod profile;
mod reference;
mod replay;
mod report;
mod secrecy;
mod show;
mod start;
mod submission;
mod submit;
mod unread;
mod watch;
mod widen;

pub use cases::{add_case, list_cases};
pub use check::{Checked, check};
pub use context::{Context, catch_panic};
pub use created::Created;
pub use event::Event;
pub use help::{Editorial, Hints, editorial, hint};
pub use import::import;
pub use installation::{Installation, clean, doctor};
pub use judge::{run, stress};
pub use list::{Filter, ListedProblem, Listing, list, stats};
pub use mock::{MockStatus, begin_mock, finish_mock, mock_status};
pub use new::{NewProblem, Statement, confirm_powers, new};
pub use profile::{ProfileReport, profile};
pub use reference::attach_reference;
pub use report::{Mode, Report, Shown, Subject, describe};
pub use show::{ProblemView, model_solution, show};
pub use start::{Started, start};
pub use submission::Submission;
pub use submit::{submit, submit_all};
pub use unread::{Resolution, UnreadLines, unread};
pub use watch::watch;
