//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsTheChanges,
    EndNeedNotBeListed,
    DepthFirst,
    OnlyTowardTheEnd,
    StopsBeforeZ,
}

fn solve(begin: String, end: String, words: Vec<String>, slip: Slip) -> i32 {
    let end = end.into_bytes();
    let mut unseen: HashSet<_> =
        words.into_iter().filter(|word| *word != begin).map(String::into_bytes).collect();
    if slip == Slip::EndNeedNotBeListed {
        unseen.insert(end.clone());
    }
    let mut queue = VecDeque::from([(begin.into_bytes(), i32::from(slip != Slip::CountsTheChanges))]);
    while let Some((word, length)) = queue.pop_front() {
        if word == end {
            return length;
        }
        // A recursive search marks a word when it enters it, and not when it first sees it.
        if slip == Slip::DepthFirst && length > 1 && !unseen.remove(&word) {
            continue;
        }
        for at in 0..word.len() {
            let mut next = word.clone();
            let letters = match slip {
                Slip::OnlyTowardTheEnd => end[at]..=end[at],
                Slip::StopsBeforeZ => b'a'..=b'y',
                _ => b'a'..=b'z',
            };
            for letter in letters {
                next[at] = letter;
                if slip != Slip::DepthFirst {
                    queue.extend(unseen.take(&next).map(|found| (found, length + 1)));
                } else if unseen.contains(&next) {
                    queue.push_front((next.clone(), length + 1));
                }
            }
        }
    }
    0
}

fn counts_the_changes(begin: String, end: String, words: Vec<String>) -> i32 {
    solve(begin, end, words, Slip::CountsTheChanges)
}

fn end_need_not_be_listed(begin: String, end: String, words: Vec<String>) -> i32 {
    solve(begin, end, words, Slip::EndNeedNotBeListed)
}

fn depth_first(begin: String, end: String, words: Vec<String>) -> i32 {
    solve(begin, end, words, Slip::DepthFirst)
}

fn only_toward_the_end(begin: String, end: String, words: Vec<String>) -> i32 {
    solve(begin, end, words, Slip::OnlyTowardTheEnd)
}

fn stops_before_z(begin: String, end: String, words: Vec<String>) -> i32 {
    solve(begin, end, words, Slip::StopsBeforeZ)
}
