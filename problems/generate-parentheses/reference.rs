//! Adds one bracket at a time, wherever it keeps the string completable.

fn generate_parenthesis(n: usize) -> Vec<String> {
    let (mut unfinished, mut finished) = (vec![(String::new(), 0)], Vec::new());
    while let Some((text, opened)) = unfinished.pop() {
        let closed = text.len() - opened;
        if opened < n {
            unfinished.push((format!("{text}("), opened + 1));
        }
        if closed < opened {
            unfinished.push((format!("{text})"), opened));
        }
        if closed == n {
            finished.push(text);
        }
    }
    finished
}
