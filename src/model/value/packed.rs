//! The form in which the judge keeps values for itself: that of the wire, with each integer of an array as short as
//! the largest allows.

use super::Value;
use super::wire::{self, Garbled, Reader};

const INTEGERS: u8 = b'W';

pub fn write(out: &mut Vec<u8>, value: &Value) {
    match value {
        Value::List(items) => write_list(out, items),
        scalar => wire::write(out, scalar),
    }
}

/// Appends the values as one list.
pub fn write_list(out: &mut Vec<u8>, items: &[Value]) {
    let magnitudes = items.iter().try_fold(0, |bits, item| item.as_int().map(|it| bits | (it ^ it >> 63)));
    let Some(bits) = magnitudes.map(|bits: i64| 65 - bits.leading_zeros()) else {
        wire::write_header(out, b'L', items.len());
        return items.iter().for_each(|item| write(out, item));
    };
    let width = bits.div_ceil(8).next_power_of_two() as usize;
    wire::write_header(out, INTEGERS, items.len());
    out.reserve(1 + width * items.len());
    out.push(width as u8);
    let numbers = items.iter().filter_map(Value::as_int);
    match width {
        1 => out.extend(numbers.map(|it| it as u8)),
        2 => numbers.for_each(|it| out.extend((it as i16).to_le_bytes())),
        4 => numbers.for_each(|it| out.extend((it as i32).to_le_bytes())),
        _ => numbers.for_each(|it| out.extend(it.to_le_bytes())),
    }
}

pub fn read(reader: &mut Reader) -> Result<Value, Garbled> {
    match reader.rest().first() {
        Some(&INTEGERS) => {
            let (_, count, [width]) = (reader.array::<1>()?, reader.count()?, reader.array()?);
            let bytes = reader.bytes(count * usize::from(width))?;
            Ok(match width {
                1 => integers(bytes, i8::from_le_bytes),
                2 => integers(bytes, i16::from_le_bytes),
                4 => integers(bytes, i32::from_le_bytes),
                _ => integers(bytes, i64::from_le_bytes),
            })
        }
        Some(b'L') => reader.array::<1>().and_then(|_| reader.items(read)),
        _ => reader.value(),
    }
}

/// The items of the list that [`write_list`] wrote.
pub fn read_list(reader: &mut Reader) -> Result<Vec<Value>, Garbled> {
    if let Value::List(items) = read(reader)? { Ok(items) } else { Err(Garbled) }
}

fn integers<const N: usize, T: Into<i64>>(bytes: &[u8], number: impl Fn([u8; N]) -> T) -> Value {
    Value::List(bytes.as_chunks().0.iter().map(|&chunk| Value::Int(number(chunk).into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::parse;

    fn packed(value: &Value) -> Vec<u8> {
        let mut bytes = Vec::new();
        write(&mut bytes, value);
        assert_eq!(read(&mut Reader::new(&bytes)).as_ref(), Ok(value));
        bytes
    }

    #[test]
    fn integers_keep_their_value_on_both_sides_of_each_width() {
        for (most, width) in [(127, 1), (32_767, 2), (i32::MAX.into(), 4), (i64::MAX, 8)] {
            let list = |numbers: &[i64]| Value::List(numbers.iter().copied().map(Value::Int).collect());
            assert_eq!(packed(&list(&[most, -most - 1, 0])).len(), 6 + 3 * width);
            for beyond in [most.checked_add(1), (-most).checked_sub(2)].into_iter().flatten() {
                assert_eq!(packed(&list(&[beyond])).len(), 6 + 2 * width);
            }
        }
    }

    #[test]
    fn other_values_come_back_as_they_were() {
        let value = parse(r#"[[],[1,null,2],["é",0.5,true],[[300],[]]]"#).unwrap();
        let bytes = packed(&value);
        assert_eq!(read(&mut Reader::new(&bytes[..bytes.len() - 1])), Err(Garbled));
    }
}
