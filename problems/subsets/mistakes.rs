//! The usual mistakes.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    NeverRemoves,
    ResumesAfterTheStart,
}

fn extend(nums: &[i32], start: usize, path: &mut Vec<i32>, slip: Slip) -> Vec<Vec<i32>> {
    let mut all = vec![path.clone()];
    // The wrong searches are cut short where their answers would grow huge.
    for index in (start..nums.len()).filter(|&index| slip == Slip::None || index < 6) {
        path.push(nums[index]);
        all.extend(extend(
            nums,
            1 + if slip == Slip::ResumesAfterTheStart { start } else { index },
            path,
            slip,
        ));
        if slip != Slip::NeverRemoves {
            path.pop();
        }
    }
    all
}

fn omits_the_empty_set(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&nums, 0, &mut vec![], Slip::None).split_off(1)
}

fn consecutive_only(nums: Vec<i32>) -> Vec<Vec<i32>> {
    (1..=nums.len()).flat_map(|length| nums.windows(length)).map(<[i32]>::to_vec).chain([vec![]]).collect()
}

fn never_removes(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&nums, 0, &mut vec![], Slip::NeverRemoves)
}

fn shares_one_list(nums: Vec<i32>) -> Vec<Vec<i32>> {
    vec![vec![]; 1 << nums.len()]
}

fn resumes_after_the_start(nums: Vec<i32>) -> Vec<Vec<i32>> {
    extend(&nums, 0, &mut vec![], Slip::ResumesAfterTheStart)
}
