//! Fires a pot once no rule holds it back.

fn firing_order(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    let (mut later, mut held_by) = (vec![Vec::new(); n as usize], vec![0; n as usize]);
    for rule in &rules {
        later[rule[0] as usize].push(rule[1]);
        held_by[rule[1] as usize] += 1;
    }
    let mut free: Vec<_> = (0..n).filter(|&pot| held_by[pot as usize] == 0).collect();
    let mut order = Vec::new();
    while let Some(pot) = free.pop() {
        order.push(pot);
        for &late in &later[pot as usize] {
            held_by[late as usize] -= 1;
            free.extend((held_by[late as usize] == 0).then_some(late));
        }
    }
    if order.len() == n as usize {
        order
    } else {
        Vec::new()
    }
}
