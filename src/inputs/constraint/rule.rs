//! Constraints with their names resolved: what validation checks and what generation reads.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::shape::Shape;
use crate::model::{Type, Value};

/// A set of index names, a bit each. `i`, `j` and `k` come first; the rest stand for levels that a
/// line leaves unwritten, as `distinct(nums)` does.
pub type Names = u16;
pub const WRITTEN_NAMES: [&str; 3] = ["i", "j", "k"];
pub const NAME_COUNT: usize = 12;
/// The position that each index name stands for.
pub type Positions = [usize; NAME_COUNT];

/// A value that rules can name.
#[derive(Debug, Clone)]
pub struct Root {
    pub name: String,
    pub ty: Type,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Index {
    Each { name: usize, offset: i64 },
    Fixed(usize),
    Computed(Expr),
}

/// A place inside a [`Root`], such as `edges[i][0]`.
#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    pub root: usize,
    pub steps: Vec<Index>,
    pub ty: Type,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

/// Characters count as their codes, and bools as 0 and 1.
#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Int(i128),
    Real(f64),
    Text(String),
    At(Path),
    /// The items of an array, the characters of a string, or the nodes of a list or tree.
    Length(Path),
    Height(Path),
    /// How many different items an array or a string has.
    Variety(Path),
    Position(usize),
    Abs(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Fold(Box<Fold>),
    Truth(Box<Condition>),
}

/// A sum, minimum or maximum of `body` as the names in `own` run along `over`.
#[derive(Debug, Clone, PartialEq)]
pub struct Fold {
    pub operator: Operator,
    pub body: Expr,
    pub over: Path,
    pub own: Names,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    Compare(Expr, Relation, Expr),
    /// The values are sorted.
    OneOf(Expr, Vec<Value>),
    Among(Expr, Series),
    /// The value was an argument of an earlier call, as recorded by the tally at that root.
    Seen(Expr, usize),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

/// The values at `item` as the names in `own` run. Each setting of its other names is a series of its own.
#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    pub item: Path,
    pub own: Names,
    /// How many leading fields count, where the items are rows.
    pub fields: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub descending: bool,
    pub strict: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GraphOptions {
    pub no_loops: bool,
    pub no_repeats: bool,
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
    pub tree: bool,
    /// Row `u` lists the neighbours of node `u`. Otherwise each row is an edge.
    pub adjacency: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TreeShape {
    Search,
    /// Every level is full but the last, whose nodes are at its left.
    Complete,
    /// No node has just one child.
    Full,
    Perfect,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Graph {
    pub root: usize,
    pub nodes: Expr,
    /// The number of the first node.
    pub base: i64,
    pub options: GraphOptions,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    /// The condition holds wherever the index names stand along `over`.
    Holds {
        condition: Condition,
        over: Option<Path>,
    },
    Distinct(Series),
    Sorted(Series, Order),
    /// Each sequence at `path` has the shape, which may relate it to the one at `other`.
    Shape {
        path: Path,
        shape: Shape,
        other: Option<Path>,
    },
    Prime(Path),
    /// The first two items of each row are the ends of an interval, and no two intervals overlap.
    Intervals {
        root: usize,
        may_touch: bool,
    },
    Tree(Path, TreeShape),
    Parents {
        root: usize,
        base: i64,
    },
    Graph(Graph),
}

#[derive(Debug, Clone)]
pub struct Rule {
    pub form: Form,
    pub line: usize,
    /// The method at each of whose calls the rule holds, or none for a rule on the whole input.
    pub method: Option<usize>,
}

impl Relation {
    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
        }
    }
}

impl GraphOptions {
    /// The ends in an order that is the same for every repeat of the edge.
    pub fn key<T: Ord>(self, [from, to]: [T; 2]) -> [T; 2] {
        if self.directed || from < to { [from, to] } else { [to, from] }
    }
}

impl Order {
    pub fn sort<T: Ord>(self, items: &mut [T]) {
        items.sort_unstable();
        if self.descending {
            items.reverse();
        }
    }

    /// The condition that `later` may follow `earlier`.
    pub fn between(self, earlier: Expr, later: Expr) -> Condition {
        let relation = if self.strict { Relation::Less } else { Relation::AtMost };
        if self.descending {
            Condition::Compare(later, relation, earlier)
        } else {
            Condition::Compare(earlier, relation, later)
        }
    }
}

/// The type of what indexing a value of type `ty` gives.
pub fn item_type(ty: &Type) -> Option<&Type> {
    static ROW: LazyLock<Type> = LazyLock::new(|| Type::array(Type::Int));
    match ty {
        Type::String => Some(&Type::Char),
        Type::RandomNode => Some(&ROW),
        _ if ty.is_node() => Some(&Type::Int),
        _ => ty.item(),
    }
}

impl Path {
    pub fn whole(root: usize, ty: &Type) -> Self {
        Self { root, steps: Vec::new(), ty: ty.clone() }
    }

