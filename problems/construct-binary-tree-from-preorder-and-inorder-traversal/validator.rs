//! The two lists are those of one tree exactly when a stack can turn the first into the second.

fn validate(preorder: Vec<i32>, inorder: Vec<i32>) -> bool {
    let (mut stack, mut done) = (Vec::new(), 0);
    for value in preorder {
        stack.push(value);
        while !stack.is_empty() && stack.last() == inorder.get(done) {
            stack.pop();
            done += 1;
        }
    }
    stack.is_empty()
}
