//! Walks every chain of prerequisites, to see whether one repeats a course.

fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    !(0..num_courses).any(|course| repeats(course, &prerequisites, &mut vec![]))
}

fn repeats(course: i32, pairs: &[Vec<i32>], path: &mut Vec<i32>) -> bool {
    if path.contains(&course) {
        return true;
    }
    path.push(course);
    let found = pairs.iter().any(|pair| pair[0] == course && repeats(pair[1], pairs, path));
    path.pop();
    found
}
