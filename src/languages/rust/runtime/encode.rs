//! Writes what the user's function returned.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::rc::Rc;

pub trait Encode {
    /// `wanted` is the problem's type, as in `char[][]`. It decides only how text is written.
    fn encode(&self, output: &mut Output, wanted: &str);

    /// Appends this to a string, if it is a character or a byte.
    fn spell(&self, _text: &mut Vec<u8>) -> bool {
        false
    }
}

/// The address of a node. Null is no node.
type Address = *const ();

/// A field that leads to another node.
pub trait Link {
    fn address(&self) -> Address;
}

impl<Node> Link for Option<Box<Node>> {
    fn address(&self) -> Address {
        self.as_deref().map_or(std::ptr::null(), |node| node as *const Node as Address)
    }
}

impl<Node> Link for Option<Rc<RefCell<Node>>> {
    fn address(&self) -> Address {
        self.as_ref().map_or(std::ptr::null(), |node| node.as_ptr() as Address)
    }
}

#[derive(Default)]
pub struct Output {
    pub(crate) bytes: Vec<u8>,
    room: usize,
}

impl Output {
    pub(crate) fn reset(&mut self, room: usize) {
        self.bytes.clear();
        self.room = room;
    }

    pub(crate) fn is_full(&self) -> bool {
        self.bytes.len() > self.room
    }

    #[inline(never)]
    pub fn put(&mut self, value: &dyn Encode, wanted: &str) {
        value.encode(self, wanted);
    }

    pub fn header(&mut self, tag: u8, count: usize) {
        self.bytes.push(tag);
        self.bytes.extend((count as u32).to_le_bytes());
    }

    pub(crate) fn text(&mut self, tag: u8, text: &[u8]) {
        self.header(tag, text.len());
        self.bytes.extend(text);
    }

    fn word(&mut self, tag: u8, word: i64) {
        self.bytes.push(tag);
        self.bytes.extend(word.to_le_bytes());
    }

    fn set_count(&mut self, header: usize, count: usize) {
        self.bytes[header + 1..header + 5].copy_from_slice(&(count as u32).to_le_bytes());
    }

    #[inline(never)]
    fn sequence<'a>(&mut self, next: &mut dyn FnMut() -> Option<&'a dyn Encode>, wanted: &str) {
        let (header, mut count) = (self.bytes.len(), 0);
        let item_type = wanted.strip_suffix("[]").unwrap_or("");
        self.header(b'L', 0);
        let mut item = next();
        if wanted == "string" {
            while item.map_or(false, |letter| letter.spell(&mut self.bytes)) {
                item = next();
            }
            if item.is_none() {
                self.bytes[header] = b'S';
                return self.set_count(header, self.bytes.len() - header - 5);
            }
            self.bytes.truncate(header + 5);
        }
        while let (Some(value), false) = (item, self.is_full()) {
            value.encode(self, item_type);
            count += 1;
            item = next();
        }
        self.set_count(header, count);
    }

    /// Writes a list (`K`) or a tree (`R`). `parts` gives a node's value and the nodes it leads to.
    pub fn linked<Node>(&mut self, tag: u8, root: &Node, parts: fn(&Node) -> (i64, [Address; 2])) {
        // Each address comes from a link of a node that `root` keeps alive.
        self.graph(tag, root as *const Node as Address, &|node| parts(unsafe { &*(node as *const Node) }));
    }

    #[inline(never)]
    fn graph(&mut self, tag: u8, root: Address, parts: &dyn Fn(Address) -> (i64, [Address; 2])) {
        if has_cycle(root, parts) {
            return self
                .text(b'X', if tag == b'K' { b"a list with a cycle" } else { b"a tree with a cycle" });
        }
        let (header, mut count) = (self.bytes.len(), 0);
        self.header(tag, 0);
        let mut queue = VecDeque::from([root]);
        while let (Some(node), false) = (queue.pop_front(), self.is_full()) {
            count += 1;
            if node.is_null() {
                self.bytes.push(b'N');
                continue;
            }
            let (value, children) = parts(node);
            if tag == b'K' {
                self.bytes.extend(value.to_le_bytes());
                queue.extend(Some(children[0]).filter(|next| !next.is_null()));
            } else {
                self.word(b'I', value);
                queue.extend(children);
            }
        }
        self.set_count(header, count);
    }
}

