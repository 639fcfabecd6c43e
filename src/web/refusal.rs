//! The answer to a request that was not carried out.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::app::describe;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    status: StatusCode,
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    /// The error of a use case, unless it holds a refusal already.
    pub fn of(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::new(StatusCode::UNPROCESSABLE_ENTITY, describe(error)))
    }

    pub fn json(&self) -> String {
        serde_json::json!({ "error": self.message }).to_string()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, [(header::CONTENT_TYPE, "application/json")], self.json()).into_response()
    }
}
