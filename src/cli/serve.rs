//! `judge serve`.

use anyhow::Result;
use serde::Serialize;

use super::output::{Code, DONE, Output};
use super::print::screen::{Print, page};
use crate::app::{self, Context};
use crate::model::text::{BOLD, DIM, PLAIN};

/// Serves on a port, or on the usual one, and opens at a problem if one is named. It tells its link once it listens.
pub type Server = fn(&Context, Option<u16>, Option<&str>, &dyn Fn(&str)) -> Result<()>;

#[derive(clap::Args)]
pub struct Arguments {
    /// Open this problem [default: the list]
    id: Option<String>,
    /// The port; 0 takes a free one [default: 7878, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the link, and open no browser
    #[arg(long)]
    no_open: bool,
}

#[derive(Serialize)]
struct Link<'a> {
    url: &'a str,
}

pub fn run(arguments: &Arguments, context: &Context, output: &Output, serve: Server) -> Result<Code> {
    let Arguments { id, port, no_open } = arguments;
    id.as_ref().map(|id| app::show(context, id, false)).transpose()?;
    serve(context, *port, id.as_deref(), &|url| {
        output.print(&Link { url }, |page, _| {
            page.put(PLAIN, "The judge is at ").line(BOLD, url);
            page.line(DIM, "Whoever has this link can run code as you. Ctrl-C ends the server.");
        });
        if !no_open && open::that_detached(url).is_err() {
            page().line(DIM, "No browser could be started, so open the link yourself.").eprint();
        }
    })?;
    Ok(DONE)
}
