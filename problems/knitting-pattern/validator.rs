//! Brackets match and are not empty, and each count follows a part and is in range.

fn validate(pattern: Vec<u8>, _position: i64) -> bool {
    let (mut depth, mut count, mut previous) = (0, 0, b'(');
    for byte in pattern {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        count = if byte.is_ascii_digit() { count * 10 + u64::from(byte - b'0') } else { 0 };
        let lacks_part = previous == b'(' && (byte == b')' || byte.is_ascii_digit());
        if depth < 0 || lacks_part || byte.is_ascii_digit() && !(1..=1_000_000_000).contains(&count) {
            return false;
        }
        previous = byte;
    }
    depth == 0
}
