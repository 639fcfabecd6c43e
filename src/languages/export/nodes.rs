//! The kinds of node that an exported program defines, builds and prints.

use minijinja::{Value, context};

use super::literal::joined;
use crate::languages::lexer::{Token, contains, has};
use crate::languages::members::Member;
use crate::languages::types::{self, NODES, Node, SITE_NODES};
use crate::model::Type;
use crate::model::value::LinkedCall;

/// What the names of its helpers are made of, as in `buildTree`.
pub fn word(node: &Node) -> &'static str {
    node.name.strip_suffix("Node").filter(|word| !word.is_empty()).unwrap_or("Node")
}

/// Those that the calls or the file need.
pub fn kinds(tokens: &[Token], members: &[Member]) -> Vec<Value> {
    let describe = |(ty, node): &(Type, Node)| {
        let is_used = members.iter().any(|member| member.signature.involves(ty));
        let name = name(tokens, members, node);
        let is_in_table = members.iter().any(|member| member.reply.table == Some(node));
        let is_passed =
            |member: &Member| member.signature.parameters.iter().any(|own| own.ty.innermost() == ty);
        let is_answer = |member: &Member| {
            member.answer_type().innermost() == ty || is_in_table && member.signature.returns == Type::Void
        };
        let is_shape = matches!(ty, Type::GraphNode | Type::RandomNode | Type::NextNode);
        let is_mentioned = !ty.is_site_node() && has(tokens, node.name);
        let is_renamed = members.iter().any(|member| {
            member.reply.table.is_some_and(|own| own != node && self::name(tokens, members, own) == name)
        });
        (is_used || is_mentioned && !is_renamed).then(|| {
            context! {
                is_missing => !defines(tokens, &name),
                name,
                word => word(node),
                field => field(tokens),
                links => node.links.to_vec(),
                has_list => node.has_list,
                is_in_table,
                is_built => !is_in_table && members.iter().any(is_passed),
                is_shown => members.iter().any(is_answer),
                is_shape,
// Other kinds are printed level by level, along these links.
                walked => node.links[..if *ty == Type::ParentNode { 2 } else { node.links.len() }].to_vec(),
            }
        })
    };
    NODES.iter().chain(SITE_NODES).filter_map(describe).collect()
}

/// The nodes' values, and each link that leads somewhere.
pub fn table(tokens: &[Token], members: &[Member], kind: &Node, call: &LinkedCall) -> Value {
    let mut links = Vec::new();
    for (from, node) in call.table.0.iter().enumerate() {
        let groups = node.links.chunks(if kind.has_list { node.links.len().max(1) } else { 1 });
        let real = groups.zip(kind.links).filter(|(targets, _)| targets[0] >= 0);
        links.extend(
            real.map(|(targets, name)| context! { node => from, name => *name, targets => targets.to_vec() }),
        );
    }
    context! {
        name => name(tokens, members, kind),
        field => field(tokens),
        has_list => kind.has_list,
        values => joined(call.table.0.iter().map(|node| node.value.to_string())),
        count => call.table.0.len(),
        links,
    }
}

/// What the file calls this kind.
fn name(tokens: &[Token], members: &[Member], kind: &Node) -> String {
    let is_it = |ty: &Type| types::node(ty.innermost()) == Some(kind);
    let results =
        members.iter().filter_map(|member| Some((&member.function?.result, &member.signature.returns)));
    let declared = members.iter().flat_map(Member::arguments).chain(results).filter(|(_, ty)| is_it(ty));
    let mut words = declared.flat_map(|(own, _)| own.text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let usual = if kind.is_site_node() && has(tokens, "_Node") { "_Node" } else { kind.name };
    words.find(|word| word.ends_with("Node")).unwrap_or(usual).to_owned()
}

/// What the file calls a node's value.
fn field(tokens: &[Token]) -> &'static str {
    let is_selected = |field: &&str| {
        tokens.windows(2).any(|pair| pair[0].is_any(". >") && pair[1].text.eq_ignore_ascii_case(field))
    };
    // A string with code in it is one token.
    let mut words = tokens.iter().flat_map(|it| it.text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let has_usual = words.any(|word| word.eq_ignore_ascii_case("val"));
    ["data", "value"].into_iter().find(is_selected).filter(|_| !has_usual).unwrap_or("val")
}

fn defines(tokens: &[Token], name: &str) -> bool {
    ["class", "function", "type", "record"].iter().any(|keyword| contains(tokens, &[keyword, name]))
        || [["struct", name, "{"], ["}", name, ";"]].iter().any(|words| contains(tokens, words))
        || ["var", "let", "const"].iter().any(|keyword| contains(tokens, &[keyword, name, "="]))
}
