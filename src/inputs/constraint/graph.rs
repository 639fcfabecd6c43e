//! Gathers what the lines say about an edge list, and spells out the bounds that follow from it.

use super::condition::{forms_of, within};
use super::expression::{Resolved, Resolver};
use super::rule::{Condition, Expr, Form, Graph, GraphOptions, Index, Operator, Path, Relation, Rule};
use super::syntax::{Kind, Node};
use crate::model::{Type, did_you_mean};

const OPTIONS: [&str; 8] =
    ["simple", "connected", "directed", "undirected", "acyclic", "loopless", "unrepeated", "adjacency"];

/// What one line says about a graph.
pub struct Declaration {
    pub edges: Path,
    subject: Node,
    nodes: Option<Expr>,
    /// A name `n` or such as `numCourses`, which counts the nodes unless a line says what does.
    usual_nodes: Option<Expr>,
    base: Option<i64>,
    options: Vec<&'static str>,
}

impl Resolver<'_> {
    pub fn graph(&mut self, is_tree: bool, subject: &Node, arguments: &[Node]) -> Resolved<Declaration> {
        let edges = self.path(subject)?;
        if !edges.steps.is_empty()
            || edges.ty.depth() != 2
            || !matches!(edges.ty.innermost(), Type::Int | Type::Long)
        {
            return Err(subject.error("expected a parameter of type int[][], with a row for each edge"));
        }
        let integers: Vec<_> =
            self.scope.shared().iter().filter(|parameter| parameter.ty == Type::Int).collect();
        let is_count = |name: &String| {
            name.strip_prefix("num")
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_uppercase() || c == '_'))
        };
        let count = integers
            .first()
            .map(|only| only.name.clone())
            .filter(|name| integers.len() == 1 && is_count(name));
        let mut named = |name: &str| self.number(&subject.with(Kind::Name(name.to_owned()))).ok();
        let usual_nodes = named("n").or_else(|| named(count.as_deref().filter(|_| !is_tree)?));
        let options = if is_tree { vec!["tree"] } else { Vec::new() };
        let mut graph =
            Declaration { edges, subject: subject.clone(), nodes: None, usual_nodes, base: None, options };
        for (at, argument) in arguments.iter().enumerate() {
            match (OPTIONS.iter().find(|option| argument.name() == Some(option)), &argument.kind) {
                (Some(option), _) => graph.options.push(option),
                (None, _) if at == 0 => graph.nodes = Some(self.number(argument)?),
                (None, Kind::Int(base @ 0..=1)) => graph.base = Some(*base as i64),
                _ => {
                    let close = did_you_mean(argument.name().unwrap_or_default(), OPTIONS);
                    return Err(
                        argument.error(format!("expected 0, 1 or one of {}{close}", OPTIONS.join(", ")))
                    );
                }
            }
        }
        if graph.nodes.as_ref().is_some_and(|nodes| nodes.free_names() != 0) {
            return Err(arguments[0].error("the number of nodes cannot depend on a position"));
        }
        Ok(graph)
    }
}

