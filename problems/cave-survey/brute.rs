//! Carries out each survey, as far as its k-th chamber.

fn chambers_reached(parent: Vec<i32>, surveys: Vec<Vec<i32>>) -> Vec<i32> {
    let mut children = vec![Vec::new(); parent.len()];
    for chamber in (1..parent.len()).rev() {
        children[parent[chamber] as usize].push(chamber as i32);
    }
    let answer = |survey: &Vec<i32>| {
        let mut stack = vec![survey[0]];
        for _ in 1..survey[1] {
            let chamber = stack.pop()?;
            stack.extend(&children[chamber as usize]);
        }
        stack.pop()
    };
    surveys.iter().map(|survey| answer(survey).unwrap_or(-1)).collect()
}
