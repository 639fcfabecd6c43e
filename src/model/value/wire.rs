//! The binary form in which values pass between the judge and a driver. See `docs/drivers.md`.

use super::linked::{LinkedCall, Returned};
use super::nodes::Table;
use super::types::MAX_DEPTH;
use super::{Convention, Interface, Relation, Type, Value};
use crate::model::units::counted;

/// Bytes that are not a value.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bytes are not a value")]
pub struct Garbled;

/// Appends one case as a driver reads it: a list of the arguments, or of the calls.
pub fn write_input(out: &mut Vec<u8>, interface: &Interface, input: &[Value]) {
    if let Some(convention) = interface.convention()
        && let Some(call) = LinkedCall::new(convention, input)
    {
        return write_linked(out, convention, &call);
    }
    match interface {
        Interface::Function(function) => {
            write_header(out, b'L', input.len());
            for (parameter, value) in function.parameters.iter().zip(input) {
                write_typed(out, &parameter.ty, value);
            }
        }
        Interface::Class(class) => {
            write_header(out, b'L', class.calls(input).count());
            for (member, arguments) in class.calls(input) {
                let index = class.members().position(|other| other.name == member.name).unwrap_or(0);
                write_header(out, b'L', 1 + arguments.len());
                write(out, &Value::Int(index as i64));
                for (parameter, value) in member.parameters.iter().zip(arguments) {
                    write_typed(out, &parameter.ty, value);
                }
            }
        }
        Interface::Stdio => input.iter().for_each(|value| write(out, value)),
    }
}

fn write_linked(out: &mut Vec<u8>, convention: &Convention, call: &LinkedCall) {
    fn write_nodes(out: &mut Vec<u8>, nodes: &Value) {
        match nodes {
            Value::Int(index @ 0..) => write_header(out, b'P', *index as usize),
            Value::List(items) => {
                write_header(out, b'L', items.len());
                items.iter().for_each(|item| write_nodes(out, item));
            }
            _ => out.push(b'N'),
        }
    }
    write_header(out, b'L', 2 + convention.parameters.len());
    for numbers in [call.table.numbers(), call.watched()] {
        write_header(out, b'A', numbers.len());
        out.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }
    for part in &convention.parameters {
        match convention.is_in_table(&part.ty) {
            true => write_nodes(out, &call.argument(part)),
            false => write_typed(out, &part.ty, call.input(&part.name)),
        }
    }
}

fn write_typed(out: &mut Vec<u8>, ty: &Type, value: &Value) {
    match (ty, value) {
        (Type::Char, Value::Str(text)) => {
            write_header(out, b'C', text.chars().next().map_or(0, |c| c as usize))
        }
        // Only the text of a round trip, which may be any bytes.
        (Type::String, Value::Bytes(bytes)) => {
            write_header(out, b'S', bytes.len());
            out.extend_from_slice(bytes);
        }
        (Type::ListNode, Value::List(items)) => write_packed(out, b'K', items),
        (Type::TreeNode, Value::List(items)) => {
            write_header(out, b'R', items.len());
            items.iter().for_each(|item| write(out, item));
        }
        (Type::Array(item_type), Value::List(items)) => match **item_type {
            Type::Int | Type::Long => write_packed(out, b'A', items),
            _ => {
                write_header(out, b'L', items.len());
                items.iter().for_each(|item| write_typed(out, item_type, item));
            }
        },
        _ => write(out, value),
    }
}

