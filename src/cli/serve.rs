//! `judge serve`.

use std::thread;

use anyhow::Result;
use serde::Serialize;

use super::listen::{USUAL_PORT, invite, receive_all};
use super::output::{Code, DONE, Output};
use super::print::screen::{Print, page};
use super::web::Web;
use crate::app::{self, Context, Received};
use crate::model::text::{BOLD, DIM, PLAIN};

#[derive(clap::Args)]
pub struct Arguments {
    /// Open this problem [default: the list]
    id: Option<String>,
    /// The port; 0 takes a free one [default: 7878, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print links, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Also receive problems from Competitive Companion, on port 10043 or this one
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = USUAL_PORT)]
    listen: Option<u16>,
}

#[derive(Serialize)]
struct Link {
    url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    listen_port: Option<u16>,
}

pub fn run(arguments: &Arguments, context: &Context, output: &Output, web: Web) -> Result<Code> {
    let Arguments { id, port, no_open, listen } = arguments;
    id.as_ref().map(|id| app::show(context, id, false)).transpose()?;
    let (listen_port, mut tasks) = listen.map(web.listen).transpose()?.unzip();
    let open = |url: &str| {
        if !no_open && open::that_detached(url).is_err() {
            page().line(DIM, "No browser could be started, so open the link yourself.").eprint();
        }
    };
    thread::scope(|scope| {
        (web.serve)(context, *port, &mut |home: String| {
            let url = id.as_ref().map_or(home.clone(), |id| (web.problem_link)(&home, id));
            let link = Link { url, listen_port };
            output.print(&link, |page, link| {
                page.put(PLAIN, "The judge is at ").line(BOLD, &link.url);
                listen_port.inspect(|&port| _ = invite(page, port));
                page.line(DIM, "Whoever has this link can run code as you. Ctrl-C ends the server.");
            });
            open(&link.url);
            let Some(tasks) = tasks.take() else { return };
            let mut last_batch = None;
            // One click opens one tab, however many problems it sends.
            let show = move |Received { created, batch, .. }: &Received| {
                let url = (web.problem_link)(&home, &created.problem);
                if !output.json {
                    page().put(PLAIN, "  Open: ").line(BOLD, &url).print();
                }
                if std::mem::replace(&mut last_batch, batch.clone())
                    .is_none_or(|last| Some(&last) != batch.as_ref())
                {
                    open(&url);
                }
            };
            scope.spawn(move || receive_all(tasks, None, context, output, show));
        })
    })?;
    Ok(DONE)
}