    pub fn step(&self, index: Index) -> Option<Self> {
        let ty = item_type(&self.ty)?.clone();
        Some(Self { root: self.root, steps: self.steps.iter().cloned().chain([index]).collect(), ty })
    }

    /// Every item, under an index name that no line can write.
    pub fn items(&self) -> Option<Self> {
        let name = WRITTEN_NAMES.len() + self.steps.len();
        self.step(Index::Each { name, offset: 0 }).filter(|_| name < NAME_COUNT)
    }

    /// The index names that run along this path.
    pub fn names(&self) -> Names {
        self.steps.iter().fold(0, |names, step| match step {
            Index::Each { name, .. } => names | 1 << name,
            _ => names,
        })
    }

    /// Whether this is `grid[0]`, whose length stands for that of every row.
    pub fn is_first_row(&self) -> bool {
        !self.steps.is_empty() && self.steps.iter().all(|step| *step == Index::Fixed(0))
    }

    /// The longest start of the path along which only names in `allowed` run.
    fn prefix(&self, allowed: Names) -> Self {
        let steps = self.steps.iter().take_while(|step| match step {
            Index::Each { name, .. } => allowed & 1 << name != 0,
            Index::Fixed(_) => true,
            Index::Computed(index) => index.free_names() == 0,
        });
        let mut steps: Vec<_> = steps.cloned().collect();
        steps.truncate(
            steps.iter().rposition(|step| matches!(step, Index::Each { .. })).map_or(0, |at| at + 1),
        );
        Self { root: self.root, steps, ty: Type::Void }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub fn plus(self, amount: i64) -> Self {
        if amount == 0 { self } else { Self::binary(Operator::Add, self, Self::Int(amount.into())) }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::At(path) | Self::Length(path) | Self::Height(path) | Self::Variety(path) => Some(path),
            _ => None,
        }
    }

    /// Calls `see` on this expression, and on its parts for as long as `see` returns true.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(&'a Self) -> bool) {
        if !see(self) {
            return;
        }
        match self {
            Self::Abs(inner) => inner.visit(see),
            Self::Binary(_, left, right) => {
                left.visit(see);
                right.visit(see);
            }
            Self::Fold(fold) => fold.body.visit(see),
            Self::Truth(condition) => condition.visit(see),
            _ => {
                for step in self.path().into_iter().flat_map(|path| &path.steps) {
                    if let Index::Computed(index) = step {
                        index.visit(see);
                    }
                }
            }
        }
    }

    /// Whether this expression, or any part of it, passes `test`.
    pub fn contains(&self, test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |part| {
            found |= test(part);
            !found
        });
        found
    }

    /// The index names that must stand somewhere before this has a value.
    pub fn free_names(&self) -> Names {
        let mut names = 0;
        self.visit(&mut |part| {
            names |= match part {
                Self::Position(name) => 1 << name,
                Self::Fold(fold) => fold.body.free_names() & !fold.own,
                _ => part.path().map_or(0, Path::names),
            };
            !matches!(part, Self::Fold(_))
        });
        names
    }

    /// A path inside along which exactly `names` run.
    pub fn path_along(&self, names: Names) -> Option<Path> {
        let mut found = None;
        self.visit(&mut |part| {
            if found.is_none() {
                found = part.path().map(|path| path.prefix(names)).filter(|path| path.names() == names);
            }
            part.free_names() != 0
        });
        found
    }
}

impl Condition {
    /// Visits every expression inside, as [`Expr::visit`] does.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(&'a Expr) -> bool) {
        match self {
            Self::Compare(left, _, right) => {
                left.visit(see);
                right.visit(see);
            }
            Self::OneOf(subject, _) | Self::Among(subject, _) | Self::Seen(subject, _) => subject.visit(see),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.visit(see)),
            Self::Not(inner) => inner.visit(see),
        }
    }

    /// The places, lengths and folds that the condition speaks of, each once.
    pub fn quantities(&self) -> Vec<&Expr> {
        let mut found = Vec::new();
        self.visit(&mut |part| {
            let is_fold = matches!(part, Expr::Fold(_));
            if (is_fold || part.path().is_some()) && !found.contains(&part) {
                found.push(part);
            }
            !is_fold
        });
        found
    }
}

impl Form {
    /// `condition` at every position, or none if its index names do not run along one path.
    pub fn holds(condition: Condition) -> Option<Self> {
        let whole = Expr::Truth(Box::new(condition.clone()));
        let over = match whole.free_names() {
            0 => None,
            names => Some(whole.path_along(names)?),
        };
        Some(Self::Holds { condition, over })
    }

    pub fn condition(&self) -> Option<&Condition> {
        match self {
            Self::Holds { condition, .. } => Some(condition),
            _ => None,
        }
    }
}
