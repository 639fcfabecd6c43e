//! Runs a route's use case on a thread of its own, and ends it when its caller leaves.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::sse::{self, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::Value as Json;
use tokio::sync::{Semaphore, mpsc};

use super::arguments::Arguments;
use super::refusal::Refusal;
use super::routes::{Kind, Route};
use crate::app::{self, Context, Event};
use crate::judging::{Listener, grade};
use crate::system::Cancel;

const MOST_JOBS: usize = 4;
/// No eye follows a count that changes faster.
const PROGRESS_GAP: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Caller {
    root: PathBuf,
    workers: Option<NonZero<usize>>,
    no_sandbox: bool,
    free_jobs: Arc<Semaphore>,
}

/// The server drops a response when its connection closes, and this with it.
#[derive(Default)]
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Caller {
    pub fn new(context: &Context, root: PathBuf) -> Self {
        let free_jobs = Arc::new(Semaphore::new(MOST_JOBS));
        Self { root, workers: context.jobs, no_sandbox: context.no_sandbox, free_jobs }
    }

    pub async fn answer(&self, route: &'static Route, request: Request) -> Result<Response, Refusal> {
        let arguments = Arguments::of(request).await?;
        match route.kind {
            Kind::Read | Kind::Change => self.clone().reply(route, arguments).await,
            Kind::Job => self.clone().stream(route, arguments),
        }
    }

    async fn reply(self, route: &'static Route, arguments: Arguments) -> Result<Response, Refusal> {
        let owner = CancelOnDrop::default();
        let cancel = owner.0.clone();
        let work = tokio::task::spawn_blocking(move || {
            let warnings = Mutex::new(Vec::new());
            let mut answer = self.call(route, &arguments, cancel, &|event| {
                if let Event::Warning(text) = event {
                    warnings.lock().unwrap_or_else(PoisonError::into_inner).push(text);
                }
            })?;
            let warnings = warnings.into_inner().unwrap_or_else(PoisonError::into_inner);
            if !warnings.is_empty() {
                answer["warnings"] = warnings.into();
            }
            Ok(answer.to_string())
        });
        let text = work.await.map_err(|error| Refusal::of(error.into()))??;
        Ok(([(header::CONTENT_TYPE, "application/json")], text).into_response())
    }

    fn stream(self, route: &'static Route, arguments: Arguments) -> Result<Response, Refusal> {
        let place = self.free_jobs.clone().try_acquire_owned().map_err(|_| {
            Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                format!("{MOST_JOBS} runs are under way; wait for one, or stop it"),
            )
        })?;
        let (owner, (sender, mut events)) = (CancelOnDrop::default(), mpsc::unbounded_channel());
        let cancel = owner.0.clone();
        tokio::task::spawn_blocking(move || {
            let send =
                |name: &str, data: String| _ = sender.send(sse::Event::default().event(name).data(data));
            let last_progress = Mutex::new(Instant::now());
            let result = self.call(route, &arguments, cancel, &|event| {
                if let Event::Grading(grade::Event::Progress { done: 1.., .. }) = event {
                    let mut last = last_progress.lock().unwrap_or_else(PoisonError::into_inner);
                    if last.elapsed() < PROGRESS_GAP {
                        return;
                    }
                    *last = Instant::now();
                }
                let event = serde_json::to_value(event).unwrap_or_default();
                send(event["event"].as_str().unwrap_or_default(), event["data"].to_string());
            });
            drop(place);
            match result {
                Ok(answer) => send("result", answer.to_string()),
                Err(refusal) => send("error", refusal.json()),
            }
        });
        let stream = futures_util::stream::poll_fn(move |task| {
            let _lives_as_long_as_the_stream = &owner;
            events.poll_recv(task).map(|event| event.map(Ok::<_, Refusal>))
        });
        Ok(Sse::new(stream).into_response())
    }

    fn call(
        &self,
        route: &Route,
        arguments: &Arguments,
        cancel: Cancel,
        listener: Listener<Event>,
    ) -> Result<Json, Refusal> {
        let (root, no_sandbox) = (Some(self.root.clone()), self.no_sandbox);
        let context = Context { root, jobs: self.workers, no_sandbox, cancel, listener };
        app::catch_panic(|| (route.call)(&context, arguments)).map_err(Refusal::of)
    }
}
