//! Parses the short spelling of a line. Chains and comma lists come out as single comparisons.

use std::ops::Range;

use super::error::LineError;
use super::lex::{self, Token};
use super::rule::{Operator, Relation, WRITTEN_NAMES};
use super::syntax::{Clause, Kind, Node};

// These keep every later recursion and expansion small.
const MAX_NESTING: usize = 10;
const MAX_OPERATORS: usize = 100;
const MAX_LIST: usize = 32;

pub fn parse(line: &str) -> Result<Vec<Clause>, LineError> {
    let mut tokens = lex::tokens(line)?;
    tokens.pop_if(|(token, _)| matches!(token, Token::Symbol("." | "," | "&&")));
    let mut parser = Parser { tokens, next: 0, nesting: 0, operators: 0, end: line.len() };
    let methods = parser.methods()?;
    let facts = parser.guarded()?;
    if parser.peek().is_some() {
        return Err(parser.expected("the end of the line"));
    }
    Ok(facts.into_iter().map(|fact| Clause { methods: methods.clone(), fact }).collect())
}

struct Parser {
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    nesting: usize,
    operators: usize,
    end: usize,
}

type Parsed<T = Node> = Result<T, LineError>;

impl Parser {
    fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.next).map(|(token, _)| token)
    }

    fn here(&self) -> Range<usize> {
        self.tokens.get(self.next).map_or(self.end..self.end, |(_, span)| span.clone())
    }

    fn node_since(&self, start: usize, kind: Kind) -> Node {
        Node { kind, span: start..self.tokens[self.next - 1].1.end }
    }

    fn expected(&self, what: &str) -> LineError {
        LineError::new(self.here(), format!("expected {what}"))
    }

    /// Takes the next token if it is one of these symbols or words.
    fn take(&mut self, spellings: &[&'static str]) -> Option<&'static str> {
        let found = spellings.iter().find(|spelling| match self.peek() {
            Some(Token::Symbol(symbol)) => symbol == *spelling,
            Some(Token::Word(word)) => word == *spelling,
            _ => false,
        })?;
        self.next += 1;
        Some(found)
    }

    fn require(&mut self, symbol: &'static str) -> Parsed<&'static str> {
        self.take(&[symbol]).ok_or_else(|| self.expected(&format!("`{symbol}`")))
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(LineError::new(self.here(), "this is nested too deeply"));
        }
        let node = parse(self);
        self.nesting -= 1;
        node
    }

    fn count_operator(&mut self) -> Parsed<()> {
        self.operators += 1;
        if self.operators > MAX_OPERATORS {
            return Err(LineError::new(
                self.here(),
                "this line has too many operators; split it into several",
            ));
        }
        Ok(())
    }

    /// Reads the `pop, top require` of a precondition.
    fn methods(&mut self) -> Parsed<Vec<Node>> {
        let is_keyword =
            |token: &Token| matches!(token, Token::Word(word) if word == "require" || word == "requires");
        let mut methods = Vec::new();
        if self.tokens.iter().any(|(token, _)| is_keyword(token)) {
            while methods.is_empty() || self.take(&["require", "requires"]).is_none() {
                while self.take(&[",", "and"]).is_some() {}
                methods.push(self.primary()?);
                if methods.len() > MAX_LIST {
                    return Err(self.expected("`requires`"));
                }
            }
        }
        Ok(methods)
    }

    /// Reads `if GUARD then FACT`, `FACT for GUARD` or a fact alone.
    fn guarded(&mut self) -> Parsed<Vec<Node>> {
        let (guards, fact) = if self.take(&["if"]).is_some() {
            let guard = self.any()?;
            self.require("then")?;
            (guard.split(), self.any()?)
        } else {
            let fact = self.any()?;
            (if self.take(&["for"]).is_some() { self.positions()? } else { Vec::new() }, fact)
        };
        let exceptions: Vec<_> =
            guards.into_iter().map(|guard| guard.clone().with(Kind::Not(guard.into()))).collect();
        let guarded = |fact: Node| match &exceptions[..] {
            [] => fact,
            _ => fact.clone().with(Kind::Any([exceptions.clone(), vec![fact]].concat())),
        };
        Ok(fact.split().into_iter().map(guarded).collect())
    }

    /// Reads what follows `for`: bounds on index names, or the bare names for every position.
    fn positions(&mut self) -> Parsed<Vec<Node>> {
        self.take(&["all", "each", "every"]);
        while self.take(&["valid", "index", "indices"]).is_some() {}
        let is_index = |node: &Node| node.name().is_some_and(|name| WRITTEN_NAMES.contains(&name));
        let start = self.next;
        while self.take(&WRITTEN_NAMES).is_some() || self.next > start && self.take(&[",", "and"]).is_some() {
        }
        if self.next > start && self.peek().is_none() {
            return Ok(Vec::new());
        }
        self.next = start;
        let mut bounds = Vec::new();
        for guard in self.any()?.split() {
            if let Kind::In(index, range) = &guard.kind
                && let Kind::Group("[", ends) = &range.kind
                && let [first, last] = &ends[..]
            {
                bounds.push(Node::compare(first, Relation::AtMost, index));
                bounds.push(Node::compare(index, Relation::AtMost, last));
            } else {
                bounds.push(guard);
            }
        }
        // Whoever writes `1 <= i <= n` counts from 1, and means the first item too.
        let counts_from_one = |bound: &&Node| {
            matches!(&bound.kind, Kind::Compare(index, Relation::AtMost, end)
                if is_index(index) && !is_index(end) && matches!(end.kind, Kind::Name(_) | Kind::Field(..) | Kind::Call(..)))
        };
        match bounds.iter().find(counts_from_one) {
            Some(bound) => {
                Err(bound
                    .error("positions count from 0, so the last is `length - 1`; write this bound with `<`"))
            }
            None => Ok(bounds),
        }
    }

    fn joined(
        &mut self,
        by: &[&'static str],
        part: fn(&mut Self) -> Parsed,
        join: fn(Vec<Node>) -> Kind,
    ) -> Parsed {
        let first = part(self)?;
        if self.take(by).is_none() {
            return Ok(first);
        }
        let start = first.span.start;
        let mut parts = vec![first, part(self)?];
        while self.take(by).is_some() {
            parts.push(part(self)?);
        }
        Ok(self.node_since(start, join(parts)))
    }

    fn any(&mut self) -> Parsed {
        let all = |parser: &mut Self| parser.joined(&["and", "&&"], Self::negation, Kind::All);
        self.joined(&["or", "||"], all, |mut choices| {
            // `x == 2 or 3` offers `x` another value.
            if let [Node { kind: Kind::Compare(subject, Relation::Equal, _), .. }] =
                &choices[0].clone().split()[..]
            {
                for value in choices.iter_mut().filter(|choice| choice.is_constant()) {
                    *value = Node::compare(subject, Relation::Equal, value);
                }
            }
            Kind::Any(choices)
        })
    }

    fn negation(&mut self) -> Parsed {
        let start = self.here().start;
        if self.take(&["not", "!"]).is_some() {
            let inner = self.nested(Self::negation)?;
            return Ok(self.node_since(start, Kind::Not(inner.into())));
        }
        let mut left = self.list()?;
        let facts = match self.predicate(&left)? {
            Some(facts) => facts,
            None => self.chain(&left)?,
        };
        match (facts.len(), left.len()) {
            (0, 1) => Ok(left.remove(0)),
            (0, _) if left.iter().any(|node| !matches!(node.kind, Kind::Call(..))) => {
                Err(self.expected("a comparison"))
            }
            (0, _) => Ok(self.node_since(start, Kind::All(left))),
            _ => Ok(self.node_since(start, Kind::All(facts))),
        }
    }

    /// A comma list. Between brackets, commas separate the bracket's own items.
    fn list(&mut self) -> Parsed<Vec<Node>> {
        let mut items = vec![self.sum()?];
        while self.nesting == 0 && self.take(&[","]).is_some() {
            items.push(self.sum()?);
            if items.len() > MAX_LIST {
                return Err(LineError::new(
                    self.here(),
                    "this list is too long; split it over several lines",
                ));
            }
        }
        Ok(items)
    }

    /// Reads `in SET`, `not in SET`, `matches PATTERN`, `is even` or `is odd`, and says it of each subject.
    fn predicate(&mut self, subjects: &[Node]) -> Parsed<Option<Vec<Node>>> {
        let Some(word) = self.take(&["in", "∈", "not", "is", "are", "matches"]) else { return Ok(None) };
        if matches!(word, "is" | "are") {
            let parity = self.take(&["even", "odd"]).ok_or_else(|| self.expected("`even` or `odd`"))?;
            let has_parity = |subject: &Node| {
                let remainder =
                    Node::binary(Operator::Remainder, subject.clone(), subject.with(Kind::Int(2)));
                Node::compare(&remainder, Relation::Equal, &subject.with(Kind::Int((parity == "odd").into())))
            };
            return Ok(Some(subjects.iter().map(has_parity).collect()));
        }
        if word == "not" {
            self.require("in")?;
        }
        let set = self.sum()?;
        if word == "matches" {
            let call = |subject: &Node| {
                subject.with(Kind::Call(word.to_owned(), vec![subject.clone(), set.clone()]))
            };
            return Ok(Some(subjects.iter().map(call).collect()));
        }
        let is_in = |subject: &Node| {
            let fact =
                self.node_since(subject.span.start, Kind::In(subject.clone().into(), set.clone().into()));
            if word == "not" { fact.clone().with(Kind::Not(fact.into())) } else { fact }
        };
        Ok(Some(subjects.iter().map(is_in).collect()))
    }

    fn relation(&mut self) -> Option<&'static str> {
        self.take(&["<", "<=", ">", ">=", "==", "!="])
    }

    fn chain(&mut self, first: &[Node]) -> Parsed<Vec<Node>> {
        let (mut facts, mut left) = (Vec::new(), first.to_vec());
        let mut pending = self.relation();
        while let Some(symbol) = pending {
            self.count_operator()?;
            let mut right = self.list()?;
            pending = self.relation();
            let mut next_left = right.clone();
            // The comma of `a <= 5, 1 <= b` or of `a == b, c == d` starts another chain.
            let equates = [Some(symbol), pending].iter().any(|symbol| matches!(symbol, Some("==" | "!=")));
            if pending.is_some() && right.len() > 1 && (equates || right.iter().any(Node::is_constant)) {
                if right.len() > 2 {
                    return Err(right[1].error("these commas can be read two ways; write one chain a line"));
                }
                next_left = right.split_off(1);
            } else if symbol == "!=" && pending == Some("!=") {
                return Err(right[0].error("a chain of `!=` can be read two ways; write `distinct(a, b, c)`"));
            }
            for (left, right) in left.iter().flat_map(|left| right.iter().map(move |right| (left, right))) {
                facts.push(match symbol {
                    "<" => Node::compare(left, Relation::Less, right),
                    "<=" => Node::compare(left, Relation::AtMost, right),
                    ">" => Node::compare(right, Relation::Less, left),
                    ">=" => Node::compare(right, Relation::AtMost, left),
                    "==" => Node::compare(left, Relation::Equal, right),
                    _ => Node::compare(left, Relation::Unequal, right),
                });
            }
            left = next_left;
        }
        Ok(without_pairs(facts))
    }

    fn operations(
        &mut self,
        operators: &[(&'static str, Operator)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.take(&[symbol]).is_some()) {
            self.count_operator()?;
            left = Node::binary(operator, left, operand(self)?);
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed {
        self.operations(&[("+", Operator::Add), ("-", Operator::Subtract)], |parser| {
            use Operator::{Divide, Multiply, Remainder};
            parser.operations(
                &[("*", Multiply), ("x", Multiply), ("/", Divide), ("%", Remainder)],
                Self::signed,
            )
        })
    }

    fn signed(&mut self) -> Parsed {
        let zero = Node { kind: Kind::Int(0), span: self.here() };
        if self.take(&["-"]).is_some() {
            return Ok(Node::binary(Operator::Subtract, zero, self.nested(Self::signed)?));
        }
        let base = self.postfix()?;
        if self.take(&["!"]).is_some() {
            return Ok(self.node_since(base.span.start, Kind::Call("factorial".to_owned(), vec![base])));
        }
        if self.take(&["^"]).is_some() {
            return Ok(Node::binary(Operator::Power, base, self.nested(Self::signed)?));
        }
        Ok(base)
    }

    fn postfix(&mut self) -> Parsed {
        let mut node = self.primary()?;
        let start = node.span.start;
        while let Some(symbol) = self.take(&["[", "."]) {
            self.count_operator()?;
            let kind = if symbol == "[" {
                let index = self.nested(Self::sum)?;
                self.require("]")?;
                Kind::Index(node.into(), index.into())
            } else {
                let Some(Token::Word(field)) = self.peek().cloned() else {
                    return Err(self.expected("a name"));
                };
                self.next += 1;
                if self.take(&["("]).is_some() {
                    self.require(")")?;
                }
                Kind::Field(node.into(), field)
            };
            node = self.node_since(start, kind);
        }
        Ok(node)
    }

    fn primary(&mut self) -> Parsed {
        let (start, missing) = (self.here().start, self.expected("a number or a name"));
        let token = self.peek().cloned();
        self.next += 1;
        let kind = match token {
            Some(Token::Int(number)) => Kind::Int(number),
            Some(Token::Real(number)) => Kind::Real(number),
            Some(Token::Text(text)) => Kind::Text(text),
            Some(Token::Word(name)) if self.take(&["("]).is_some() => Kind::Call(name, self.items(")")?),
            Some(Token::Word(name)) => Kind::Name(name),
            Some(Token::Symbol("(")) => match self.items(")")? {
                mut items if items.len() == 1 => items.remove(0).kind,
                items => Kind::Group("(", items),
            },
            Some(Token::Symbol("[")) => Kind::Group("[", self.items("]")?),
            Some(Token::Symbol("{")) => Kind::Group("{", self.items("}")?),
            Some(Token::Symbol("|")) => {
                let inner = self.nested(Self::sum)?;
                Kind::Call(self.require("|")?.to_owned(), vec![inner])
            }
            _ => return Err(missing),
        };
        Ok(self.node_since(start, kind))
    }

    fn items(&mut self, close: &'static str) -> Parsed<Vec<Node>> {
        let mut items = Vec::new();
        while self.take(&[close]).is_none() {
            if !items.is_empty() {
                self.take(&[","]).ok_or_else(|| self.expected(&format!("`,` or `{close}`")))?;
            }
            items.push(self.nested(Self::any)?);
        }
        Ok(items)
    }
}

/// In `a[i].length == b[j].length == 2`, holds each side to the 2, so that no fact compares all pairs of positions.
fn without_pairs(mut facts: Vec<Node>) -> Vec<Node> {
    let indexes = |side: &Node| {
        let mut names = Vec::new();
        side.clone().visit(&mut |part| {
            if let Kind::Index(_, index) = &part.kind {
                names.extend(index.name().map(str::to_owned));
            }
        });
        names
    };
    for second in 1..facts.len() {
        let (Kind::Compare(first, Relation::Equal, middle), Kind::Compare(same, Relation::Equal, last)) =
            (facts[second - 1].kind.clone(), facts[second].kind.clone())
        else {
            continue;
        };
        match [&first, &middle, &last].map(|side| indexes(side)).each_ref().map(Vec::as_slice) {
            _ if middle.span != same.span => {}
            [[one], [other], []] if one != other => {
                facts[second - 1] = Node::compare(&first, Relation::Equal, &last)
            }
            [[], [one], [other]] if one != other => {
                facts[second] = Node::compare(&first, Relation::Equal, &last)
            }
            _ => {}
        }
    }
    facts
}
