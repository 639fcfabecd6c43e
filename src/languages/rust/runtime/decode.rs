//! Reads arguments as whatever types the user's function declares.

use std::any::type_name;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::panics::refuse;

pub trait Decode: Sized {
    /// Whether a string becomes a sequence of these by bytes, and not by characters.
    const IS_BYTE: bool = false;

    fn decode(input: &mut Input) -> Self;
}

/// How the items of a sequence lie, where they have no tags.
#[derive(Clone, Copy)]
enum Packing {
    Integers,
    Bytes,
    Letters,
}

pub struct Input<'a> {
    rest: &'a [u8],
    packing: Packing,
    packed_left: usize,
}

impl<'a> Input<'a> {
    pub(crate) fn new(rest: &'a [u8]) -> Self {
        Input { rest, packing: Packing::Integers, packed_left: 0 }
    }

    fn bytes(&mut self, length: usize) -> &'a [u8] {
        let (head, rest) = self.rest.split_at(length);
        self.rest = rest;
        head
    }

    fn count(&mut self) -> usize {
        u32::from_le_bytes(self.bytes(4).try_into().unwrap()) as usize
    }

    fn word(&mut self) -> i64 {
        i64::from_le_bytes(self.bytes(8).try_into().unwrap())
    }

    fn next_tag(&self) -> u8 {
        if self.packed_left > 0 {
            b'I'
        } else {
            self.rest[0]
        }
    }

    fn misfit(&self, declared: &str) -> ! {
        let given = match self.next_tag() {
            b'I' => "an integer",
            b'D' => "a double",
            b'T' | b'F' => "a bool",
            b'C' => "a char",
            b'S' => "a string",
            b'K' => "a linked list",
            b'R' => "a tree",
            b'P' | b'N' => "a node",
            _ => "an array",
        };
        refuse(format!("the function declares {declared} where the problem passes {given}"))
    }

    /// Starts on a sequence, and gives its length.
    #[inline(never)]
    pub fn open(&mut self, as_bytes: bool) -> usize {
        let tag = self.next_tag();
        if !b"LAS".contains(&tag) {
            self.misfit("a sequence");
        }
        self.bytes(1);
        let count = self.count();
        (self.packing, self.packed_left) = match tag {
            b'L' => return count,
            b'A' => (Packing::Integers, count),
            _ if as_bytes => (Packing::Bytes, count),
            _ => (Packing::Letters, self.rest[..count].iter().filter(|&&byte| byte & 0xc0 != 0x80).count()),
        };
        self.packed_left
    }

    #[inline(never)]
    fn open_exactly(&mut self, length: usize, as_bytes: bool) {
        let count = self.open(as_bytes);
        if count != length {
            refuse(format!("the function declares {length} items where the problem passes {count}"));
        }
    }

    /// Starts on one call of a class, and gives the member's index.
    pub fn member(&mut self) -> usize {
        self.open(false);
        self.integer("an index") as usize
    }

    /// The index of a node in the table.
    #[inline(never)]
    pub(crate) fn node(&mut self) -> Option<usize> {
        if !b"PN".contains(&self.next_tag()) {
            self.misfit("a node");
        }
        (self.bytes(1) == b"P").then(|| self.count())
    }

    fn integer(&mut self, declared: &str) -> i64 {
        if self.packed_left > 0 {
            self.packed_left -= 1;
            return match self.packing {
                Packing::Integers => self.word(),
                Packing::Bytes => self.bytes(1)[0].into(),
                Packing::Letters => {
                    let letter = self.bytes(self.rest[0].leading_ones().max(1) as usize);
                    std::str::from_utf8(letter).unwrap().chars().next().unwrap() as i64
                }
            };
        }
        if !b"ICTF".contains(&self.next_tag()) {
            self.misfit(declared);
        }
        match self.bytes(1)[0] {
            b'I' => self.word(),
            b'C' => self.count() as i64,
            tag => (tag == b'T').into(),
        }
    }

    /// Passes over an empty list or tree, if one is next.
    #[inline(never)]
    fn skip_empty(&mut self) -> bool {
        let is_empty = b"KR".contains(&self.next_tag()) && self.rest[1..5] == [0; 4];
        self.bytes(if is_empty { 5 } else { 0 });
        is_empty
    }

    /// The values of a list or tree that is not empty, with `None` for each gap in a tree.
    #[inline(never)]
    fn nodes(&mut self, tag: u8) -> Vec<Option<i32>> {
        if self.next_tag() != tag {
            self.misfit(if tag == b'K' { "a linked list" } else { "a tree" });
        }
        if self.skip_empty() {
            refuse(
                "the problem passes an empty list or tree, so the function must take an Option".to_owned(),
            );
        }
        self.bytes(1);
        (0..self.count())
            .map(|_| (tag == b'K' || self.bytes(1) == b"I").then(|| self.word() as i32))
            .collect()
    }

    /// Builds a list or a tree from its leaves up, so that no node has to be changed once it is shared.
    pub fn linked<Node, Pointer: Wrap<Node>>(
        &mut self,
        tag: u8,
        make: fn(i32, Option<Pointer>, Option<Pointer>) -> Node,
    ) -> Node {
        let values = self.nodes(tag);
        let width = if tag == b'K' { 1 } else { 2 };
        let mut orphans = VecDeque::new();
        for _ in values.len()..=width * values.iter().flatten().count() {
            orphans.push_back(None);
        }
        let mut index = values.len();
        loop {
            index -= 1;
            let Some(value) = values[index] else {
                orphans.push_back(None);
                continue;
            };
            let second = if width == 2 { orphans.pop_front().flatten() } else { None };
            let node = make(value, orphans.pop_front().flatten(), second);
            if index == 0 {
                return node;
            }
            orphans.push_back(Some(Pointer::wrap(node)));
        }
    }
}

