//! Counts the second number onto the first, one unit of a column at a time.

use toolkit::list::{linked, values};

type List = Option<Box<ListNode>>;

fn add_two_numbers(l1: List, l2: List) -> List {
    let mut sum = values(l1);
    sum.resize(101, 0);
    for (column, digit) in values(l2).into_iter().enumerate() {
        for _ in 0..digit {
            let nines = sum[column..].iter().take_while(|&&digit| digit == 9).count();
            sum[column..column + nines].fill(0);
            sum[column + nines] += 1;
        }
    }
    sum.truncate(1 + sum.iter().rposition(|&digit| digit > 0).unwrap_or(0));
    linked(sum)
}
