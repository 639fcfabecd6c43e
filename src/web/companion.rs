//! Where the Competitive Companion extension sends its problems: a POST to `/`, on both loopback addresses.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, SyncSender};

use anyhow::{Context, Result, bail};
use axum::extract::Request;
use axum::handler::HandlerWithoutStateExt;
use axum::http::{Method, StatusCode, header};

use super::refusal::Refusal;
use super::{arguments, guard};
use crate::problems::import::Task;

const EXTENSIONS: [&str; 4] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://", "extension://"];
/// More than any contest or problem set sends at one click.
const MOST_WAITING: usize = 2000;

/// Gives the port, and the problems as they come. Each is answered at once, since the extension waits only half a second.
pub fn listen(port: u16) -> Result<(u16, Receiver<Task>)> {
    let (sockets, (sender, tasks)) = (bind(port)?, mpsc::sync_channel(MOST_WAITING));
    let port = sockets[0].local_addr()?.port();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    for socket in sockets {
        socket.set_nonblocking(true)?;
        let (_inside, sender) = (runtime.enter(), sender.clone());
        let handler = move |request: Request| accept(request, sender.clone());
        runtime.spawn(
            axum::serve(tokio::net::TcpListener::from_std(socket)?, handler.into_make_service())
                .into_future(),
        );
    }
    std::thread::Builder::new().spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok((port, tasks))
}

/// A browser may take `localhost` for either address. A machine may have only the first.
fn bind(port: u16) -> Result<Vec<TcpListener>> {
    let both = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|first| {
        match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
            second => Ok(std::iter::once(first).chain(second).collect()),
        }
    });
    match both {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is taken, perhaps by another judge; end that, or choose another of the extension's ports, \
             such as 10045 or 6174"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}; choose another")),
    }
}

async fn accept(request: Request, tasks: SyncSender<Task>) -> Result<(), Refusal> {
    let is_extension = |origin: &[u8]| EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme.as_bytes()));
    let mut origins = request.headers().get_all(header::ORIGIN).iter();
    if guard::loopback_host(request.headers()).is_none()
        || !origins.all(|origin| is_extension(origin.as_bytes()))
    {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            "a web page may not send problems; use the extension",
        ));
    } else if request.uri().path() != "/" {
        return Err(Refusal::new(StatusCode::NOT_FOUND, "send a problem to /"));
    } else if request.method() != Method::POST {
        return Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "send a problem as JSON, in a POST"));
    }
    let task = serde_json::from_slice(&arguments::body(request).await?).map_err(|error| {
        Refusal::new(StatusCode::BAD_REQUEST, format!("this is no problem of Competitive Companion: {error}"))
    })?;
    let busy =
        |_| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "too many problems wait; send this one again");
    tasks.try_send(task).map_err(busy)
}
