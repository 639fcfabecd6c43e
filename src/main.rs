//! A local judge for online-assessment and contest problems. `docs/architecture.md` is the map.

mod app;
mod cli;
mod execution;
mod inputs;
mod judging;
mod languages;
mod model;
mod practice;
mod problems;
mod system;
mod web;

fn main() -> std::process::ExitCode {
    system::process::serve_if_launcher();
    system::process::survive_file_limit();
    system::process::allow_more_files();
    cli::main(cli::Web {
        serve: web::serve,
        problem_link: web::problem_link,
        listen: web::listen_for_problems,
    })
}
