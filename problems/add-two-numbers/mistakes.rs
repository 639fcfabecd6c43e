//! The usual mistakes.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    DropsTheLastCarry,
    StopsWithTheShorter,
    AttachesTheRestUnchanged,
}

fn solve(l1: List, l2: List, slip: Slip) -> List {
    let mut numbers = [values(l1), values(l2)];
    numbers.sort_by_key(Vec::len);
    let [shorter, longer] = numbers;
    let columns = if slip == Slip::DropsTheLastCarry { longer.len() } else { shorter.len() };
    let (mut sum, mut carry) = (Vec::new(), 0);
    for column in 0..columns {
        let total = longer[column] + shorter.get(column).unwrap_or(&0) + carry;
        sum.push(total % 10);
        carry = total / 10;
    }
    if slip == Slip::AttachesTheRestUnchanged && columns < longer.len() {
        sum.extend(&longer[columns..]);
    } else if carry > 0 && slip != Slip::DropsTheLastCarry {
        sum.push(carry);
    }
    linked(sum)
}

fn drops_the_last_carry(l1: List, l2: List) -> List {
    solve(l1, l2, Slip::DropsTheLastCarry)
}

fn stops_with_the_shorter(l1: List, l2: List) -> List {
    solve(l1, l2, Slip::StopsWithTheShorter)
}

fn attaches_the_rest_unchanged(l1: List, l2: List) -> List {
    solve(l1, l2, Slip::AttachesTheRestUnchanged)
}

fn converts_to_an_integer(l1: List, l2: List) -> List {
    let number = |list| {
        values(list)
            .into_iter()
            .rev()
            .fold(0_i64, |high, digit| high.wrapping_mul(10).wrapping_add(digit.into()))
    };
    let sum = number(l1).wrapping_add(number(l2));
    linked(
        iter::successors(Some(sum), |rest| (*rest >= 10).then_some(rest / 10))
            .map(|rest| (rest % 10) as i32)
            .collect(),
    )
}
