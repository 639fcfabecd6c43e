//! The usual mistakes.

fn drops_the_middle(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let middle = (low + high) / 2;
        if nums[middle] > nums[high] {
            low = middle + 1;
        } else {
            high = middle.saturating_sub(1);
        }
    }
    nums[low]
}

fn compares_with_the_left_end(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let middle = (low + high) / 2;
        if nums[middle] >= nums[low] {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    nums[low]
}

fn expects_a_drop(nums: Vec<i32>) -> i32 {
    nums[nums.partition_point(|&item| item >= nums[0])]
}

fn keeps_the_middle(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let middle = (low + high) / 2;
        if nums[middle] > nums[high] {
            low = middle;
        } else {
            high = middle;
        }
    }
    nums[low]
}
