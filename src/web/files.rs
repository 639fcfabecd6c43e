//! The page's own files and its editor, from inside the binary. They hold nothing of the user's.

use std::borrow::Cow;
use std::path::Path;

use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::refusal::Refusal;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

pub fn serve(method: &Method, path: &str) -> Result<Response, Refusal> {
    if ![Method::GET, Method::HEAD].contains(method) {
        return Err(Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "the page's files can only be read; routes start with /api/",
        ));
    }
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let kind = TYPES.into_iter().find(|(extension, _)| name.ends_with(extension));
    let found = kind.and_then(|(_, kind)| Some(([(header::CONTENT_TYPE, kind)], contents(name)?)));
    let missing = || Refusal::new(StatusCode::NOT_FOUND, "there is no such file; the page is at /");
    found.map(IntoResponse::into_response).ok_or_else(missing)
}

fn contents(name: &str) -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(match (name, std::env::var_os("JUDGE_PAGE")) {
        ("monaco/editor.js", _) => include_bytes!(concat!(env!("MONACO_FOLDER"), "/editor.js")),
        ("monaco/editor.worker.js", _) => include_bytes!(concat!(env!("MONACO_FOLDER"), "/editor.worker.js")),
        // Whoever works on the page sees a change without a build.
        (_, Some(folder)) if !name.contains("..") => {
            return std::fs::read(Path::new(&folder).join(name)).ok().map(Cow::Owned);
        }
        _ => PAGE.get_file(name)?.contents(),
    }))
}
