//! TypeScript, which runs as JavaScript once its types are gone. See `docs/languages/typescript.md`.

mod convert;

use super::javascript::{self, JAVASCRIPT, KEYWORDS, spell};
use super::{Language, Starter};

const STARTER: &str = concat!(include_str!("given.ts.j2"), include_str!("starter.ts.j2"));

pub const TYPESCRIPT: Language = Language {
    name: "typescript",
    extensions: &["ts", "mts", "cts"],
    programs: &["node", "nodejs", "esbuild", "tsc"],
    install: "Install Node 22.13 or later, or Node 18 or later and esbuild (`npm install -g esbuild`).",
    probe: convert::probe,
    build: |job| javascript::build_code(job, &convert::to_javascript(job)?),
    starter: Some(Starter::new(STARTER, KEYWORDS, |ty| spell(ty, "string", " | null"))),
    exporter: Some(javascript::TYPESCRIPT_EXPORTER),
    ..JAVASCRIPT
};