/// A subtree that two parents share is no cycle.
fn has_cycle(root: Address, parts: &dyn Fn(Address) -> (i64, [Address; 2])) -> bool {
    let mut is_on_path = HashMap::new();
    let mut stack = vec![(root, false)];
    while let Some((node, leaving)) = stack.pop() {
        match is_on_path.get(&node) {
            _ if leaving => drop(is_on_path.insert(node, false)),
            Some(true) => return true,
            Some(false) => {}
            None => {
                is_on_path.insert(node, true);
                stack.push((node, true));
                stack.extend(
                    parts(node).1.into_iter().filter(|child| !child.is_null()).map(|child| (child, false)),
                );
            }
        }
    }
    false
}

macro_rules! integers {
    ($($name:ident)*) => {$(
        impl Encode for $name {
            fn encode(&self, output: &mut Output, wanted: &str) {
                match i64::try_from(*self) {
                    Ok(code @ 0..=0x10ffff) if wanted == "char" => output.header(b'C', code as usize),
                    Ok(number) => output.word(b'I', number),
                    Err(_) => output.text(b'X', format!("{self}, which is beyond 64 bits with a sign").as_bytes()),
                }
            }

            fn spell(&self, text: &mut Vec<u8>) -> bool {
                text.extend(($name::BITS == 8).then_some(*self as u8));
                $name::BITS == 8
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Encode for () {
    fn encode(&self, output: &mut Output, _: &str) {
        output.bytes.push(b'N');
    }
}

impl Encode for bool {
    fn encode(&self, output: &mut Output, _: &str) {
        output.bytes.push(if *self { b'T' } else { b'F' });
    }
}

impl Encode for f64 {
    fn encode(&self, output: &mut Output, _: &str) {
        output.word(b'D', self.to_bits() as i64);
    }
}

impl Encode for f32 {
    fn encode(&self, output: &mut Output, wanted: &str) {
        f64::from(*self).encode(output, wanted);
    }
}

impl Encode for char {
    fn encode(&self, output: &mut Output, _: &str) {
        output.header(b'C', *self as usize);
    }

    fn spell(&self, text: &mut Vec<u8>) -> bool {
        text.extend(self.encode_utf8(&mut [0; 4]).as_bytes());
        true
    }
}

impl Encode for str {
    fn encode(&self, output: &mut Output, wanted: &str) {
        if wanted == "char[]" {
            self.chars().collect::<Vec<_>>().encode(output, wanted);
        } else {
            output.text(b'S', self.as_bytes());
        }
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, output: &mut Output, wanted: &str) {
        match self {
            Some(value) => value.encode(output, wanted),
            None => ().encode(output, wanted),
        }
    }
}

impl<T: Encode, E> Encode for Result<T, E> {
    fn encode(&self, output: &mut Output, wanted: &str) {
        match self {
            Ok(value) => value.encode(output, wanted),
            Err(_) => output.text(b'X', b"an Err"),
        }
    }
}

impl<T: Encode> Encode for RefCell<T> {
    fn encode(&self, output: &mut Output, wanted: &str) {
        self.borrow().encode(output, wanted);
    }
}

macro_rules! pointers {
    ($([$($generics:tt)*] $pointer:ty;)*) => {$(
        impl<$($generics)*> Encode for $pointer {
            fn encode(&self, output: &mut Output, wanted: &str) {
                (**self).encode(output, wanted);
            }
        }
    )*};
}
pointers! {
    [] String;
    [] std::borrow::Cow<'_, str>;
    [T: Encode] Vec<T>;
    [T: Encode + ?Sized] &T;
    [T: Encode + ?Sized] &mut T;
    [T: Encode + ?Sized] Box<T>;
    [T: Encode + ?Sized] Rc<T>;
}

macro_rules! sequences {
    ($([$($generics:tt)*] $sequence:ty;)*) => {$(
        impl<T: Encode, $($generics)*> Encode for $sequence {
            fn encode(&self, output: &mut Output, wanted: &str) {
                let mut items = self.iter();
                output.sequence(&mut || Some(items.next()?), wanted);
            }
        }
    )*};
}
sequences!([] [T]; [const N: usize] [T; N]; [] VecDeque<T>; [] LinkedList<T>; [] BTreeSet<T>; [S] HashSet<T, S>;);

macro_rules! tuples {
    ($($($item:ident $index:tt)*;)*) => {$(
        impl<$($item: Encode),*> Encode for ($($item,)*) {
            fn encode(&self, output: &mut Output, wanted: &str) {
                [$(&self.$index as &dyn Encode),*].encode(output, wanted);
            }
        }
    )*};
}
tuples!(A 0 B 1; A 0 B 1 C 2; A 0 B 1 C 2 D 3;);
