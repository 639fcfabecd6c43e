//! Multiplies the product on the left of each position by the one on its right.

fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
    let (mut products, mut left, mut right) = (vec![1; nums.len()], 1, 1);
    for (front, back) in (0..nums.len()).zip((0..nums.len()).rev()) {
        products[front] *= left;
        products[back] *= right;
        left *= nums[front];
        right *= nums[back];
    }
    products
}
