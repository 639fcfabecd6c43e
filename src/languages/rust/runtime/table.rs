//! Builds linked nodes from the judge's table, and walks them into one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use crate::panics::refuse;
use crate::{Decode, Input, Output};

const NONE: i64 = -1;

type Shared<N> = Rc<RefCell<N>>;

/// The struct that stands for the table's kind.
pub trait Node: Sized {
    /// One with no links.
    fn make(value: i32) -> Self;
    fn value(&self) -> i64;
    /// Visits its links in the table's order.
    fn fields(&mut self, visit: &mut dyn FnMut(&mut dyn Field<Self>));
}

/// What leads to one node, or to none.
pub trait Pointer<N>: Sized {
    fn to(node: Option<&Shared<N>>) -> Self;
    fn node(&self) -> Option<Shared<N>>;
}

impl<N> Pointer<N> for Shared<N> {
    fn to(node: Option<&Shared<N>>) -> Self {
        let reason = "the problem passes no node, so the function must take an Option";
        node.cloned().unwrap_or_else(|| refuse(reason.to_owned()))
    }

    fn node(&self) -> Option<Shared<N>> {
        Some(self.clone())
    }
}

impl<N> Pointer<N> for Weak<RefCell<N>> {
    fn to(node: Option<&Shared<N>>) -> Self {
        node.map_or_else(Weak::new, Rc::downgrade)
    }

    fn node(&self) -> Option<Shared<N>> {
        self.upgrade()
    }
}

impl<N, P: Pointer<N>> Pointer<N> for Option<P> {
    fn to(node: Option<&Shared<N>>) -> Self {
        node.map(|_| P::to(node))
    }

    fn node(&self) -> Option<Shared<N>> {
        self.as_ref()?.node()
    }
}

/// A node's link, or its list of them.
pub trait Field<N> {
    /// Takes as many of `targets` as it holds.
    fn set(&mut self, targets: &mut dyn Iterator<Item = Option<&Shared<N>>>);
    fn get(&self, targets: &mut Vec<Option<Shared<N>>>);
}

/// A parameter of the table's kind.
pub trait Argument<N: Node> {
    fn take(table: &Table<N>, input: &mut Input) -> Self;
}

macro_rules! pointers {
    ($([$($generics:tt)*] $pointer:ty;)*) => {$(
        impl<N, $($generics)*> Field<N> for $pointer {
            fn set(&mut self, targets: &mut dyn Iterator<Item = Option<&Shared<N>>>) {
                *self = Pointer::to(targets.next().flatten());
            }

            fn get(&self, targets: &mut Vec<Option<Shared<N>>>) {
                targets.push(self.node());
            }
        }

        impl<N: Node, $($generics)*> Argument<N> for $pointer {
            fn take(table: &Table<N>, input: &mut Input) -> Self {
                Pointer::to(input.node().map(|index| &table.nodes[index]))
            }
        }
    )*};
}
pointers!([] Shared<N>; [] Weak<RefCell<N>>; [P: Pointer<N>] Option<P>;);

impl<N, P: Pointer<N>> Field<N> for Vec<P> {
    fn set(&mut self, targets: &mut dyn Iterator<Item = Option<&Shared<N>>>) {
        *self = targets.map(P::to).collect();
    }

    fn get(&self, targets: &mut Vec<Option<Shared<N>>>) {
        targets.extend(self.iter().map(P::node));
    }
}

impl<N: Node, T: Argument<N>> Argument<N> for Vec<T> {
    fn take(table: &Table<N>, input: &mut Input) -> Self {
        (0..input.open(false)).map(|_| T::take(table, input)).collect()
    }
}

/// Holds every node to the end of the case, so none is dropped in the solution's time.
pub struct Table<N: Node> {
    /// Those that came, and after the walk those that the solution made.
    nodes: Vec<Shared<N>>,
    watched: Vec<i64>,
    answer: Option<Shared<N>>,
}

impl<N: Node> Table<N> {
    pub fn read(input: &mut Input) -> Self {
        let (numbers, watched) = (integers(input), integers(input));
        let rows = rows(&numbers);
        let nodes: Vec<_> = rows.iter().map(|row| Rc::new(RefCell::new(N::make(row[0] as i32)))).collect();
        for (node, row) in nodes.iter().zip(rows) {
            let mut targets = row[2..].iter().map(|&link| nodes.as_slice().get(link as usize));
            node.borrow_mut().fields(&mut |field| field.set(&mut targets));
        }
        Self { nodes, watched, answer: None }
    }

    pub fn put_node(&mut self, output: &mut Output, node: &impl Pointer<N>) {
        self.answer = node.node();
        match self.answer {
            Some(_) => output.header(b'P', 0),
            None => output.bytes.push(b'N'),
        }
    }

    /// Writes the nodes that the answer and the watched ones lead to.
    pub fn put(&mut self, output: &mut Output) {
        let watched = self.watched.iter().map(|&index| self.nodes[index as usize].clone());
        let mut targets: Vec<_> = self.answer.take().into_iter().chain(watched).map(Some).collect();
        let (mut walk, mut numbers) = (Walk::default(), Vec::new());
        if !targets.is_empty() {
            self.nodes.iter().for_each(|node| _ = walk.index(Rc::as_ptr(node) as usize));
        }
        let given = self.nodes.len();
        for row in 0.. {
            for target in targets.drain(..) {
                let place = target.map_or(NONE, |node| {
                    let index = walk.index(Rc::as_ptr(&node) as usize);
                    if index == self.nodes.len() {
                        self.nodes.push(node);
                    }
                    walk.place(index)
                });
                // The first targets are where the walk starts, and belong to no row.
                if row > 0 {
                    numbers.push(place);
                }
            }
            let Some(&index) = walk.found.get(row) else { break };
            let mut node = self.nodes[index].borrow_mut();
            node.fields(&mut |field| field.get(&mut targets));
            numbers.extend([if index < given { index as i64 } else { NONE }, node.value(), targets.len() as i64]);
        }
        put_integers(output, &numbers);
    }
}

/// Cycles would never be freed, and a long chain would be freed by recursion.
impl<N: Node> Drop for Table<N> {
    fn drop(&mut self) {
        for node in &self.nodes {
            if let Ok(mut node) = node.try_borrow_mut() {
                node.fields(&mut |field| field.set(&mut std::iter::empty()));
            }
        }
    }
}

#[derive(Default)]
struct Walk {
    /// Each known node's index in `Table::nodes`, by its address.
    indices: HashMap<usize, usize>,
    /// Each known node's row in the answer.
    places: Vec<i64>,
    /// The index of each row's node.
    found: Vec<usize>,
}

impl Walk {
    #[inline(never)]
    fn index(&mut self, address: usize) -> usize {
        let index = *self.indices.entry(address).or_insert(self.places.len());
        self.places.resize(self.indices.len(), NONE);
        index
    }

    #[inline(never)]
    fn place(&mut self, index: usize) -> i64 {
        if self.places[index] == NONE {
            self.places[index] = self.found.len() as i64;
            self.found.push(index);
        }
        self.places[index]
    }
}

#[inline(never)]
fn integers(input: &mut Input) -> Vec<i64> {
    Vec::decode(input)
}

#[inline(never)]
fn rows(mut numbers: &[i64]) -> Vec<&[i64]> {
    let mut rows = Vec::new();
    while let [_, count, ..] = *numbers {
        let (row, rest) = numbers.split_at(2 + count as usize);
        rows.push(row);
        numbers = rest;
    }
    rows
}

#[inline(never)]
fn put_integers(output: &mut Output, numbers: &[i64]) {
    output.header(b'A', numbers.len());
    output.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}
