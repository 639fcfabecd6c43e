//! Fills in a starter's template with the problem's signatures, as a language spells them.

use minijinja::context;

use super::lexer::is_among;
use super::types::{NODES, SITE_NODES};
use super::{Reply, render};
use crate::model::{Interface, Signature, Type};

pub struct Starter {
    /// Its `members` are the function, or the constructor and then the methods, or none for a program.
    pub template: &'static str,
    /// With spaces between. A name that is one of them gets an underscore.
    pub keywords: &'static str,
    pub type_name: fn(&Type) -> String,
    pub name: fn(&str) -> String,
}

impl Starter {
    /// For a language that spells names as signatures do.
    pub const fn new(template: &'static str, keywords: &'static str, type_name: fn(&Type) -> String) -> Self {
        Self { template, keywords, type_name, name: str::to_owned }
    }

    /// A signature's name, as this language can use it.
    pub fn identifier(&self, name: &str) -> String {
        let spelled = (self.name)(name);
        if is_among(&spelled, self.keywords) { spelled + "_" } else { spelled }
    }

    /// A program that `is_interactive` must not begin by reading all of its input.
    pub fn render(&self, interface: &Interface, is_interactive: bool) -> anyhow::Result<String> {
        let name = |name: &str| self.identifier(name);
        let describe = |signature: &&Signature| {
            let parameters = signature.parameters.iter().map(|own| {
                let (is_compound, depth) = (own.ty.is_sequence(), own.ty.depth());
                context! { name => name(&own.name), type => (self.type_name)(&own.ty), is_compound, depth }
            });
            context! {
                name => name(&signature.name),
                parameters => parameters.collect::<Vec<_>>(),
                result => (self.type_name)(&signature.returns),
                depth => signature.returns.depth(),
                is_void => signature.returns == Type::Void,
            }
        };
        let is_round_trip = matches!(interface, Interface::Function(own) if own.round_trip().is_some());
        let Reply { in_place, table, .. } = Reply::new(interface.convention(), None);
        let table = table.map(|node| node.name);
        let interface = &interface.defined();
        let signatures = interface.signatures();
        let used = NODES
            .iter()
            .chain(SITE_NODES)
            .filter(|(ty, _)| signatures.iter().any(|signature| signature.involves(ty)));
        let nodes: Vec<_> = used.map(|(_, node)| node.value()).collect();
        let members: Vec<_> = signatures.iter().map(describe).collect();
        let class = interface.name().filter(|_| matches!(interface, Interface::Class(_)));
        let has_arrays = signatures.iter().any(|own| {
            own.returns.depth() > 0 || own.parameters.iter().any(|parameter| parameter.ty.depth() > 0)
        });
        render(
            self.template,
            context! { has_arrays, class, members, nodes, is_round_trip, in_place, table, is_interactive },
        )
    }
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut follows_lower = false;
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && follows_lower {
            snake.push('_');
        }
        follows_lower = letter.is_ascii_lowercase() || letter.is_ascii_digit();
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