/// A pointer from one node to another.
pub trait Wrap<Node> {
    fn wrap(node: Node) -> Self;
}

impl<Node> Wrap<Node> for Box<Node> {
    fn wrap(node: Node) -> Self {
        Box::new(node)
    }
}

impl<Node> Wrap<Node> for Rc<RefCell<Node>> {
    fn wrap(node: Node) -> Self {
        Rc::new(RefCell::new(node))
    }
}

/// The type of a node's value.
pub trait Integer {
    fn from_int(value: i32) -> Self;
}

fn narrow<T: TryFrom<i64>>(value: i64) -> T {
    T::try_from(value).unwrap_or_else(|_| too_wide(value, type_name::<T>()))
}

fn too_wide(value: i64, declared: &str) -> ! {
    refuse(format!("the argument {value} does not fit in {declared}, which the function declares"))
}

macro_rules! integers {
    ($($name:ident)*) => {$(
        impl Decode for $name {
            const IS_BYTE: bool = $name::BITS == 8;

            #[inline(never)]
            fn decode(input: &mut Input) -> Self {
                narrow(input.integer(stringify!($name)))
            }
        }

        impl Integer for $name {
            fn from_int(value: i32) -> Self {
                narrow(value.into())
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Decode for f64 {
    fn decode(input: &mut Input) -> Self {
        if input.next_tag() == b'D' {
            input.bytes(1);
            return f64::from_bits(input.word() as u64);
        }
        let value = input.integer("f64");
        if value as f64 as i128 != value.into() {
            too_wide(value, "f64");
        }
        value as f64
    }
}

impl Decode for f32 {
    fn decode(input: &mut Input) -> Self {
        let is_integer = input.next_tag() != b'D';
        let value = f64::decode(input);
        if is_integer && f64::from(value as f32) != value {
            too_wide(value as i64, "f32");
        }
        value as f32
    }
}

impl Decode for bool {
    fn decode(input: &mut Input) -> Self {
        match input.integer("bool") {
            value @ (0 | 1) => value == 1,
            value => too_wide(value, "bool"),
        }
    }
}

impl Decode for char {
    fn decode(input: &mut Input) -> Self {
        let code = input.integer("char");
        u32::try_from(code).ok().and_then(char::from_u32).unwrap_or_else(|| too_wide(code, "char"))
    }
}

impl Decode for String {
    fn decode(input: &mut Input) -> Self {
        match input.next_tag() {
            b'S' => {
                input.bytes(1);
                let length = input.count();
                // It is UTF-8, unless the first half of a round trip made a `String` that is not.
                unsafe { String::from_utf8_unchecked(input.bytes(length).to_vec()) }
            }
            b'L' => (0..input.open(false)).map(|_| char::decode(input)).collect(),
            b'C' => char::decode(input).into(),
            _ if input.packed_left > 0 && matches!(input.packing, Packing::Letters) => {
                char::decode(input).into()
            }
            _ => input.misfit("a string"),
        }
    }
}

impl<T: Decode> Decode for Vec<T> {
    #[inline(never)]
    fn decode(input: &mut Input) -> Self {
        let count = input.open(T::IS_BYTE);
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            items.push(T::decode(input));
        }
        items
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(input: &mut Input) -> Self {
        input.open_exactly(N, T::IS_BYTE);
        std::array::from_fn(|_| T::decode(input))
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(input: &mut Input) -> Self {
        if input.skip_empty() {
            None
        } else {
            Some(T::decode(input))
        }
    }
}

macro_rules! converted {
    ($([$($parameter:ident)?] $target:ty = $convert:expr;)*) => {$(
        impl<$($parameter: Decode)?> Decode for $target {
            fn decode(input: &mut Input) -> Self {
                $convert(Decode::decode(input))
            }
        }
    )*};
}

// The driver lends what a function borrows. Only a reference inside an argument, or one that may
// outlive the call, is leaked.
converted! {
    [T] Box<T> = Box::new;
    [T] Rc<T> = Rc::new;
    [T] RefCell<T> = RefCell::new;
    [T] Box<[T]> = Vec::into_boxed_slice;
    [T] VecDeque<T> = <Self as From<Vec<T>>>::from;
    [T] &[T] = Vec::leak;
    [T] &mut [T] = Vec::leak;
    [T] &T = |value| Box::leak(Box::new(value));
    [T] &mut T = |value| Box::leak(Box::new(value));
    [] &str = |text| Box::leak(String::into_boxed_str(text));
}

macro_rules! tuples {
    ($($length:literal: $($item:ident)*;)*) => {$(
        impl<$($item: Decode),*> Decode for ($($item,)*) {
            fn decode(input: &mut Input) -> Self {
                input.open_exactly($length, false);
                ($($item::decode(input),)*)
            }
        }
    )*};
}
tuples!(2: A B; 3: A B C; 4: A B C D;);
