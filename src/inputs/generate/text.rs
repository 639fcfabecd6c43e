//! Writes strings from left to right, offering at each position only what can still be finished in the room left.

use std::collections::HashMap;

use super::random::Random;
use super::set::Set;
use super::span::Span;
use crate::inputs::constraint::automaton::Automaton;
use crate::inputs::constraint::shape::{closer_of, is_closer};

/// How many lengths are worked out before those that match are taken to repeat.
const MAX_LENGTHS: usize = 4096;
/// Up to this length, the gaps between the lengths that match are listed.
const MAX_LISTED: usize = 200_000;

/// The strings over an alphabet that match a pattern.
#[derive(Debug, Clone)]
pub struct Matches {
    automaton: Automaton,
    /// For each state, the states that follow it, each with the characters that lead there.
    moves: Vec<Vec<(usize, Vec<i64>)>>,
    /// For each number of characters left, the states from which they can end in a match.
    can_finish: Vec<Vec<bool>>,
    /// The entry of `can_finish` that follows its last.
    repeats_from: usize,
}

impl Matches {
    pub fn new(automaton: Automaton, alphabet: &[i64]) -> Self {
        let moves_from = |state| {
            let steps = alphabet.iter().filter_map(|&code| Some((automaton.step(state, code)?, code)));
            let mut steps: Vec<_> = steps.collect();
            steps.sort_unstable();
            let groups = steps.chunk_by(|left, right| left.0 == right.0);
            groups.map(|group| (group[0].0, group.iter().map(|(_, code)| *code).collect())).collect()
        };
        let moves: Vec<Vec<_>> = (0..automaton.state_count()).map(moves_from).collect();
        let mut states: Vec<_> = (0..moves.len()).map(|state| automaton.accepts(state)).collect();
        let (mut can_finish, mut seen) = (Vec::new(), HashMap::new());
        while !seen.contains_key(&states) && can_finish.len() < MAX_LENGTHS {
            seen.insert(states.clone(), can_finish.len());
            let earlier = moves.iter().map(|moves| moves.iter().any(|(next, _)| states[*next])).collect();
            can_finish.push(std::mem::replace(&mut states, earlier));
        }
        Self { automaton, moves, can_finish, repeats_from: seen.get(&states).copied().unwrap_or(0) }
    }

    fn can_finish(&self, state: usize, left: usize) -> bool {
        let period = self.can_finish.len() - self.repeats_from;
        let entry =
            left.checked_sub(self.repeats_from).map_or(left, |over| self.repeats_from + over % period);
        self.can_finish[entry][state]
    }

    /// The lengths that a match can have. Beyond `most`, there may be others among them.
    pub fn lengths(&self, most: i128) -> Set {
        let repeated = || (self.repeats_from..self.can_finish.len()).map(|length| self.can_finish(0, length));
        let (is_endless, has_gaps) = (repeated().any(|fits| fits), repeated().any(|fits| !fits));
        let listed = if is_endless && has_gaps {
            most.clamp(0, MAX_LISTED as i128) as usize + 1
        } else {
            self.repeats_from
        };
        let points = (0..listed)
            .filter(|&length| self.can_finish(0, length))
            .map(|length| Span::point(length as i128));
        Set::of(points.chain(is_endless.then(|| Span::at_least(listed as i128))))
    }

    /// The moves from `state` after which `left` more characters can end in a match.
    fn open_moves(&self, state: usize, left: usize) -> impl Iterator<Item = &(usize, Vec<i64>)> {
        self.moves[state].iter().filter(move |(next, _)| self.can_finish(*next, left))
    }

    /// What can follow `start` in a match of that length.
    pub fn next_codes(&self, start: &[i64], length: usize) -> Vec<i64> {
        let state = start.iter().try_fold(0, |state, &code| self.automaton.step(state, code));
        let moves = state.into_iter().flat_map(|state| self.open_moves(state, length - start.len() - 1));
        moves.flat_map(|(_, codes)| codes).copied().collect()
    }

    /// Changes the characters that do not fit. One time in `turns`, if that is not 0, each move is as likely as any
    /// other, so that a space between words is not as rare as one letter.
    pub fn fit(&self, random: &mut Random, text: &mut [i64], turns: usize) -> Option<()> {
        let mut state = 0;
        for (left, code) in (0..text.len()).rev().zip(text) {
            let kept = self.automaton.step(state, *code).filter(|&next| self.can_finish(next, left));
            state = match kept.filter(|_| turns == 0 || !random.one_in(turns)) {
                Some(next) => next,
                None => {
                    let chosen = random.index(self.open_moves(state, left).count());
                    let (next, codes) = self.open_moves(state, left).nth(chosen)?;
                    if kept != Some(*next) {
                        *code = random.choose(codes);
                    }
                    *next
                }
            };
        }
        Some(())
    }
}

/// A string of balanced brackets in the making.
pub struct Brackets {
    openers: Vec<i64>,
    /// The characters that are no brackets.
    others: Vec<i64>,
    /// The brackets that are still to close, the innermost last.
    owed: Vec<i64>,
}

impl Brackets {
    pub fn new(alphabet: &[i64]) -> Self {
        let codes = || alphabet.iter().copied();
        Self {
            openers: codes()
                .filter(|&code| closer_of(code).is_some_and(|closer| alphabet.contains(&closer)))
                .collect(),
            others: codes().filter(|&code| closer_of(code).is_none() && !is_closer(code)).collect(),
            owed: Vec::new(),
        }
    }

    pub fn has_only_pairs(&self) -> bool {
        self.others.is_empty()
    }

    pub fn push(&mut self, code: i64) {
        self.owed.pop_if(|closer| *closer == code);
        self.owed.extend(closer_of(code));
    }

    /// What can come next with `left` characters after it: an opening bracket, a closing one, or another character.
    pub fn choices(&self, left: usize) -> [&[i64]; 3] {
        let depth = self.owed.len();
        [
            if depth < left { &self.openers } else { &[] },
            &self.owed[depth.saturating_sub(1)..],
            if depth <= left { &self.others } else { &[] },
        ]
    }

    /// Changes the characters that do not fit, to others of their kind where it can. `turns` is as in [`Matches::fit`].
    pub fn fit(mut self, random: &mut Random, text: &mut [i64], turns: usize) -> Option<()> {
        for (left, code) in (0..text.len()).rev().zip(text) {
            let own = if closer_of(*code).is_some() { 0 } else { 2 - usize::from(is_closer(*code)) };
            let kind = if turns > 0 && random.one_in(turns) { random.index(3) } else { own };
            let choices = self.choices(left);
            let codes =
                [kind, 0, 1, 2].into_iter().map(|kind| choices[kind]).find(|codes| !codes.is_empty())?;
            if codes.binary_search(code).is_err() {
                *code = random.choose(codes);
            }
            self.push(*code);
        }
        Some(())
    }
}
