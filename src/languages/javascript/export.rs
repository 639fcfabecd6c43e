//! What `export.js.j2` needs, for JavaScript and for TypeScript.

use minijinja::context;

use super::{rewrite, statements};
use crate::languages::export::{Exporter, Kind, Literal, MAX_VALUES, braced_escape};
use crate::languages::lexer::{Token, contains_any, has};
use crate::languages::{BuildError, Job};

/// The names that the judge gives unasked, and that an exported program must import.
const LIBRARIES: [(&str, &str); 6] = [
    ("_", "lodash"),
    ("Deque", "@datastructures-js/deque"),
    ("Heap MaxHeap MinHeap", "@datastructures-js/heap"),
    ("MaxPriorityQueue MinPriorityQueue PriorityQueue", "@datastructures-js/priority-queue"),
    ("Queue", "@datastructures-js/queue"),
    ("Stack", "@datastructures-js/stack"),
];

pub const EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("given.js.j2"), include_str!("export.js.j2")),
    command: "node FILE",
    own,
    tokenize: statements::tokenize,
    literal,
    escape: braced_escape,
    missing_child: "null",
    is_typed: false,
    max_values: MAX_VALUES,
};

pub const TYPESCRIPT_EXPORTER: Exporter = Exporter {
    template: concat!(include_str!("../typescript/given.ts.j2"), include_str!("export.js.j2")),
    command: "esbuild FILE --format=cjs --log-level=error --outfile=example.cjs && node example.cjs",
    own: |jobs| Ok(describe(&jobs[0].source.text, true)),
    ..EXPORTER
};

/// The file as the judge runs it: without its examples, and with `require` for `import`.
fn own(jobs: &[Job]) -> Result<minijinja::Value, BuildError> {
    let (job, text) = (&jobs[0], &jobs[0].source.text);
    let entry = job.entry().map(|entry| entry.name());
    let has_site_node = job.reply().site_node().is_some();
    let code = rewrite::rewrite(text, entry, job.toolchain.fact("modules"), has_site_node)?;
    Ok(describe(&code.guarded, false))
}

fn describe(code: &str, is_typescript: bool) -> minijinja::Value {
    let tokens = statements::tokenize(code);
    // `_` is also the usual name of an unused variable.
    let is_borrowed = |name: &str| {
        let mut mentions = tokens.windows(3).filter(|three| three[1].is(name) && !three[0].is("."));
        let is_declared = |three: &[Token]| {
            three[0].is_any("class function const let var import as") || three[2].is_any(", } =")
        };
        mentions.clone().any(|three| three[0].is("new") || three[2].is_any(". ("))
            && (name == "_" && !contains_any(&tokens, &["_ = require", "import _", "as _"])
                || !mentions.any(is_declared))
    };
    let import = |(names, package): &(&str, &str)| {
        let used: Vec<_> = names.split(' ').filter(|name| is_borrowed(name)).collect();
        let pattern = if *names == "_" { "_".to_owned() } else { format!("{{ {} }}", used.join(", ")) };
        (!used.is_empty()).then(|| match is_typescript {
            true => format!("import {pattern} from \"{package}\";"),
            false => format!("const {pattern} = require(\"{package}\");"),
        })
    };
    context! {
        source => code.trim(),
        is_typescript,
        imports => LIBRARIES.iter().filter_map(import).collect::<Vec<_>>(),
        uses_shell => is_borrowed("readline") || is_borrowed("print"),
        reads_stdin => has(&tokens, "stdin"),
    }
}

fn literal(Literal { kind, text, declared, .. }: Literal) -> String {
    const SAFE: u64 = 1 << 53;
    let wants_big = declared.to_lowercase().contains("bigint") && !declared.contains("number");
    match kind {
        Kind::Int | Kind::Long
            if wants_big || text.parse().is_ok_and(|it: i64| it.unsigned_abs() >= SAFE) =>
        {
            text + "n"
        }
        Kind::Array => format!("[{text}]"),
        Kind::List => format!("buildList([{text}])"),
        Kind::Tree => format!("buildTree([{text}])"),
        Kind::NoNode => "null".to_owned(),
        _ => text,
    }
}