/// The rules of `own`, read together with all that is said of the same edges and with the other `rules`.
pub fn forms(own: &Declaration, all: &[&Declaration], rules: &[&Rule]) -> Resolved<Vec<Form>> {
    let says = |option: &str| all.iter().any(|declaration| declaration.options.contains(&option));
    if says("directed") && own.options.contains(&"undirected") {
        return Err(own.subject.error("this speaks of an undirected graph, but the graph is directed"));
    }
    let (tree, adjacency) = (says("tree"), says("adjacency"));
    let directed = says("directed") || adjacency && !says("undirected") && !tree;
    let options = GraphOptions {
        no_loops: tree || says("simple") || says("loopless") || says("acyclic"),
        no_repeats: tree || says("simple") || says("unrepeated") || says("acyclic") && !directed,
        connected: tree || says("connected"),
        acyclic: tree || says("acyclic"),
        directed,
        tree,
        adjacency,
    };
    let length = Expr::Length(own.edges.clone());
    let stated_base = all.iter().find_map(|declaration| declaration.base);
    if adjacency {
        return adjacency_forms(own, stated_base.unwrap_or(0), options);
    }
    let nodes = (own.nodes.clone())
        .or_else(|| all.iter().find_map(|declaration| declaration.nodes.clone()))
        .or_else(|| own.usual_nodes.clone())
        .or_else(|| tree.then(|| length.clone().plus(1)))
        .ok_or_else(|| own.subject.error("say how many nodes the graph has, as in `graph(edges, n)`"))?;
    let conditions = || rules.iter().filter_map(|rule| rule.form.condition());
    let root = own.edges.root;
    let starts_at_one = conditions().any(|condition| match condition {
        Condition::Compare(low, relation, Expr::At(end)) => {
            matches!((low, relation), (Expr::Int(1), Relation::AtMost) | (Expr::Int(0), Relation::Less))
                && end.root == root
                && matches!(end.steps[..], [Index::Each { .. }, Index::Each { .. } | Index::Fixed(0)])
        }
        _ => false,
    });
    let base = stated_base.unwrap_or(starts_at_one.into());

    let mut facts = edge_count(&length, &nodes, options);
    if let Some(row) = own.edges.items() {
        let quantities = || conditions().flat_map(Condition::quantities);
        let has_width = quantities()
            .any(|part| matches!(part, Expr::Length(path) if path.root == root && path.steps.len() == 1));
        let columns = quantities().filter_map(Expr::path).filter_map(|path| match path.steps[..] {
            [_, Index::Fixed(column)] if path.root == root => Some(column as i128 + 1),
            _ => None,
        });
        let (width, relation) =
            if has_width { (2, Relation::AtMost) } else { (columns.fold(2, i128::max), Relation::Equal) };
        facts.push(Condition::Compare(Expr::Int(width), relation, Expr::Length(row.clone())));
        let ends = (0..2).filter_map(|column| row.step(Index::Fixed(column)));
        facts.extend(ends.map(|end| within(&end, base, nodes.clone().plus(base))));
    }
    let mut forms = vec![Form::Graph(Graph { root, nodes, base, options })];
    forms.extend(forms_of(&own.subject, Condition::All(facts))?);
    Ok(forms)
}

fn adjacency_forms(own: &Declaration, base: i64, options: GraphOptions) -> Resolved<Vec<Form>> {
    let nodes = Expr::Length(own.edges.clone());
    let mut facts = Vec::from_iter(
        own.nodes.clone().map(|stated| Condition::Compare(nodes.clone(), Relation::Equal, stated)),
    );
    if let Some(row) = own.edges.items() {
        facts.extend(row.items().map(|neighbour| within(&neighbour, base, nodes.clone().plus(base))));
        let most = nodes.clone().plus(-i64::from(options.no_loops));
        facts.extend(options.no_repeats.then_some(Condition::Compare(
            Expr::Length(row),
            Relation::AtMost,
            most,
        )));
    }
    let mut forms = forms_of(&own.subject, Condition::All(facts))?;
    forms.push(Form::Graph(Graph { root: own.edges.root, nodes, base, options }));
    Ok(forms)
}

fn edge_count(edges: &Expr, nodes: &Expr, options: GraphOptions) -> Vec<Condition> {
    let at_most = |left: &Expr, right: Expr| Condition::Compare(left.clone(), Relation::AtMost, right);
    let spanning = nodes.clone().plus(-1);
    if *nodes == edges.clone().plus(1) && options.tree {
        return Vec::new();
    }
    if options.tree || options.connected && options.acyclic && !options.directed {
        return vec![Condition::Compare(edges.clone(), Relation::Equal, spanning)];
    }
    let mut facts = vec![at_most(&Expr::Int(0), nodes.clone())];
    if options.connected {
        facts.push(at_most(&spanning, edges.clone()));
    }
    if options.acyclic && !options.directed {
        facts.push(at_most(edges, Expr::binary(Operator::Max, spanning, Expr::Int(0))));
    } else if options.no_repeats {
        let both_ways = options.directed && !options.acyclic;
        let others = nodes.clone().plus(if options.no_loops { -1 } else { (!both_ways).into() });
        let pairs = Expr::binary(Operator::Multiply, nodes.clone(), others);
        facts.push(at_most(
            edges,
            if both_ways { pairs } else { Expr::binary(Operator::Divide, pairs, Expr::Int(2)) },
        ));
    }
    facts
}
