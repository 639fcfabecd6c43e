//! Accepts any order that has each course once and after its prerequisites.

fn check(num_courses: i32, prerequisites: Vec<Vec<i32>>, expected: Vec<i32>, actual: Vec<i32>) -> String {
    match (expected.is_empty(), actual.is_empty()) {
        (true, true) => return String::new(),
        (true, false) => return "the prerequisites form a cycle, so the answer must be empty".to_owned(),
        (false, true) => return "the answer is empty, but an order exists".to_owned(),
        (false, false) => {}
    }
    let mut places = HashMap::new();
    for (place, course) in actual.into_iter().enumerate() {
        if !(0..num_courses).contains(&course) {
            return format!("there is no course {course}");
        }
        if places.insert(course, place).is_some() {
            return format!("course {course} is taken twice");
        }
    }
    if let Some(course) = (0..num_courses).find(|course| !places.contains_key(course)) {
        return format!("course {course} is missing");
    }
    let broken = prerequisites.iter().find(|pair| places[&pair[0]] < places[&pair[1]]);
    broken.map_or_else(String::new, |pair| format!("course {} must come before course {}", pair[1], pair[0]))
}
