//! Search trees, in half of which one value then meets or passes its neighbour in the order.

use toolkit::tree::Tree;

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size.max(1) as usize;
    // A large tree is bushy at the top and ends in chains, which keeps it within the greatest height.
    let mut tree = match size {
        ..=400 => Tree::random(size, &mut below),
        _ => Tree::split(size, |rest| if rest > 400 { below(rest + 1) } else { rest * below(2) }),
    };
    let order = tree.inorder(0);
    let step = [2, 10, 200_000][below(3)];
    let mut value = -(below(step * size) as i64);
    for &node in &order {
        value += 2 + below(step) as i64;
        tree.values[node] = value;
    }
    if size > 1 && seed % 2 == 0 {
        // Of two neighbours, the later in preorder is the descendant. Its change is the harder one to see.
        let rank = below(size - 1);
        let (lower, upper, beyond) = (order[rank], order[rank + 1], below(3).min(1) as i64);
        if lower > upper {
            tree.values[lower] = tree.values[upper] + beyond;
        } else {
            tree.values[upper] = tree.values[lower] - beyond;
        }
    } else {
        match below(6) {
            0 => tree.values[order[0]] = i32::MIN.into(),
            1 => tree.values[order[size - 1]] = i32::MAX.into(),
            _ => {}
        }
    }
    format!("[{}]", tree.text(0))
}