/// Appends a value without regard to type, so that [`Reader::value`] gives it back.
pub fn write(out: &mut Vec<u8>, value: &Value) {
    let mut tagged = |tag: u8, bytes: &[u8]| {
        write_header(out, tag, bytes.len());
        out.extend_from_slice(bytes);
    };
    match value {
        Value::Str(text) => tagged(b'S', text.as_bytes()),
        Value::Bytes(bytes) => tagged(b'B', bytes),
        Value::Other(description) => tagged(b'X', description.as_bytes()),
        Value::Null => out.push(b'N'),
        Value::Bool(truth) => out.push(if *truth { b'T' } else { b'F' }),
        Value::Int(number) => {
            out.push(b'I');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Value::Double(number) => {
            out.push(b'D');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Value::List(items) => {
            write_header(out, b'L', items.len());
            items.iter().for_each(|item| write(out, item));
        }
    }
}

pub(super) fn write_header(out: &mut Vec<u8>, tag: u8, count: usize) {
    out.push(tag);
    out.extend_from_slice(&(count as u32).to_le_bytes());
}

fn write_packed(out: &mut Vec<u8>, tag: u8, items: &[Value]) {
    write_header(out, tag, items.len());
    out.reserve(8 * items.len());
    items.iter().for_each(|item| out.extend(item.as_int().unwrap_or(0).to_le_bytes()));
}

/// Reads values from bytes that a solution may have damaged.
pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    /// The bytes not yet read.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Garbled> {
        let (head, rest) = self.rest.split_first_chunk().ok_or(Garbled)?;
        self.rest = rest;
        Ok(*head)
    }

    /// A 32-bit length, then that many bytes.
    pub fn counted_bytes(&mut self) -> Result<&'a [u8], Garbled> {
        let length = self.count()?;
        self.bytes(length)
    }

    pub(super) fn bytes(&mut self, length: usize) -> Result<&'a [u8], Garbled> {
        let (head, rest) = self.rest.split_at_checked(length).ok_or(Garbled)?;
        self.rest = rest;
        Ok(head)
    }

    /// Reads a value without regard to type.
    pub fn value(&mut self) -> Result<Value, Garbled> {
        self.nested(None, 0)
    }

    /// Reads the answer to `input`. What sites take for the declared type is turned into it, such as
    /// null for an empty tree. Anything else stays as it is, for the comparison to name.
    pub fn answer(&mut self, interface: &Interface, input: &[Value]) -> Result<Value, Garbled> {
        match interface {
            Interface::Function(function) => match &function.convention {
                Some(convention) => self.pair(convention, &function.returns, input),
                None => self.nested(Some(&function.returns), 0),
            },
            Interface::Class(class) if self.rest.first() == Some(&b'L') => {
                self.array::<1>()?;
                let mut types = class.calls(input).map(|(member, _)| &member.returns);
                self.items(|reader| reader.nested(types.next(), 1))
            }
            _ => self.value(),
        }
    }

    /// Reads a result, and after it the nodes or the argument that give it its meaning.
    fn pair(&mut self, convention: &Convention, ty: &Type, input: &[Value]) -> Result<Value, Garbled> {
        if !self.rest.starts_with(b"L\x02\0\0\0") {
            return self.value().ok().filter(|value| matches!(value, Value::Other(_))).ok_or(Garbled);
        }
        self.array::<5>()?;
        let Some(call) = LinkedCall::new(convention, input) else {
            let name = convention.result.related(Relation::PrefixOf).ok_or(Garbled)?;
            return Ok(prefix(name, self.value()?, self.nested(Some(ty), 0)?));
        };
        let returned = match self.rest.first() {
            Some(b'P') => Returned::Node(self.array::<1>().and_then(|_| self.count())? as i64),
            _ if convention.is_in_table(&convention.result.ty) => Returned::Value(self.value()?),
            _ => Returned::Value(self.nested(Some(&convention.result.ty), 0)?),
        };
        let numbers: Option<Vec<_>> =
            self.value()?.as_list().and_then(|it| it.iter().map(Value::as_int).collect());
        Ok(call.answer(returned, &numbers.as_deref().and_then(Table::from_numbers).ok_or(Garbled)?))
    }

    pub(super) fn count(&mut self) -> Result<usize, Garbled> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    pub(super) fn items(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<Value, Garbled>,
    ) -> Result<Value, Garbled> {
        let count = self.count()?;
        if count > self.rest.len() {
            return Err(Garbled);
        }
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(item(self)?);
        }
        Ok(Value::List(items))
    }

    fn nested(&mut self, ty: Option<&Type>, depth: usize) -> Result<Value, Garbled> {
        if depth > 4 * MAX_DEPTH {
            return Err(Garbled);
        }
        let item_type = ty.and_then(Type::item);
        let [tag] = self.array()?;
        let value = match tag {
            b'N' => Value::Null,
            b'T' | b'F' => Value::Bool(tag == b'T'),
            b'I' => Value::Int(i64::from_le_bytes(self.array()?)),
            b'D' => Value::Double(f64::from_le_bytes(self.array()?)),
            b'C' => {
                let code = u32::from_le_bytes(self.array()?);
                Value::Str(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER).into())
            }
            b'S' => String::from_utf8(self.counted_bytes()?.to_vec())
                .map_or_else(|error| Value::Bytes(error.into_bytes()), Value::Str),
            b'B' => Value::Bytes(self.counted_bytes()?.to_vec()),
            b'X' => Value::Other(String::from_utf8_lossy(self.counted_bytes()?).into_owned()),
            b'A' | b'K' => {
                let count = self.count()?;
                let numbers = self.bytes(8 * count)?.as_chunks().0.iter();
                let numbers = numbers.map(|&number| Value::Int(i64::from_le_bytes(number)));
                Value::List(match item_type {
                    Some(Type::Int | Type::Long) => numbers.collect(),
                    _ => numbers.map(|number| as_declared(item_type, b'I', number)).collect(),
                })
            }
            b'L' | b'R' => self.items(|reader| reader.nested(item_type, depth + 1))?,
            _ => return Err(Garbled),
        };
        Ok(as_declared(ty, tag, value))
    }
}

