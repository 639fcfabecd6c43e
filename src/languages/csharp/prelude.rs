//! What sites give unasked. It is compiled beside the user's file, which stays as it is.

use minijinja::context;

use super::outline::{File, Using, WRAPPER};
use crate::languages::{Job, render};

pub const NAMESPACES: [&str; 12] = [
    "System",
    "System.Collections",
    "System.Collections.Generic",
    "System.Collections.Specialized",
    "System.Globalization",
    "System.IO",
    "System.Linq",
    "System.Numerics",
    "System.Text",
    "System.Text.RegularExpressions",
    "System.Threading",
    "System.Threading.Tasks",
];

#[derive(Clone, PartialEq)]
pub struct Prelude {
    pub namespaces: Vec<&'static str>,
    /// Whether a `TreeNode` holds an `int?`.
    pub has_nullable_values: bool,
}

impl Prelude {
    pub fn usual() -> Self {
        Self { namespaces: NAMESPACES.to_vec(), has_nullable_values: false }
    }

    /// A `using` of the project that the file was taken out of finds an empty namespace here.
    pub fn render(&self, job: &Job, file: &File) -> anyhow::Result<String> {
        let nodes = job
            .reply()
            .given_nodes()
            .filter(|node| job.source.text.contains(node.name) && !file.types.contains(&node.name));
        let is_plain = |using: &&Using| !job.source.text[using.span.clone()].contains("static ");
        render(
            concat!(include_str!("given.cs.j2"), include_str!("prelude.cs.j2")),
            context! {
                namespaces => self.namespaces.clone(),
                foreign => foreign_usings(file).filter(is_plain).map(|using| using.namespace.clone()).collect::<Vec<_>>(),
                nodes => nodes.map(|node| node.value()).collect::<Vec<_>>(),
                has_nullable_values => self.has_nullable_values,
            },
        )
    }
}

/// Those that name nothing of .NET or of the file itself.
pub fn foreign_usings<'f>(file: &'f File) -> impl Iterator<Item = &'f Using> {
    file.usings.iter().filter(|using| {
        let parts: Vec<_> = using.namespace.split('.').collect();
        let is_own = |part: &&str| file.types.contains(part);
        let is_standard =
            matches!(parts[..], ["System", ..] | ["Microsoft", "CSharp" | "VisualBasic" | "Win32", ..]);
        // A name that is not well formed is left for the compiler to report.
        let is_name = |part: &&str| {
            part.starts_with(char::is_alphabetic) && part.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        !is_standard
            && parts.iter().all(is_name)
            && !parts.iter().any(is_own)
            && !file
                .namespaces
                .iter()
                .any(|own| format!(".{own}.").contains(&format!(".{}.", using.namespace)))
    })
}

/// The file, in a class if it needs one, with every line and column left where it was.
pub fn unit(text: &str, file: &File) -> String {
    let Some(first) = file.body.filter(|_| file.needs_wrapper()) else { return text.to_owned() };
    let (header, body) = text.split_at(first.offset);
    let column = header.rsplit('\n').next().unwrap_or_default().chars().count();
    format!(
        "{header}class {WRAPPER} {{\n#line {}\n{:column$}{body}\n}}",
        first.line,
        "",
        column = column.min(1000)
    )
}
