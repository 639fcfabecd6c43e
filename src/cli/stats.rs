//! `judge stats`.

use anyhow::Result;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{Page, json, stats};
use crate::practice::history::{History, Stats};
use crate::practice::mock;

pub fn run(global: &Global) -> Result<Code> {
    let session = global.session()?;
    let history = History::read(&session.home);
    let problems: Vec<_> = session.workspace.summaries()?.into_iter().flatten().collect();
    let summed = Stats::new(&history, &problems, &mock::sealed(&session.home));
    if global.json {
        json::print(&stats::json(&summed));
    } else {
        stats::page(&summed).print();
    }
    history.warning.iter().for_each(|warning| Page::default().warning(warning).eprint());
    Ok(DONE)
}