fn prefix(name: &str, length: Value, argument: Value) -> Value {
    match (length, argument) {
        (Value::Int(length @ 0..), Value::List(mut items)) if length as u64 <= items.len() as u64 => {
            items.truncate(length as usize);
            Value::List(items)
        }
        (Value::Int(length), Value::List(items)) => Value::Other(format!(
            "the length {length}, though `{name}` has {}",
            counted(items.len() as u64, "item")
        )),
        (Value::Int(_), other) => other,
        (other, _) => Value::Other(format!("{} in place of a length", other.kind())),
    }
}

fn as_declared(ty: Option<&Type>, tag: u8, value: Value) -> Value {
    let Some(ty) = ty else { return value };
    match (ty, tag, value) {
        (Type::Void, ..) => Value::Null,
        (Type::Double, _, Value::Int(number)) => Value::Double(number as f64),
        (Type::Bool, _, Value::Int(number @ (0 | 1))) => Value::Bool(number == 1),
        (Type::ListNode | Type::TreeNode, _, Value::Null) => Value::List(Vec::new()),
        (Type::ListNode, b'K', value) => value,
        (Type::TreeNode, b'R', Value::List(mut items)) => {
            while items.last() == Some(&Value::Null) {
                items.pop();
            }
            Value::List(items)
        }
        (_, b'K', _) => Value::Other("a linked list".to_owned()),
        (_, b'R', _) => Value::Other("a tree".to_owned()),
        (Type::ListNode | Type::TreeNode, _, Value::List(items)) if !items.is_empty() => {
            Value::Other(format!("the array {}", Value::List(items)))
        }
        (.., value) => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::{Signature, parse};

    #[test]
    fn an_argument_sent_back_is_the_same_answer() {
        for (ty, text) in [
            ("long[][]", "[[9007199254740993],[]]"),
            ("char[]", r#"["é","😀"]"#),
            ("TreeNode", "[1,null,2]"),
            ("ListNode[]", "[[1,2],[]]"),
            ("double", "0.1"),
        ] {
            let interface = Interface::Function(Signature::parse(&format!("f(x: {ty}) -> {ty}")).unwrap());
            let input = [parse(text).unwrap()];
            let mut bytes = Vec::new();
            write_input(&mut bytes, &interface, &input);
            assert_eq!(Reader::new(&bytes[5..]).answer(&interface, &input).as_ref(), Ok(&input[0]));
        }
    }

    #[test]
    fn a_false_count_is_refused_before_any_allocation() {
        assert_eq!(Reader::new(b"L\xff\xff\xff\xff").value(), Err(Garbled));
    }

    #[test]
    fn no_bytes_make_it_panic() {
        let sample = "L\x03\0\0\0S\x01\0\0\0aR\x01\0\0\0NA\x01\0\0\0\x07\0\0\0\0\0\0\0";
        assert_eq!(Reader::new(sample.as_bytes()).value().unwrap().to_string(), r#"["a",[null],[7]]"#);
        crate::model::testing::assert_survives(|text| Reader::new(text.as_bytes()).value(), sample);
    }
}
