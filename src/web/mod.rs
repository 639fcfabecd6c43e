//! The page: a server on loopback, with a route for each use case. Nothing else in the judge is async.

mod arguments;
mod call;
mod companion;
mod document;
mod files;
mod guard;
mod refusal;
mod routes;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context as _, Result, bail};
use axum::extract::Request;
use axum::handler::HandlerWithoutStateExt;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;

pub use companion::listen as listen_for_problems;

use crate::app::{self, Context, Event};
use call::Caller;
use guard::Guard;
use refusal::Refusal;

const USUAL_PORT: u16 = 7878;
/// As much as the main thread has, on which the command line runs the same use cases.
const STACK_BYTES: usize = 8 << 20;

/// Goes on until the process is ended, which also ends every program that it runs.
/// Once it listens, `tell` is given the page's link.
pub fn serve(context: &Context, port: Option<u16>, tell: &mut dyn FnMut(String)) -> Result<()> {
    let (caller, guard) = (Caller::new(context, app::overview(context)?.root), Guard::new()?);
    let listener = listen(context, port)?;
    tell(format!("http://{}/?token={}", listener.local_addr()?, guard.token));

    let state = Arc::new((guard, caller));
    let handler = move |request: Request| async move {
        let response = answer(&state.0, &state.1, request).await;
        guard::with_policy(response.unwrap_or_else(IntoResponse::into_response))
    };
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
    runtime.block_on(async {
        // Otherwise an event would wait for the receipt of the one before it.
        let listener =
            tokio::net::TcpListener::from_std(listener)?.tap_io(|socket| _ = socket.set_nodelay(true));
        Ok(axum::serve(listener, handler.into_make_service()).await?)
    })
}

/// The link to a problem, given that of the page.
pub fn problem_link(page: &str, id: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    let encoded = |byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") };
    format!("{page}#/problems/{}", id.bytes().map(encoded).collect::<String>())
}

fn listen(context: &Context, port: Option<u16>) -> Result<TcpListener> {
    let wanted = port.unwrap_or(USUAL_PORT);
    match TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && port.is_none() => {
            (context.listener)(Event::Note(format!("Port {wanted} is taken, so another is used.")));
            listen(context, Some(0))
        }
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {wanted} is taken; choose another, or pass --port 0 for a free one")
        }
        bound => {
            bound.with_context(|| format!("cannot listen on port {wanted}; pass --port 0 for a free one"))
        }
    }
}

async fn answer(guard: &Guard, caller: &Caller, request: Request) -> Result<Response, Refusal> {
    guard::check_origin(request.headers())?;
    let Some(name) = request.uri().path().strip_prefix("/api/") else {
        return files::serve(request.method(), request.uri().path());
    };
    guard.check_token(&request)?;
    caller.answer(routes::find(request.method(), name)?, request).await
}
