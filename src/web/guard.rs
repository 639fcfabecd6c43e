//! Keeps other sites and other users from the server, which runs code.

use anyhow::{Result, anyhow};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;

use super::refusal::Refusal;
use crate::system::Key;

/// The editor writes its own styles, and holds its icons as data.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; font-src 'self' data:; connect-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

pub struct Guard {
    pub token: String,
}

impl Guard {
    pub fn new() -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot make a random token: {error}"))?;
        Ok(Self { token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn check_token(&self, request: &Request) -> Result<(), Refusal> {
        let bearer = request
            .headers()
            .get(header::AUTHORIZATION)
            .and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
        let in_query = || request.uri().query()?.split('&').find_map(|pair| pair.strip_prefix("token="));
        // Hashes are compared in constant time.
        if bearer.or_else(in_query).is_some_and(|given| Key::new(given) == Key::new(&self.token)) {
            return Ok(());
        }
        let message = "the token is missing or old; open the link that `judge serve` printed";
        Err(Refusal::new(StatusCode::UNAUTHORIZED, message))
    }
}

/// A site can make its own name lead here, so only the names of loopback pass. Any port does, for the sake of tunnels.
pub fn loopback_host(headers: &HeaderMap) -> Option<&str> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let port = ["127.0.0.1", "localhost", "[::1]"].iter().find_map(|name| host.strip_prefix(name))?;
    (port.is_empty() || port.strip_prefix(':')?.parse::<u16>().is_ok()).then_some(host)
}

pub fn check_origin(headers: &HeaderMap) -> Result<(), Refusal> {
    let is_own =
        |host| headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"));
    if loopback_host(headers).is_some_and(is_own) {
        return Ok(());
    }
    let message = "only the judge's own page may ask this server; open the link that `judge serve` printed";
    Err(Refusal::new(StatusCode::FORBIDDEN, message))
}

pub fn with_policy(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", CONTENT_POLICY),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
