//! Resolves the functions that give a number, such as `len`, `sum` and `count`.

use super::expression::{Resolved, Resolver, descend, is_number, not_a_number, simplify, unknown_method};
use super::names::FORMS;
use super::rule::{Condition, Expr, Fold, Form, Operator, Path, Relation, item_type};
use super::syntax::Node;
use super::tally::Tally;
use crate::model::{Signature, Type, did_you_mean};

const FUNCTIONS: [&str; 10] =
    ["abs", "count", "floor", "height", "len", "max", "min", "nodes", "sum", "variety"];

impl Resolver<'_> {
    pub fn call(&mut self, node: &Node, function: &str, arguments: &[Node]) -> Resolved {
        let extreme = if function == "min" { Operator::Min } else { Operator::Max };
        match (function, arguments) {
            ("len" | "length" | "size" | "nodes", [inner]) => {
                self.path(inner).and_then(|path| self.length(inner, path))
            }
            ("abs" | "|", [inner]) => match self.expr(inner)? {
                Expr::At(path) if function == "|" && item_type(&path.ty).is_some() => {
                    self.length(inner, path)
                }
                number if is_number(&number) => simplify(node, Expr::Abs(number.into())),
                other => Err(not_a_number(inner, &other)),
            },
            ("floor", [inner]) => match self.number(inner)? {
                number if has_fraction(&number) => {
                    Err(inner.error("`floor` takes only integers and their quotients"))
                }
                number => Ok(number),
            },
            ("factorial", [inner]) => factorial(node, &self.number(inner)?),
            ("int", [_]) => {
                Err(node.error("`int` can only be compared, with a constant or with another `int`"))
            }
            ("height", [inner]) => match self.path(inner)? {
                tree if tree.ty.is_tree() => Ok(Expr::Height(tree)),
                _ => Err(inner.error("only a tree has a height")),
            },
            ("variety", [inner]) => match self.path(inner)? {
                path if path.ty.depth() > 0 || path.ty == Type::String => {
                    // It is no more than the length, which the generator can use.
                    Ok(Expr::binary(Operator::Min, Expr::Variety(path.clone()), Expr::Length(path)))
                }
                _ => Err(inner.error("expected an array or a string")),
            },
            ("min" | "max", [inner]) => self.fold(inner, extreme, Self::expr),
            ("min" | "max", [first, rest @ ..]) if rest.len() < 16 => {
                let first = self.number(first)?;
                rest.iter().try_fold(first, |best, next| {
                    simplify(node, Expr::binary(extreme, best, self.number(next)?))
                })
            }
            ("sum", [inner]) => match self.columns(inner) {
                Some(columns)
                    if columns
                        .iter()
                        .all(|c| matches!(c.ty(self.scope.methods()), Type::Int | Type::Long)) =>
                {
                    Ok(self.tally(Tally::Sum(columns)))
                }
                _ => self.fold(inner, Operator::Add, Self::expr),
            },
            ("count", [inner]) => self.count(inner),
            // Sentences are rewritten with the rest.
            ("each", [inner]) => {
                self.path(inner)?.items().map(Expr::At).ok_or_else(|| inner.error("expected an array"))
            }
            ("chars", [inner]) => Ok(Expr::At(descend(self.path(inner)?, |_| true))),
            ("items", [inner]) => {
                let path = self.path(inner)?;
                let is_text = path.ty == Type::String && path.steps.is_empty();
                Ok(Expr::At(descend(path, |ty| is_text || *ty != Type::String)))
            }
            ("character" | "one_character", [inner]) => {
                match self.path(inner)? {
                    path if path.ty == Type::Char => Ok(Expr::At(path)),
                    // A language without characters passes one as a string.
                    path if path.ty == Type::String && function == "one_character" => {
                        let is_single =
                            Condition::Compare(Expr::Length(path.clone()), Relation::Equal, Expr::Int(1));
                        self.implied.extend(Form::holds(is_single));
                        Ok(Expr::At(descend(path, |_| true)))
                    }
                    path => Err(inner
                        .error(format!("this is a {}, not one character; write \"consists of\"", path.ty))),
                }
            }
            _ if FUNCTIONS.contains(&function) => {
                Err(node.error(format!("`{function}` cannot take these arguments")))
            }
            _ => {
                let close = did_you_mean(function, FUNCTIONS.into_iter().chain(FORMS));
                Err(node.error(format!("`{function}` is not a function that gives a number{close}")))
            }
        }
    }

    fn count(&mut self, inner: &Node) -> Resolved {
        match inner.name() {
            Some(name) if !self.scope.methods().is_empty() => {
                let method = self.scope.method(name).ok_or_else(|| unknown_method(self.scope, inner))?;
                Ok(self.tally(Tally::Calls(method)))
            }
            _ => self.fold(inner, Operator::Add, |resolver, node| {
                Ok(Expr::Truth(resolver.condition(node)?.into()))
            }),
        }
    }

    fn fold(&mut self, node: &Node, operator: Operator, body: fn(&mut Self, &Node) -> Resolved) -> Resolved {
        if std::mem::replace(&mut self.in_fold, true) {
            return Err(node.error("a sum, count, minimum or maximum cannot hold another"));
        }
        let body = body(self, node);
        self.in_fold = false;
        let (body, over, own) = match body? {
            Expr::At(container) if item_type(&container.ty).is_some() => {
                let items = descend(container.clone(), |ty| *ty != Type::String);
                let own = items.names() & !container.names();
                (Expr::At(items.clone()), Some(items), own)
            }
            body => {
                let own = body.free_names();
                let over = body.path_along(own).filter(|_| own != 0);
                (body, over, own)
            }
        };
        if !is_number(&body) {
            return Err(not_a_number(node, &body));
        }
        let over = over.ok_or_else(|| node.error("expected one array, or its items as in `nums[i]`"))?;
        Ok(Expr::Fold(Box::new(Fold { operator, body, over, own })))
    }

    /// That a stack or a queue holds something. Only names tell which methods add and remove, so they must be plain.
    pub fn nonempty(&mut self, node: &Node) -> Resolved<Condition> {
        let methods = self.scope.methods().to_vec();
        let named = |verbs: &[&str], takes: bool| -> Vec<_> {
            let fits = |method: &Signature| {
                verbs.iter().any(|verb| method.name.to_lowercase().starts_with(verb))
                    && method.parameters.is_empty() != takes
            };
            (0..methods.len()).filter(|&at| fits(&methods[at])).collect()
        };
        let removers = named(&["pop", "dequeue", "poll"], false);
        // `add` may ignore a repeat, which matters only where items leave again.
        let adders = named(
            &["push", "enqueue", "offer", "append", "add", "insert"]
                [..if removers.is_empty() { 6 } else { 4 }],
            true,
        );
        let readers = named(
            &["top", "peek", "front", "back", "get", "find", "size", "empty", "is", "min", "max"],
            false,
        );
        let is_plain = adders.len() + removers.len() + readers.len() == methods.len()
            && adders.iter().all(|&at| methods[at].returns == Type::Void)
            && self.scope.shared().is_empty();
        let mut total = |counted: Vec<usize>| {
            let counts = counted.into_iter().map(|method| self.tally(Tally::Calls(method)));
            counts.reduce(|sum, count| Expr::binary(Operator::Add, sum, count))
        };
        match (total(removers), total(adders)) {
            (removed, Some(added)) if is_plain => Ok(Condition::Compare(removed.unwrap_or(Expr::Int(0)), Relation::Less, added)),
            _ => Err(node.error("it is not clear which methods add and remove; compare their calls, as in `count(push) > count(pop)`")),
        }
    }
}

/// `n!` as a product of factors that are 1 beyond `n`, so that its span follows from that of `n`. 21! exceeds any `long`.
fn factorial(node: &Node, n: &Expr) -> Resolved {
    (2..=21).try_fold(Expr::Int(1), |product, factor| {
        let with = |operator, expr, number| simplify(node, Expr::binary(operator, expr, Expr::Int(number)));
        let reach = with(Operator::Multiply, with(Operator::Subtract, n.clone(), factor - 1)?, factor)?;
        let own = with(Operator::Max, with(Operator::Min, reach, factor)?, 1)?;
        simplify(node, Expr::binary(Operator::Multiply, product, own))
    })
}

/// Whether the value may differ from the exact one rounded down. `/` rounds each quotient of integers at once.
fn has_fraction(expr: &Expr) -> bool {
    let is_fraction = |part: &Expr| {
        matches!(
            part,
            Expr::Real(_) | Expr::At(Path { ty: Type::Double, .. }) | Expr::Binary(Operator::Divide, ..)
        )
    };
    match expr {
        Expr::Binary(Operator::Divide, left, right) => {
            left.contains(is_fraction) || right.contains(is_fraction)
        }
        _ => expr.contains(is_fraction),
    }
}
