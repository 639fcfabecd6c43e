//! `judge clean`.

use anyhow::Result;
use serde_json::json;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{PLAIN, Page, json};
use crate::model::units;
use crate::system::storage::{Cache, Home};

pub fn run(global: &Global) -> Result<Code> {
    let cache = Cache::new(Home::find()?.cache, 0);
    let (freed, in_use) = (cache.shrink_to(0)?, cache.size());
    if global.json {
        json::print(&json!({ "freed_bytes": freed, "in_use_bytes": in_use }));
    } else {
        let kept = if in_use == 0 {
            String::new()
        } else {
            format!(" Another judge is using the last {}.", units::size(in_use))
        };
        Page::default().line(PLAIN, format!("Freed {}.{kept}", units::size(freed))).print();
    }
    Ok(DONE)
}
