//! Tries every string of brackets, and keeps those that vanish when pairs are deleted.

fn generate_parenthesis(n: usize) -> Vec<String> {
    let spell = |bits: usize| (0..2 * n).map(|at| ['(', ')'][bits >> at & 1]).collect::<String>();
    let vanishes = |text: &String| (0..n).fold(text.clone(), |rest, _| rest.replace("()", "")).is_empty();
    (0..1 << (2 * n)).map(spell).filter(vanishes).collect()
}
