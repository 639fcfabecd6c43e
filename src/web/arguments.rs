//! The arguments of a request, from its query or its body.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::refusal::Refusal;
use crate::model::units::{self, MIB};

const LARGEST_BODY: u64 = 16 * MIB;

pub enum Arguments {
    Query(String),
    Object(serde_json::Map<String, Json>),
}

impl Arguments {
    pub async fn of(request: Request) -> Result<Self, Refusal> {
        if request.method() == Method::GET {
            return Ok(Self::Query(request.uri().query().unwrap_or_default().to_owned()));
        }
        let body = body(request).await?;
        let object = serde_json::from_slice(if body.is_empty() { b"{}" } else { &body[..] });
        object.map(Self::Object).map_err(|error| wrong(format!("the body must be a JSON object: {error}")))
    }

    /// The arguments that `T` has fields for.
    pub fn all<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        match self {
            Self::Query(query) => serde_urlencoded::from_str(query).map_err(|error| error.to_string()),
            Self::Object(object) => T::deserialize(object).map_err(|error| error.to_string()),
        }
        .map_err(|error| wrong(format!("the arguments are wrong: {error}")))
    }

    pub fn optional<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Refusal> {
        let read = |value: &Json| Option::<T>::deserialize(value);
        let found = match self {
            Self::Object(object) => object.get(name).map(read),
            // A query does not say whether `1` is a text or a number.
            Self::Query(_) => {
                self.all::<Vec<(String, String)>>()?.into_iter().find(|(key, _)| key == name).map(
                    |(_, text)| {
                        read(&text.as_str().into())
                            .or_else(|error| serde_json::from_str(&text).map_err(|_| error))
                    },
                )
            }
        };
        found.unwrap_or(Ok(None)).map_err(|error| wrong(format!("`{name}` is wrong: {error}")))
    }

    pub fn one<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        self.optional(name)?.ok_or_else(|| wrong(format!("`{name}` is missing")))
    }

    pub fn id(&self) -> Result<String, Refusal> {
        self.one("id")
    }

    pub fn time(&self, name: &str, unit: char) -> Result<Option<Duration>, Refusal> {
        let time =
            self.optional::<f64>(name)?.map(|amount| units::parse_duration(&format!("{amount}{unit}")));
        time.transpose().map_err(|_| wrong(format!("`{name}` must be above 0, and at most a week")))
    }
}

pub async fn body(request: Request) -> Result<Bytes, Refusal> {
    axum::body::to_bytes(request.into_body(), LARGEST_BODY as usize).await.map_err(|_| {
        let message =
            format!("the request is over {}, or was cut short; send less", units::size(LARGEST_BODY));
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    })
}

fn wrong(message: String) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, message)
}
