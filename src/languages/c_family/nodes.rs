//! Decides which linked nodes a file leaves for the judge to define, and what their fields are called.

use minijinja::{Value, context};

use super::callee::Callee;
use super::files::Files;
use super::types::last_name;
use crate::languages::lexer::{self, Token};
use crate::languages::types::{NODES, Node, SITE_NODES};
use crate::model::text::capitalized;

/// What sites call a node's value.
const VALUE_FIELDS: [&str; 5] = ["val", "data", "value", "key", "label"];

/// Words with which a file may free a node, or keep one beyond its case.
const OWNING: &str =
    "free delete realloc reallocarray unique_ptr shared_ptr destroy_at deallocate static thread_local";

/// The nodes to define: the usual two, the problem's `Node`, and any other name that the called functions give
/// to a node.
pub fn missing(files: &Files, calls: &[Callee]) -> Vec<Value> {
    let mut wanted: Vec<(&str, &Node)> = NODES.iter().map(|(_, node)| (node.name, node)).collect();
    for Callee { definition: function, signature, reply, .. } in calls {
        wanted.extend(reply.site_node().map(|node| (node.name, node)));
        let used: Vec<_> = NODES.iter().chain(SITE_NODES).filter(|(ty, _)| signature.involves(ty)).collect();
        let [(_, node)] = used[..] else { continue };
        let words = function.parameters.iter().flat_map(|own| &own.ty).chain(&function.result);
        for name in words.map(|word| word.text).filter(|word| word.ends_with("Node") || *word == "Tree") {
            match wanted.iter_mut().find(|(known, _)| *known == name) {
                // A file may say `TreeNode` for a tree's node with more links.
                Some((_, usual)) if node.links.starts_with(usual.links) => *usual = node,
                None if !function.template_parameters.contains(&name) => wanted.push((name, node)),
                _ => {}
            }
        }
    }
    let tokens = &files.solution.code.tokens;
    let describe = |(name, node): (&str, &Node)| {
        let is_template = lexer::contains(tokens, &[name, "<"]);
        let field = if is_template { "value" } else { expected_field(tokens, name) };
        context! { name, links => node.links.to_vec(), count => count_field(node), is_template, field }
    };
    wanted.into_iter().filter(|(name, _)| !defines(files, name)).map(describe).collect()
}

/// What holds the length of a node's list in C, as in `numChildren`.
pub fn count_field(node: &Node) -> Option<String> {
    node.has_list.then(|| format!("num{}", capitalized(node.links[0])))
}

/// Whether the driver may free the table's nodes after each case. It cannot tell which ones a file has freed, and a
/// file that remembers addresses must not meet them again.
pub fn can_free(files: &Files) -> bool {
    files.all().all(|file| file.declarations.globals.is_empty())
        && !files.mentions(|word| lexer::is_among(word, OWNING))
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
    let name = last_name(ty).unwrap_or_default();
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
