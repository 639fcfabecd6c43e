//! `judge check`.

use anyhow::Result;
use serde_json::json;

use super::Code;
use super::flags::Global;
use crate::cli::print::{BAD, BOLD, DIM, GOOD, PLAIN, Page, json};
use crate::judging::check::{Finding, verify};
use crate::model::units;
use crate::practice::mock;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(arguments: Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let all = session.workspace.ids()?;
    let ids = if arguments.ids.is_empty() { all } else { arguments.ids };
    let mut codes = Vec::new();
    for id in &ids {
        let result =
            mock::ensure_unsealed(&session.home, id, "its check").and_then(|()| verify(&session, id));
        let code =
            result.as_ref().map_or(2, |findings| Code::from(findings.iter().any(|finding| !finding.ok)));
        codes.push(code);
        match result.map_err(|error| format!("{error:#}")) {
            result if global.json => {
                let findings = result.as_deref().unwrap_or_default();
                json::print(
                    &json!({ "problem": id, "ok": code == 0, "findings": findings, "message": result.as_ref().err() }),
                );
            }
            Ok(findings) => print(id, &findings, ids.len() > 3 && code == 0),
            Err(message) => Page::default().error(&format!("cannot check {id}: {message}")).eprint(),
        }
    }
    if !global.json {
        let sound = codes.iter().filter(|&&code| code == 0).count();
        Page::default()
            .line(BOLD, format!("{sound} of {} sound.", units::counted(ids.len() as u64, "problem")))
            .print();
    }
    Ok(codes.into_iter().max().unwrap_or(2))
}

fn print(id: &str, findings: &[Finding], in_one_line: bool) {
    let mut page = Page::default();
    if in_one_line {
        return page
            .put(GOOD, "✓ ")
            .put(PLAIN, id)
            .line(DIM, format!("  {}", units::counted(findings.len() as u64, "check")))
            .print();
    }
    page.line(BOLD, id);
    for Finding { subject, ok, detail } in findings {
        let (first, rest) = detail.split_once('\n').unwrap_or((detail, ""));
        if *ok {
            page.put(GOOD, "  ✓ ")
        } else {
            page.put(BAD, "  ✗ ")
        };
        page.put(PLAIN, format!("{subject}: "))
            .flow(if *ok { DIM } else { PLAIN }, 4, first)
            .end()
            .block(PLAIN, 4, rest, 30);
    }
    page.end().print();
}
