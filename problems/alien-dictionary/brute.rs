//! Closes the rules of all the pairs, ranks each letter by how many precede it, and tests the result.

fn alien_order(words: Vec<String>) -> String {
    let index = |letter: char| letter as usize - 'a' as usize;
    let mut earlier = [0_u32; 26];
    for (place, second) in words.iter().enumerate() {
        for first in &words[..place] {
            if let Some((a, b)) = first.chars().zip(second.chars()).find(|(a, b)| a != b) {
                earlier[index(b)] |= 1 << index(a);
            }
        }
    }
    for middle in 0..26 {
        for letter in 0..26 {
            if earlier[letter] >> middle & 1 == 1 {
                earlier[letter] |= earlier[middle];
            }
        }
    }
    let mut order: Vec<_> =
        ('a'..='z').filter(|&letter| words.iter().any(|word| word.contains(letter))).collect();
    order.sort_by_key(|&letter| earlier[index(letter)].count_ones());
    let order: String = order.into_iter().collect();
    let ranks = |word: &str| word.chars().map(|letter| order.find(letter)).collect::<Vec<_>>();
    if words.windows(2).all(|pair| ranks(&pair[0]) <= ranks(&pair[1])) {
        order
    } else {
        String::new()
    }
}
