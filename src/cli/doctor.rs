//! `judge doctor`.

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{BAD, BOLD, DIM, GOOD, PLAIN, Page, json};
use crate::languages::Toolchain;
use crate::languages::settings::Configured;
use crate::model::units;
use crate::problems::session::Session;
use crate::system::parallel;
use crate::system::process::{self, Protections};

type Probed<'a> = (&'a Configured, Result<Toolchain, String>);

pub fn run(global: &Global) -> Result<Code> {
    let session = global.session()?;
    let languages = &session.settings.languages;
    let probe = |language: &Configured| session.builder.probe(language).map_err(|error| error.to_string());
    let probed: Vec<Probed> = languages.iter().zip(parallel::map(session.jobs, languages, probe)).collect();
    let protections = if session.confined { process::protections() } else { Protections::NONE };
    if global.json {
        json::print(&as_json(&session, &probed, protections));
    } else {
        page(&session, &probed, protections).print();
    }
    Ok(DONE)
}

fn as_json(session: &Session, probed: &[Probed], protections: Protections) -> Json {
    let language = |(known, found): &Probed| {
        json!({
            "name": known.language.name(),
            "found": found.is_ok(),
            "version": found.as_ref().ok().map(|toolchain| &toolchain.version),
            "program": found.as_ref().ok().map(|toolchain| toolchain.program.to_string_lossy()),
            "message": found.as_ref().err(),
            "time_factor": known.time_factor,
            "memory_allowance_kib": known.memory_allowance / 1024,
        })
    };
    json!({
        "languages": probed.iter().map(language).collect::<Json>(),
        "sandbox": protections,
        "workspace": session.workspace.root.to_string_lossy(),
        "settings": session.home.settings.to_string_lossy(),
        "data": session.home.data.to_string_lossy(),
        "cache": session.home.cache.to_string_lossy(),
        "cache_bytes": session.builder.cache.size(),
    })
}

fn page(session: &Session, probed: &[Probed], protections: Protections) -> Page {
    let mut page = Page::default();
    let row = |page: &mut Page, is_there: bool, name: &str, text: &str| {
        if is_there {
            page.put(GOOD, "  ✓ ")
        } else {
            page.put(BAD, "  ✗ ")
        };
        page.put(PLAIN, format!("{name:11} ")).flow(PLAIN, 16, text);
    };
    page.line(BOLD, "Languages");
    for (known, found) in probed {
        row(
            &mut page,
            found.is_ok(),
            known.language.name(),
            found.as_ref().map_or_else(|missing| missing, |found| &found.version),
        );
        let terms = format!("  time ×{}, memory +{}", known.time_factor, units::size(known.memory_allowance));
        page.flow(DIM, 16, if found.is_ok() { &terms } else { "" }).end();
    }
    page.end().line(BOLD, "Protections");
    for (name, is_on, stops) in protections.describe() {
        row(&mut page, is_on, name, &format!("{}: {stops}", if is_on { "on" } else { "off" }));
        page.end();
    }
    let usage = format!(
        "  {} of {}",
        units::size(session.builder.cache.size()),
        units::size(session.settings.cache_size)
    );
    page.end().line(BOLD, "Folders");
    for (name, path, remark) in [
        ("workspace", &session.workspace.root, ""),
        (
            "settings",
            &session.home.settings,
            if session.home.settings.exists() { "" } else { "  not there yet" },
        ),
        ("data", &session.home.data, ""),
        ("cache", &session.home.cache, &usage),
    ] {
        page.put(PLAIN, format!("  {name:13} {}", path.display())).line(DIM, remark);
    }
    page
}
