//! Reads all the lines of a problem into rules.

use super::error::{ConstraintError, LineError};
use super::expression::{Resolved, Resolver, unknown_method};
use super::forms::Fact;
use super::graph::{self, Declaration};
use super::names::{Aliases, Scope};
use super::rule::{Form, Relation, Rule};
use super::syntax::{Clause, Kind};
use super::tally::Tally;
use super::{indexes, parser, sentence};
use crate::model::Interface;

#[derive(Default)]
struct Line {
    clauses: Vec<Clause>,
    /// The spans of a sentence's clauses are those of its short spelling, so a fault takes the whole line.
    is_sentence: bool,
}

struct Reader {
    scope: Scope,
    aliases: Aliases,
    rules: Vec<Rule>,
    graphs: Vec<(usize, Option<usize>, Declaration)>,
}

/// Reads the lines that `is_wanted` by their positions.
pub fn read(
    interface: &Interface,
    texts: &[&str],
    is_wanted: &dyn Fn(usize) -> bool,
) -> Result<(Scope, Vec<Rule>), ConstraintError> {
    let parsed = texts.iter().enumerate().map(|(at, text)| match is_wanted(at) {
        true => parse(text).map_err(|error| error.on_line(at)),
        false => Ok(Line::default()),
    });
    let mut lines = parsed.collect::<Result<Vec<_>, _>>()?;
    let mut scope = Scope { interface: interface.clone(), tallies: Vec::new() };
    if let Interface::Class(class) = interface {
        scope.tallies =
            [Tally::Length].into_iter().chain((0..class.methods.len()).map(Tally::Calls)).collect();
    }
    let defined =
        Aliases::collect(&scope, lines.iter().flat_map(|line| &line.clauses).map(|clause| &clause.fact));
    let is_taken = |name: &str| scope.parameter_names().chain(defined.names()).any(|taken| taken == name);
    lines.iter_mut().for_each(|line| indexes::respell(&mut line.clauses, is_taken));
    let locate = |at: usize, error: LineError| {
        let span = if lines[at].is_sentence { 0..texts[at].len() } else { error.span.clone() };
        LineError { span, ..error }.on_line(at)
    };
    let mut clauses: Vec<_> = lines
        .iter()
        .enumerate()
        .flat_map(|(at, line)| line.clauses.iter().map(move |clause| (at, clause)))
        .collect();
    // They are collected again, since their meanings hold index names that have just been respelled.
    let aliases = Aliases::collect(&scope, clauses.iter().map(|(_, clause)| &clause.fact));
    // Equalities define names, and a faulty definition should be blamed before its uses.
    clauses.sort_by_key(|(_, clause)| !matches!(clause.fact.kind, Kind::Compare(_, Relation::Equal, _)));

    let mut reader = Reader { scope, aliases, rules: Vec::new(), graphs: Vec::new() };
    for (at, clause) in clauses {
        reader.clause(at, clause).map_err(|error| locate(at, error))?;
    }
    let Reader { scope, mut rules, graphs, .. } = reader;
    let mut of_graphs = Vec::new();
    for (line, method, own) in &graphs {
        let same = graphs.iter().filter(|(_, other, graph)| other == method && graph.edges == own.edges);
        let all: Vec<_> = same.map(|(_, _, graph)| graph).collect();
        let others: Vec<_> = rules.iter().filter(|rule| rule.method == *method).collect();
        let forms = graph::forms(own, &all, &others).map_err(|error| locate(*line, error))?;
        of_graphs.extend(forms.into_iter().map(|form| Rule { form, line: *line, method: *method }));
    }
    rules.extend(of_graphs);
    rules.sort_by_key(|rule| rule.line);
    Ok((scope, rules))
}

fn parse(text: &str) -> Resolved<Line> {
    let as_sentence = || {
        let clauses = sentence::rewrites(text).find_map(|short| parser::parse(&short).ok())?;
        Some(Line { clauses, is_sentence: true })
    };
    let error = match parser::parse(text) {
        // `a[i] < a[j] for i < j` parses, but only as a sentence does it say `increasing(a)`.
        Ok(clauses) => {
            return Ok((text.contains(" for ").then(as_sentence).flatten())
                .unwrap_or(Line { clauses, is_sentence: false }));
        }
        Err(error) => error,
    };
    if let Some(line) = as_sentence() {
        return Ok(line);
    }
    if text.contains(['<', '>', '=', '≤', '≥', '≠', '(', '{'])
        || text.contains("in [")
        || !text.trim().contains(' ')
    {
        return Err(error);
    }
    let message = "this is not a sentence that constraints know; reword it as a comparison or a named form \
                   such as `distinct(nums)`, or check it with a `validator`";
    Err(LineError::new(0..text.len(), message))
}

impl Reader {
    fn clause(&mut self, line: usize, clause: &Clause) -> Resolved<()> {
        for node in &clause.methods {
            let method = node.name().and_then(|name| self.scope.method(name));
            let method = method.ok_or_else(|| unknown_method(&self.scope, node))?;
            self.resolve(line, clause, Some(method))?;
        }
        if !clause.methods.is_empty() {
            return Ok(());
        }
        // A fact holds of the whole input, and of each method whose arguments it names.
        let (mut found, mut first_error) = (false, None);
        for method in [None].into_iter().chain((0..self.scope.methods().len()).map(Some)) {
            match self.resolve(line, clause, method) {
                Ok(()) => found = true,
                Err(error) if error.is_elsewhere => drop(first_error.get_or_insert(error)),
                Err(error) => return Err(error),
            }
        }
        first_error.filter(|_| !found).map_or(Ok(()), Err)
    }

    fn resolve(&mut self, line: usize, clause: &Clause, method: Option<usize>) -> Resolved<()> {
        let (mut node, mut node_count) = (0, 1);
        while node < node_count {
            let mut resolver = Resolver::new(&mut self.scope, &self.aliases, method, node);
            let fact = resolver.fact(&clause.fact)?;
            (node, node_count) = (node + 1, resolver.node_count);
            if method.is_some() && clause.methods.is_empty() && !resolver.names_argument {
                continue;
            }
            let mut forms = resolver.implied;
            match fact {
                Fact::Forms(stated) => forms.extend(stated),
                Fact::Graph(declaration) => self.graphs.push((line, method, *declaration)),
            }
            forms.into_iter().for_each(|form| self.add(Rule { form, line, method }));
        }
        Ok(())
    }

    fn add(&mut self, rule: Rule) {
        let is_row_rule = matches!(rule.form, Form::Holds { over: Some(_), .. });
        if !is_row_rule
            || !self.rules.iter().any(|known| known.method == rule.method && known.form == rule.form)
        {
            self.rules.push(rule);
        }
    }
}
