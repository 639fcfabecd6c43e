//! `judge check`.

use anyhow::Result;

use super::output::{Code, Output};
use super::print::screen::{Print, page};
use crate::app::{self, Checked, Context};
use crate::judging::check::Finding;
use crate::model::text::{BOLD, DIM, PLAIN, Page};
use crate::model::units;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(Arguments { ids }: Arguments, context: &Context, output: &Output) -> Result<Code> {
    let results = app::check(context, ids)?;
    let (count, mut codes) = (results.len() as u64, Vec::new());
    for checked in results {
        codes.push(if checked.message.is_some() { 2 } else { Code::from(!checked.ok) });
        match &checked.message {
            Some(message) if !output.json => {
                page().error(&format!("cannot check {}: {message}", checked.problem)).eprint()
            }
            _ => _ = output.print(&checked, |page, checked| write(page, checked, count > 3 && checked.ok)),
        }
    }
    if !output.json {
        let sound = codes.iter().filter(|&&code| code == 0).count();
        page().line(BOLD, format!("{sound} of {} sound.", units::counted(count, "problem"))).print();
    }
    Ok(codes.into_iter().max().unwrap_or(2))
}

fn write(page: &mut Page, Checked { problem, findings, .. }: &Checked, in_one_line: bool) {
    if in_one_line {
        page.mark(true)
            .put(PLAIN, problem)
            .line(DIM, format!("  {}", units::counted(findings.len() as u64, "check")));
        return;
    }
    page.line(BOLD, problem);
    for Finding { subject, ok, detail } in findings {
        let (first, rest) = detail.split_once('\n').unwrap_or((detail, ""));
        page.put(PLAIN, "  ").mark(*ok).put(PLAIN, format!("{subject}: "));
        page.flow(if *ok { DIM } else { PLAIN }, 4, first).end().block(PLAIN, 4, rest, 30);
    }
    page.end();
}
