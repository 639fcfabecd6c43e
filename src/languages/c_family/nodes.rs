//! Decides which list and tree nodes a file leaves for the judge to define, and what their fields are called.

use minijinja::{Value, context};

use super::files::Files;
use super::outline::Callee;
use crate::languages::lexer::{self, Token};
use crate::languages::types::{NODES, Node};

/// What sites call a node's value.
const VALUE_FIELDS: [&str; 4] = ["val", "data", "value", "key"];

/// The nodes to define: the usual two, and any other name that the called functions give to a node, such as `Node`.
pub fn missing(files: &Files, calls: &[Callee]) -> Vec<Value> {
    let mut wanted: Vec<(&str, &Node)> = NODES.iter().map(|(_, node)| (node.name, node)).collect();
    for Callee { definition: function, signature, .. } in calls {
        let used: Vec<_> = NODES.iter().filter(|(ty, _)| signature.involves(ty)).collect();
        let [(_, node)] = used[..] else { continue };
        let words = function.parameters.iter().flat_map(|own| &own.ty).chain(&function.result);
        for name in words.map(|word| word.text).filter(|word| word.ends_with("Node") || *word == "Tree") {
            if wanted.iter().all(|(known, _)| *known != name) && !function.template_parameters.contains(&name)
            {
                wanted.push((name, node));
            }
        }
    }
    let tokens = &files.solution.code.tokens;
    let describe = |(name, node): (&str, &Node)| {
        let is_template = lexer::contains(tokens, &[name, "<"]);
        let field = if is_template { "value" } else { expected_field(tokens, name) };
        context! { name, links => node.links.to_vec(), is_template, field }
    };
    wanted.into_iter().filter(|(name, _)| !defines(files, name)).map(describe).collect()
}

fn defines(files: &Files, name: &str) -> bool {
    files.all().any(|file| {
        let only_names_the_tag = lexer::contains(&file.code.tokens, &["typedef", "struct", name, name]);
        file.declarations.classes.contains(name)
            || file.declarations.globals.contains(name) && !only_names_the_tag
            || file.code.macros.contains(name)
    })
}

/// The value field of the node that a C type points at.
pub fn value_field<'a>(files: &Files<'a>, ty: &[Token]) -> &'a str {
    let name = ty.iter().rfind(|token| token.is_word() && !token.is("const")).map_or("", |token| token.text);
    let in_definition = |tokens: &[Token<'a>]| {
        let mut openings = (1..tokens.len()).filter(|&index| tokens[index].is("{"));
        openings.find_map(|open| {
            let close = lexer::has(&tokens[open.saturating_sub(2)..open], "struct")
                .then(|| lexer::closing(tokens, open))?;
            let is_it = tokens[open - 1].is(name) || lexer::is_at(tokens, close + 1, name);
            let members = if is_it { &tokens[open..close] } else { &[] };
            let usual = members.iter().find(|member| VALUE_FIELDS.contains(&member.text));
            usual
                .or_else(|| members.windows(2).find(|pair| pair[1].is(";")).map(|pair| &pair[0]))
                .map(|m| m.text)
        })
    };
    let own = files.all().find_map(|file| in_definition(&file.code.tokens));
    own.unwrap_or_else(|| expected_field(&files.solution.code.tokens, name))
}

/// The value field that a file expects of a node that it does not define.
fn expected_field(tokens: &[Token], node: &str) -> &'static str {
    let is_used = |field: &&str| lexer::contains(tokens, &["-", ">", field]);
    let is_usual = NODES.iter().any(|(_, usual)| usual.name == node);
    VALUE_FIELDS.into_iter().find(is_used).filter(|_| !is_usual).unwrap_or("val")
}
