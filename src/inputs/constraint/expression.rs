//! Resolves the names and checks the types of an expression.

use super::error::LineError;
use super::eval::{Frame, Val};
use super::names::{Aliases, LENGTH_WORDS, Scope};
use super::rule::{Condition, Expr, Form, Index, Operator, Path, Relation, WRITTEN_NAMES, item_type};
use super::syntax::{Kind, Node};
use super::tally::{Column, Tally};
use crate::model::{Type, did_you_mean};

const MAX_ALIAS_DEPTH: usize = 4;

pub type Resolved<T = Expr> = Result<T, LineError>;

/// Resolves one fact for one method, and for one of the parameters that `Node` stands for.
pub struct Resolver<'a> {
    pub scope: &'a mut Scope,
    pub aliases: &'a Aliases,
    pub method: Option<usize>,
    /// Which of the trees and lists `Node` is this time, and how many there turned out to be.
    pub node: usize,
    pub node_count: usize,
    /// Whether the fact named an argument of `method`.
    pub names_argument: bool,
    /// Rules that the wording takes for granted.
    pub implied: Vec<Form>,
    alias_depth: usize,
    pub in_fold: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(scope: &'a mut Scope, aliases: &'a Aliases, method: Option<usize>, node: usize) -> Self {
        let (node_count, names_argument, implied, alias_depth, in_fold) = Default::default();
        Self { scope, aliases, method, node, node_count, names_argument, implied, alias_depth, in_fold }
    }

    pub fn expr(&mut self, node: &Node) -> Resolved {
        match &node.kind {
            Kind::Int(number) => Ok(Expr::Int(*number)),
            Kind::Real(number) => Ok(Expr::Real(*number)),
            Kind::Text(text) => Ok(Expr::Text(text.clone())),
            Kind::Name(name) => self.name(node, name),
            Kind::Index(base, index) => {
                let (path, step) = (self.path(base)?, self.index(index)?);
                if path.ty.is_tree() {
                    return Err(
                        node.error("a tree has no positions; write `.val` for the value of every node")
                    );
                }
                let item =
                    path.step(step).ok_or_else(|| base.error(format!("this {} has no items", path.ty)))?;
                Ok(Expr::At(item))
            }
            Kind::Field(base, field) => self.field(node, base, field),
            Kind::Call(function, arguments) => self.call(node, function, arguments),
            Kind::Binary(operator, left, right) => {
                simplify(node, Expr::binary(*operator, self.number(left)?, self.number(right)?))
            }
            _ => Err(node.error("expected a number or a name")),
        }
    }

    pub fn number(&mut self, node: &Node) -> Resolved {
        let expr = self.expr(node)?;
        if is_number(&expr) { Ok(expr) } else { Err(not_a_number(node, &expr)) }
    }

    pub fn path(&mut self, node: &Node) -> Resolved<Path> {
        match self.expr(node)? {
            Expr::At(path) => Ok(path),
            _ => Err(node.error("expected a parameter or a part of one")),
        }
    }

    pub fn tally(&mut self, tally: Tally) -> Expr {
        let ty = tally.root(self.scope.methods()).ty;
        Expr::At(Path::whole(self.scope.keep(tally), &ty))
    }

    /// The arguments, across calls, that `push.x` or a bare `x` names. Arrays do not count.
    pub fn columns(&self, node: &Node) -> Option<Vec<Column>> {
        let (owner, name) = match &node.kind {
            Kind::Name(name) if self.scope.shared().iter().all(|shared| shared.name != *name) => (None, name),
            Kind::Field(owner, name) => (Some(owner.name()?), name),
            Kind::Call(function, inner) if function == "across" => return self.columns(inner.first()?),
            _ => return None,
        };
        let methods = self.scope.methods().iter().enumerate();
        let columns = methods
            .filter(|(_, method)| owner.is_none_or(|owner| owner == method.name))
            .filter_map(|(method, signature)| {
                let mut parameters = signature.parameters.iter();
                let argument = parameters.position(|p| p.name == *name && p.ty.depth() == 0)?;
                Some(Column { method, argument })
            });
        Some(columns.collect::<Vec<_>>()).filter(|columns| !columns.is_empty())
    }

    fn parameter(&mut self, name: &str, own_only: bool) -> Option<Expr> {
        let (shared, own) = (self.scope.shared(), self.scope.own(self.method));
        if let Some(at) = own.iter().position(|parameter| parameter.name == name) {
            self.names_argument = true;
            return Some(Expr::At(Path::whole(shared.len() + at, &own[at].ty)));
        }
        self.shared_parameter(name).filter(|_| !own_only)
    }

    fn shared_parameter(&self, name: &str) -> Option<Expr> {
        let shared = self.scope.shared();
        let at = shared.iter().position(|parameter| parameter.name == name)?;
        Some(Expr::At(Path::whole(at, &shared[at].ty)))
    }

    fn name(&mut self, node: &Node, name: &str) -> Resolved {
        if let Some(parameter) = self.parameter(name, false) {
            return Ok(parameter);
        }
        if let Some(meaning) = self.aliases.get(name) {
            if self.alias_depth == MAX_ALIAS_DEPTH {
                return Err(node.error(format!("`{name}` is defined by itself")));
            }
            self.alias_depth += 1;
            let resolved = self.expr(meaning);
            self.alias_depth -= 1;
            return resolved.map_err(|error| LineError { span: node.span.clone(), ..error });
        }
        if self.scope.parameter_names().any(|known| known == name) {
            return Err(node.error(format!("`{name}` is an argument of another method")).elsewhere());
        }
        if let Some(index) = WRITTEN_NAMES.iter().position(|written| *written == name) {
            return Ok(Expr::Position(index));
        }
        match name {
            "true" | "false" => Ok(Expr::Int((name == "true").into())),
            "Node" | "node" => {
                self.each_node(node, &[Type::TreeNode, Type::ListNode, Type::NaryNode, Type::RandomNode])
            }
            "TreeNode" => self.each_node(node, &[Type::TreeNode, Type::NaryNode]),
            "ListNode" => self.each_node(node, &[Type::ListNode, Type::RandomNode]),
            // Sentences use these for "the string", "each string", "the points" and so on.
            "@string" => self.only(node, "string", |ty| *ty == Type::String),
            "@array" => self.only(node, "array", |ty| ty.depth() > 0),
            "@strings" => self.each_node(node, &[Type::String]),
            "@grid" | "@matrix" => {
                let is_grid = |ty: &Type| ty.depth() == 2 || ty.item() == Some(&Type::String);
                let rows = self.only(node, "array of rows", |ty| ty.depth() == 2);
                rows.or_else(|_| {
                    self.shared_parameter(&name[1..]).map_or_else(|| self.only(node, "grid", is_grid), Ok)
                })
            }
            "@edges" | "@points" | "@intervals" => self
                .shared_parameter(&name[1..])
                .map_or_else(|| self.only(node, "array of rows", |ty| ty.depth() == 2), Ok),
            _ => {
                let known: Vec<_> = self.scope.parameter_names().chain(self.aliases.names()).collect();
                let help = match did_you_mean(name, known.iter().copied()) {
                    _ if known.is_empty() => "; this problem has no parameters".to_owned(),
                    close if close.is_empty() => format!("; the names are {}", known.join(", ")),
                    close => close,
                };
                Err(node.error(format!("unknown name `{name}`{help}")))
            }
        }
    }

    fn parameters_of(&self, wanted: impl Fn(&Type) -> bool) -> Vec<Path> {
        let parameters = self.scope.shared().iter().chain(self.scope.own(self.method)).enumerate();
        parameters.filter(|(_, p)| wanted(&p.ty)).map(|(root, p)| Path::whole(root, &p.ty)).collect()
    }

    fn only(&self, node: &Node, what: &str, wanted: fn(&Type) -> bool) -> Resolved {
        match &self.parameters_of(wanted)[..] {
            [path] => Ok(Expr::At(path.clone())),
            _ => Err(node.error(format!("there is not exactly one {what} among the parameters; name it"))),
        }
    }

    fn each_node(&mut self, node: &Node, types: &[Type]) -> Resolved {
        let paths = self.parameters_of(|ty| types.contains(ty.innermost()));
        self.node_count = self.node_count.max(paths.len());
        let path = paths.get(self.node).or(paths.last());
        let path = path.ok_or_else(|| node.error(format!("no parameter is a {}", types[0])).elsewhere())?;
        self.names_argument |= path.root >= self.scope.shared().len();
        Ok(Expr::At(descend(path.clone(), |ty| ty.depth() > 0)))
    }

    fn index(&mut self, node: &Node) -> Resolved<Index> {
        let each = |node: &Node| {
            let name = node.name()?;
            let is_free =
                name != "k" || self.scope.parameter_names().chain(self.aliases.names()).all(|n| n != "k");
            WRITTEN_NAMES.iter().position(|written| *written == name).filter(|_| is_free)
        };
        if let Some(name) = each(node) {
            return Ok(Index::Each { name, offset: 0 });
        }
        if let Kind::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) = &node.kind
            && let (Some(name), Kind::Int(amount @ ..1_000_000)) = (each(left), &right.kind)
        {
            let offset = if *operator == Operator::Add { *amount } else { -amount };
            return Ok(Index::Each { name, offset: offset as i64 });
        }
        match self.number(node)? {
            Expr::Int(at @ 0..=1_000_000_000) => Ok(Index::Fixed(at as usize)),
            Expr::Int(_) | Expr::Real(_) => Err(node.error("this is no position; the last is `length - 1`")),
            computed => Ok(Index::Computed(computed)),
        }
    }

    fn field(&mut self, node: &Node, base: &Node, field: &str) -> Resolved {
        if let Some(owner) = base.name()
            && !self.scope.methods().is_empty()
        {
            if owner == "calls" && LENGTH_WORDS.contains(&field) {
                return Ok(self.tally(Tally::Length));
            }
            if let Some(method) = self.scope.method(owner) {
                let arguments = self.scope.own(Some(method)).iter().map(|p| p.name.as_str());
                if arguments.clone().any(|argument| argument == field) {
                    let found = (self.method == Some(method)).then(|| self.parameter(field, true)).flatten();
                    return found
                        .ok_or_else(|| node.error("this is an argument of another method").elsewhere());
                }
                if self.scope.parameter_names().all(|name| name != owner) {
                    let close = did_you_mean(field, arguments);
                    return Err(node.error(format!("`{owner}` has no argument `{field}`{close}")));
                }
            }
            if self.scope.interface.name() == Some(owner) {
                let missing = || node.error(format!("the constructor has no argument `{field}`"));
                return self.shared_parameter(field).ok_or_else(missing);
            }
        }
        let path = self.path(base)?;
        match (field, path.items()) {
            _ if LENGTH_WORDS.contains(&field) => self.length(base, path),
            // A node with a `random` link is a row, which starts with its value.
            ("val" | "value" | "data", Some(items)) if path.ty.is_node() => {
                Ok(Expr::At(items.step(Index::Fixed(0)).unwrap_or(items)))
            }
            _ => Err(node.error(format!(
                "this {} has no `{field}`{}",
                path.ty,
                did_you_mean(field, ["length"])
            ))),
        }
    }

    pub fn length(&mut self, node: &Node, path: Path) -> Resolved {
        if item_type(&path.ty).is_none() {
            return Err(node.error(format!("this {} has no length", path.ty)));
        }
        if path.is_first_row() {
            let root = Path::whole(path.root, &self.scope.roots(self.method)[path.root].ty);
            let rows = path.steps.iter().try_fold(root, |rows, _| rows.items());
            let even = rows.map(|rows| {
                Condition::Compare(Expr::Length(rows), Relation::Equal, Expr::Length(path.clone()))
            });
            self.implied.extend(even.and_then(Form::holds));
        }
        Ok(Expr::Length(path))
    }
}

