//! Sorts the courses by their longest chain of prerequisites, which it finds by walking every chain.

fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let depths = (0..num_courses).map(|course| Some((depth(course, &prerequisites, &[])?, course)));
    depths
        .collect::<Option<BTreeSet<_>>>()
        .unwrap_or_default()
        .into_iter()
        .map(|(_, course)| course)
        .collect()
}

/// None if a chain repeats a course.
fn depth(course: i32, pairs: &[Vec<i32>], path: &[i32]) -> Option<usize> {
    if path.contains(&course) {
        return None;
    }
    let path = [path, &[course]].concat();
    let mut needed = pairs.iter().filter(|pair| pair[0] == course);
    needed.try_fold(0, |deepest, pair| Some(max(deepest, 1 + depth(pair[1], pairs, &path)?)))
}
