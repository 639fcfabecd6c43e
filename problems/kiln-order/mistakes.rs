//! The usual mistakes, each as one departure from the same queue of free pots.

use std::collections::HashSet;

/// The pots that become free, if `counted` hold them back and `followed` release them.
fn freed(n: i32, counted: &[Vec<i32>], followed: &[Vec<i32>]) -> Vec<i32> {
    let (mut later, mut held_by) = (vec![Vec::new(); n as usize], vec![0; n as usize]);
    counted.iter().for_each(|rule| held_by[rule[1] as usize] += 1);
    followed.iter().for_each(|rule| later[rule[0] as usize].push(rule[1]));
    let mut order: Vec<_> = (0..n).filter(|&pot| held_by[pot as usize] == 0).collect();
    let mut next = 0;
    while let Some(&pot) = order.get(next) {
        next += 1;
        for &late in &later[pot as usize] {
            held_by[late as usize] -= 1;
            order.extend((held_by[late as usize] == 0).then_some(late));
        }
    }
    order
}

fn whole(n: i32, order: Vec<i32>) -> Vec<i32> {
    if order.len() == n as usize {
        order
    } else {
        Vec::new()
    }
}

fn reverses_the_rules(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    let reversed: Vec<_> = rules.iter().map(|rule| vec![rule[1], rule[0]]).collect();
    whole(n, freed(n, &reversed, &reversed))
}

fn returns_a_partial_order(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    freed(n, &rules, &rules)
}

fn counts_repeats_once(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    let mut seen = HashSet::new();
    let distinct: Vec<_> = rules.iter().filter(|rule| seen.insert(*rule)).cloned().collect();
    whole(n, freed(n, &rules, &distinct))
}

fn leaves_out_free_pots(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    let mentioned: HashSet<_> = rules.iter().flatten().collect();
    whole(n, freed(n, &rules, &rules)).into_iter().filter(|pot| mentioned.contains(pot)).collect()
}