pub fn unknown_method(scope: &Scope, node: &Node) -> LineError {
    let name = node.name().unwrap_or_default();
    let close = did_you_mean(name, scope.methods().iter().map(|method| method.name.as_str()));
    node.error(format!("there is no method `{name}`{close}"))
}

/// Goes down to every item for as long as there are items and `enter` accepts the type.
pub fn descend(mut path: Path, enter: impl Fn(&Type) -> bool) -> Path {
    while let Some(items) = path.items().filter(|_| enter(&path.ty)) {
        path = items;
    }
    path
}

pub fn is_number(expr: &Expr) -> bool {
    match expr {
        Expr::At(path) => matches!(path.ty, Type::Int | Type::Long | Type::Double | Type::Bool),
        _ => !matches!(expr, Expr::Text(_)),
    }
}

pub fn not_a_number(node: &Node, expr: &Expr) -> LineError {
    let name = node.name().unwrap_or("x");
    node.error(match expr.path().map(|path| &path.ty) {
        Some(Type::Array(_)) => {
            format!("this is an array, not a number; did you mean `{name}[i]` or `{name}.length`?")
        }
        Some(Type::String) => format!("this is a string, not a number; did you mean `{name}.length`?"),
        Some(Type::Char) => "this is a character, not a number; put characters in quotes".to_owned(),
        Some(ty) => format!("this is a {ty}, not a number; did you mean `{name}.val` or `nodes({name})`?"),
        None => "this is text, not a number".to_owned(),
    })
}

/// Works out an operation on constants.
pub fn simplify(node: &Node, expr: Expr) -> Resolved {
    if let Expr::Binary(Operator::Divide | Operator::Remainder, _, divisor) = &expr
        && **divisor == Expr::Int(0)
    {
        return Err(node.error("this divides by zero"));
    }
    if expr.contains(|part| !matches!(part, Expr::Int(_) | Expr::Real(_) | Expr::Abs(_) | Expr::Binary(..))) {
        return Ok(expr);
    }
    match Frame::of(&[]).value(&expr, &Default::default()) {
        Val::Int(number) => Ok(Expr::Int(number)),
        Val::Real(number) if number.is_finite() => Ok(Expr::Real(number)),
        _ => Err(node.error("this number is too large, or has no value")),
    }
}
